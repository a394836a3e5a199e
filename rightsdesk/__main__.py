from rightsdesk.cli.main import main

raise SystemExit(main())
