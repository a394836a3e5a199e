"""A run cut by the kind of case, and its confusion matrix."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rightsdesk.evals.rates import Rate, rate
from rightsdesk.evals.record import Result
from rightsdesk.rights.answer import NO_CLAUSE, Cause, Verdict

NEEDS_A_PERSON, NO_ANSWER = "NEEDS_A_PERSON", "NO_ANSWER"
GROUPS = {"verdict": "True verdict", "rule": "Deciding rule", "term": "Keyed or in prose", "calendar": "The calendar"}

_RULES: dict[object, tuple[str, ...]] = {
    Verdict.CONTEXT_INCOMPLETE: ("R-1",),
    Verdict.CONFLICT_TERRITORY_NEST: ("R-2", "R-7"),
    Verdict.CONFLICT_PLATFORM_DEFINITION: ("R-2", "R-7"),
    Verdict.PERMITTED_CARVE_OUT: ("R-4",),
    Verdict.PERMITTED_NON_EXCLUSIVE: ("R-6",),
    Verdict.CONFLICT_EXCLUSIVE_OVERLAP: ("R-7",),
    Verdict.CONFLICT_HOLDBACK: ("R-8",),
    Verdict.PERMITTED_SAME_LICENSEE: ("R-13",),
    None: ("R-12",),
}

Test = Callable[[Result], bool]


class Slice(NamedTuple):
    group: str
    name: str
    results: list[Result]
    test: Test

    @property
    def rate(self) -> Rate:
        return rate(self.results, self.test)


def slices(results: Sequence[Result]) -> list[Slice]:
    """A case appears only in the slices that apply to it."""
    found: dict[tuple[str, str], Slice] = {}
    for result in results:
        for group, name, test in _memberships(result):
            found.setdefault((group, name), Slice(group, name, [], test)).results.append(result)
    return sorted(found.values(), key=lambda part: (list(GROUPS).index(part.group), _rule_number(part), part.name))


def confusion(results: Sequence[Result]) -> dict[tuple[str, str], list[Result]]:
    """The cases by (true verdict, verdict given)."""
    cells: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        given = str(result.got["verdict"]) if result.got else NO_ANSWER
        cells[str(result.expect.get("verdict", NEEDS_A_PERSON)), given].append(result)
    return dict(cells)


def _memberships(result: Result) -> Iterator[tuple[str, str, Test]]:
    verdict = result.expect.get("verdict")
    yield "verdict", str(verdict or NEEDS_A_PERSON), _verdict_right
    for rule in _RULES.get(verdict, ()):
        yield "rule", rule, _verdict_right
    if verdict == Verdict.PERMITTED_DISJOINT and "axis" in result.expect:
        yield "rule", "R-9" if result.expect["axis"] == Cause.WINDOW else "R-5", _verdict_right
    if result.expect.get("blocking_clause", NO_CLAUSE) != NO_CLAUSE:
        yield "rule", "R-10", partial(Result.matches, field="blocking_clause")
    if result.is_conflict and "escalate" in result.expect:
        yield "rule", "R-11", partial(Result.matches, field="escalate")
    if result.term in ("keyed", "prose"):
        yield "term", result.term, _verdict_right
    if result.floors:
        yield "calendar", "calendar_wrong" if result.floors[0] == "wrong" else "calendar_right", _verdict_right


def _verdict_right(result: Result) -> bool:
    return result.matches("verdict") if result.expect else result.right


def _rule_number(part: Slice) -> int:
    return int(part.name.removeprefix("R-")) if part.group == "rule" else 0
