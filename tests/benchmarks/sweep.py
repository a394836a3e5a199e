"""The sweep beside a pandas join, both as whole processes; then its growth, its memory, and one title's avails.

Run it as `python -m tests.benchmarks.sweep`. It exits with 1 if a bar is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median
from typing import NamedTuple

from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.question import Question
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.ledgers import load_ledger
from tests.benchmarks.invented_ledger import write_ledger

AS_OF = date(2026, 8, 25)
GRANTS = 100_000
QUESTIONS = {
    "SVOD in France": {"territory": "France", "platform": "SVOD"},
    "all media, worldwide": {"territory": "Worldwide", "platform": "All media"},
}


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: dict


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--no-million", action="store_true", help="leave out the ledger of a million grants")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Both programs run from compiled bytecode, as they do once installed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(RIGHTSDESK_HOME=str(folder / "home"), PYTHONPYCACHEPREFIX=str(folder / "bytecode"))
        ledgers = {size: folder / f"{size}.csv" for size in (GRANTS // 10, GRANTS, GRANTS * 10)[: 3 - args.no_million]}
        for size, path in ledgers.items():
            write_ledger(path, size)
        held = [*_against_the_join(ledgers, args.repeats), *_one_titles_avails(ledgers[GRANTS], args.repeats)]
    return 0 if all(held) else 1


def _against_the_join(ledgers, repeats):
    commands = {"join": ["-m", "tests.benchmarks.pandas_join", str(ledgers[GRANTS])]}
    commands |= {
        size: ["-m", "rightsdesk", "sweep", str(path), f"--as-of={AS_OF}", "--json"] for size, path in ledgers.items()
    }
    _run(commands["join"])
    _run(commands[GRANTS // 10])
    rounds = [{name: _run(command) for name, command in commands.items()} for _ in range(repeats)]
    runs = {
        name: Run(*(median(r[name][n] for r in rounds) for n in range(3)), rounds[0][name].output) for name in commands
    }
    for name, run in runs.items():
        what = f"join, {GRANTS:,}" if name == "join" else f"sweep, {name:,}"
        pairs = ", {examined:,} of {possible:,} pairs decided".format(**run.output["pairs"]) if name != "join" else ""
        found = f"{run.output['conflicts']:,} conflicts{pairs}"
        print(f"{what:<17} {run.wall:6.2f} s wall {run.cpu:6.2f} s CPU {run.megabytes:6,.0f} MB  {found}")
    yield _bar("the sweep's CPU time over the join's", runs[GRANTS].cpu / runs["join"].cpu, 3)
    for size in list(ledgers)[1:]:
        yield _bar(f"{size:,} grants over {size // 10:,}", runs[size].cpu / runs[size // 10].cpu, 12)
    if GRANTS * 10 in runs:
        yield _bar("MB for a million grants", runs[GRANTS * 10].megabytes, 2000)


def _one_titles_avails(path, repeats):
    """Each question is the first about its title, so that title's grants are bound afresh."""
    catalogue = open_catalogue(open_desk(), load_ledger([path]))
    by_size = sorted(catalogue.by_title.values(), key=len)
    for size, rows in (("median", by_size[len(by_size) // 2]), ("largest", by_size[-1])):
        for name, labels in QUESTIONS.items():
            question = Question(
                **labels, start=AS_OF, end=date(2029, 12, 31), titles=(rows[0].grant.title,), exclusive=True
            )
            times = []
            for _ in range(repeats):
                catalogue.positions.cache_clear()
                started = time.process_time()
                avails(catalogue, question, AS_OF)
                times.append(time.process_time() - started)
            yield _bar(f"ms for {name} on the {size} title ({len(rows)} grants)", 1000 * median(times), 50)


def _run(arguments):
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, *arguments], stdout=output, stderr=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        output.seek(0)
        # Only the counts are kept, since a child's peak memory starts from this process's own.
        printed = json.load(output, object_hook=lambda item: None if "a" in item else item)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    counts = {"conflicts": len(printed["conflicts"]), "pairs": printed.get("pairs")}
    return Run(wall, usage.ru_utime + usage.ru_stime, megabytes, counts)


def _bar(what, value, limit):
    print(f"{'holds ' if value <= limit else 'MISSED'} {value:8.2f} (at most {limit:,})  {what}")
    return value <= limit


if __name__ == "__main__":
    sys.exit(main())
