"""`rightsdesk app`: start the desk in a browser."""

import argparse
import os
import socket

from rightsdesk import config
from rightsdesk.rights.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="by default 8501, or the next one that is free")
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser window")


def run(args: argparse.Namespace) -> int:
    # The address and the privacy settings are in .streamlit/config.toml, beside app.py.
    words = ["run", str(config.ROOT / "app.py")]
    if args.port is not None:
        _require_free(args.port)
        words += ["--server.port", str(args.port)]
    if args.no_browser:
        words += ["--server.headless", "true"]

    from streamlit.web.cli import main as streamlit

    streamlit(words, prog_name="streamlit", standalone_mode=False)
    return 0


def _require_free(port: int) -> None:
    if not 0 < port < 65536:
        raise InputError(f"--port {port} is not a port. Choose a number from 1024 to 65535.")
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno else error
        raise InputError(f"Port {port} can't be used ({cause}). Choose another, or leave out --port.") from None
