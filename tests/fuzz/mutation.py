"""Damaged copies of good input. FUZZ_SECONDS=60 gives each test that much CPU time, and FUZZ_SEED other inputs."""

import os
import random
import re
import time
from contextlib import contextmanager
from itertools import count

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
SEED = os.environ.get("FUZZ_SEED", "0")
SLOW_SECONDS = 2

MARKS = [*"\"'()[],;:|/&+-.?*>\t\r\n\0\x1b\x85\xa0\u2028\ufeff\u200b²½٣İß\U0001f3ac", "\r\n", "\n\n", "\n----\n", "  "]
VALUES = [
    *("", "0", "-1", "1e99", "9" * 30, "9" * 5000, "TBD", "NA", "open", "[***]", "=1+1", "<own>", "<every>"),
    *("0001-01-01", "9999-12-31", "9999-12-30", "2027-02-31", "03/04/2027", "13/04/2027", "04/13/2027", "2958465"),
    *("Worldwide", "Streaming", "Quebec", "French-speaking Belgium", "es-419", "French (dubbed)", "dubbed"),
    *("Season 2", "episodes 1-6", "Season 2+", "S1E5-S3E2", "Season 199", "in", "offer", "void", "Non-exclusive"),
    *("excluding", "including", "plus", "not", "and", "provided that", "means", "99999 years", "0 days"),
    *("Grant A, clause A-1", "Grant C", "Clause Extracts", "CLAUSE: HOLDBACK A-1 GRANT A 9999999999d"),
    *("CLAUSE: CARVEOUT B-1 GRANT B TERRITORY EXCLUDES", "CLAUSE: DEFINITION A-1 GRANT A PLATFORM SVOD = SVOD"),
]


def rounds(quick):
    """A generator for each round: `quick` of them, or as many as there is time for."""
    began = time.process_time()
    for number in count() if SECONDS else range(quick):
        if SECONDS and time.process_time() - began > SECONDS:
            return
        yield random.Random(f"{SEED} {number}")


def mutate(rng, text):
    tokens = re.findall(r"\d{4}-\d\d-\d\d|\w+|\W", text) or [""]
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        at, other = rng.randrange(len(tokens)), rng.randrange(len(tokens))
        stop = at + rng.choice([1, 1, 2, 5, 30])
        stretch = "".join(tokens[at:stop])[:200]
        repeats = rng.choice([2, 2, 3, 20, 400 if SECONDS else 30])
        tokens[at:stop] = rng.choice(
            [
                [""],
                [rng.choice(VALUES)],
                [f" {rng.choice(VALUES)} ", stretch],
                [rng.choice(MARKS), stretch],
                [rng.choice(MARKS) * repeats, stretch],
                [stretch * repeats],
                [stretch.swapcase()],
                tokens[other : other + rng.choice([1, 5, 30])] or [""],
            ]
        )
    return "".join(tokens)


def as_saved(rng, text):
    data = text.encode(rng.choice(["utf-8"] * 6 + ["utf-8-sig", "utf-16", "cp1252"]), "replace")
    return data[: rng.randrange(len(data) + 1)] if rng.random() < 0.05 else data


def damage_bytes(rng, data):
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.choice([0, 1, 4])) + data[at + rng.choice([1, 4, 200]) :]


@contextmanager
def trying(given):
    """A failure shows its input. Only a long run looks at the time that one input takes."""
    began = time.process_time()
    try:
        yield
        assert not SECONDS or time.process_time() - began < SLOW_SECONDS, "slow input"
    except Exception as error:
        error.add_note(f"input: {given!r}")
        raise
