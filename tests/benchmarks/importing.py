"""`rightsdesk import` on 100,000 grants, as a whole process: into an empty store, again, and with every row changed.

Run it as `python -m tests.benchmarks.importing`. It exits with 1 if an import takes 30 seconds.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.invented_ledger import write_ledger

GRANTS = 100_000
MOST_SECONDS = 30


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database-url", default="", help="an empty PostgreSQL database to fill; by default, SQLite")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(RIGHTSDESK_HOME=f"{name}/home", DATABASE_URL=args.database_url)
        write_ledger(ledger := Path(name, "ledger.csv"), GRANTS)
        seconds = [_import("an empty store", ledger, "added"), _import("the same file again", ledger, "unchanged")]
        header, *rows = ledger.read_text(encoding="utf-8").splitlines()
        ledger.write_text("\n".join([f"deal_id,{header}", *(f"D,{row}" for row in rows)]), encoding="utf-8")
        seconds.append(_import("every row changed", ledger, "changed"))
    return 0 if max(seconds) < MOST_SECONDS else 1


def _import(what, ledger, outcome):
    started, cpu = time.perf_counter(), _childrens_cpu()
    command = [sys.executable, "-m", "rightsdesk", "import", str(ledger)]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    wall = time.perf_counter() - started
    assert f"{GRANTS:,} {outcome}" in said, said
    print(f"{what:<20} {wall:5.1f} s wall {_childrens_cpu() - cpu:5.1f} s CPU")
    return wall


def _childrens_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    sys.exit(main())
