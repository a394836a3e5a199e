"""The CPU time and peak memory of reading a ledger. Run it as `python -m tests.benchmarks.reading_ledgers`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rightsdesk.desk.ledgers import load_ledger
from rightsdesk.formats.ledger import writing
from tests.benchmarks.invented_ledger import write_ledger

READ = """
import resource, sys, time
from rightsdesk.desk.ledgers import load_ledger
began = time.process_time()
rows = len(load_ledger(sys.argv[1:]).rows)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
print(f"{rows:,} rows: {time.process_time() - began:.2f} s of CPU, {peak} MB at peak")
"""


def report(path):
    print(path.suffix, end=" ", flush=True)
    subprocess.run([sys.executable, "-c", READ, path], check=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RIGHTSDESK_HOME"] = folder
        for size in (100_000, 1_000_000):
            write_ledger(path := Path(folder, f"{size}.csv"), size)
            report(path)
        workbook = Path(folder, "100000.xlsx")
        workbook.write_bytes(writing.write_ledger(load_ledger([workbook.with_suffix(".csv")]), "xlsx"))
        report(workbook)


if __name__ == "__main__":
    main()
