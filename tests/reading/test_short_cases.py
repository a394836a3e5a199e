"""Clauses beside two bare summaries, written to catch the reader out. They are invented and model-labelled."""

import json
from datetime import date
from pathlib import Path

import pytest

from rightsdesk.desk.check import check_request
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.request import Request
from tests.reading.notation import clauses_of

SETS = sorted((Path(__file__).parent / "short_cases").glob("*.jsonl"))
FIRST_WINDOW = ("2027-01-01", "2028-12-31")


def grant(summary, window, clauses=()):
    territory, platform, languages, basis = summary
    start, end = map(date.fromisoformat, window)
    return Grant(
        territory=territory,
        platform=platform,
        languages=languages,
        start=start,
        end=end,
        exclusive=basis == "E",
        clauses=clauses,
    )


def is_right(desk, case):
    a, b = grant(case["a"], FIRST_WINDOW, clauses_of("||".join(case["clauses"]))), grant(case["b"], case["b_window"])
    status = check_request(desk, Request(a, b, review_date=date(2026, 8, 25))).answer.status
    return (status == "clear") == (case["expect"] == "clear")


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_only_the_known_misses_are_wrong(desk, path):
    """A case that the reader gets wrong is marked "missed". Take the mark off when it is mended."""
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert [case["clauses"] for case in cases if is_right(desk, case) == case.get("missed", False)] == []
