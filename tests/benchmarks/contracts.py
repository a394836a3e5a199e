"""How long a 50-page text contract takes to read. Run as `python -m tests.benchmarks.contracts [FILE]`."""

import random
import statistics
import sys
import time
from pathlib import Path

from rightsdesk.desk.contract_json import contract_json
from rightsdesk.desk.contracts import SAMPLES, read_contract
from rightsdesk.desk.desk import open_desk

PAGES, WORDS_A_PAGE, RUNS, BUDGET = 50, 500, 5, 0.5
PARTIES = ("Harrowgate", "Nordlys")
SENTENCES = (
    "{a} shall pay {b} the sum of EUR {n},000 within {n} days of receiving a correct invoice, without set-off.",
    "{a} shall keep complete books and records for {n} months, and {b} may audit them on reasonable written notice.",
    "{a} shall indemnify {b} against all losses and costs that arise from a breach of the warranties in clause {n}.",
    "If the materials fail a technical inspection, {a} shall notify {b} within {n} days and may ask for replacements.",
    "{a} shall not disclose the other party's confidential information, except to advisers, for {n} months.",
    "Any notice under clause {n} must be in writing, and takes effect when {b} receives it at its registered office.",
    "{a} may use up to {n} stills from the Picture in its publicity, provided that the credits are not altered.",
    "Neither party is liable for a delay of up to {n} days that is caused by events beyond its reasonable control.",
    "For {n} days after the Licence Period ends, {a} shall not authorise others to exhibit the Picture by AVOD.",
)


def invented(seed):
    """The sample licence, lengthened with clauses that differ from run to run, so that no cache helps."""
    chance = random.Random(seed)
    pages = (SAMPLES / "pay-tv-licence.txt").read_text().split("\f")
    for number in range(len(pages) + 1, PAGES + 1):
        clauses = []
        while sum(len(clause.split()) for clause in clauses) < WORDS_A_PAGE:
            a, b = chance.sample(PARTIES, 2)
            chosen = chance.choices(SENTENCES, [6] * (len(SENTENCES) - 1) + [1], k=3)
            text = " ".join(sentence.format(a=a, b=b, n=chance.randint(2, 99)) for sentence in chosen)
            clauses.append(f"{number + 4}.{len(clauses) + 1} {text}")
        pages.append("\n\n".join([*clauses, f"The Salt Orchard / Nordlys licence\nPage {number} of {PAGES}\n"]))
    return "\f".join(pages).encode()


def main():
    desk = open_desk()
    read_contract(desk, (SAMPLES / "svod-deal-memo.txt").read_bytes(), "warm-up")
    seconds = []
    for seed in range(RUNS):
        data = Path(sys.argv[1]).read_bytes() if sys.argv[1:] else invented(seed)
        began = time.process_time()
        result = contract_json(desk, read_contract(desk, data, "contract"))
        seconds.append(time.process_time() - began)
    median = statistics.median(seconds)
    print(f"{result['pages']} pages, {len(data.split()):,} words, {len(result['terms'])} terms")
    print(f"CPU seconds: median {median:.2f}, slowest {max(seconds):.2f} of {RUNS} runs; the budget is {BUDGET}")
    return int(median >= BUDGET)


if __name__ == "__main__":
    sys.exit(main())
