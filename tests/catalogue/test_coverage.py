import pytest

from rightsdesk.catalogue.sweep import sweep
from rightsdesk.catalogue.tables import sweep_tables
from rightsdesk.rights.ledger import title_key
from rightsdesk.rights.periods import WHOLE_WINDOW, from_start
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Enlargement, Holdback, Labels
from tests.catalogue.ledgers import TODAY, acquired, catalogue_of, cells, maybe, row

NO_SVOD_AT_FIRST = Holdback(cells(platform="SVOD"), (from_start(12, "months"),), by_licensee=True)
NOT_ABROAD = Holdback(cells(territory=Labels((EVERY,), (OWN,))), (WHOLE_WINDOW,), by_licensee=True)
SUB = {"parent_grant": "P"}
CASES = {
    "a sale may lean on two rows": ([acquired("I"), acquired("J", territory="Peru"), row("G", territory="FR, PE")], ""),
    "rows that meet end to end cover a window": (
        [acquired("I", end="2027-06-30"), acquired("J", start="2027-07-01"), row("G")],
        "",
    ),
    "one day between them is a gap": (
        [acquired("I", end="2027-06-30"), acquired("J", start="2027-07-02"), row("G")],
        "NO_RIGHTS_IN",
    ),
    "rows are not pooled across axes": (
        [acquired("I", platform="EST"), acquired("J", territory="Peru"), row("G")],
        "NO_RIGHTS_IN",
    ),
    "an exclusive sale needs exclusive rights": ([acquired("I", exclusive=False), row("G")], "NO_EXCLUSIVE_RIGHTS_IN"),
    "a non-exclusive sale doesn't": ([acquired("I", exclusive=False), row("G", exclusive=False)], ""),
    "only the first finding is given": ([acquired("I", exclusive=False), row("G", territory="FR, PE")], "NO_RIGHTS_IN"),
    "the sale's own carve-out needn't be held": (
        [acquired("I"), row("G", CarveOut(cells(territory="Peru")), territory="FR, PE")],
        "",
    ),
    "our promise not to exploit is not held": (
        [acquired("I", NO_SVOD_AT_FIRST, start="2026-01-02"), row("G")],
        "NO_RIGHTS_IN",
    ),
    "it runs out": ([acquired("I", NO_SVOD_AT_FIRST, start="2026-01-01"), row("G")], ""),
    "it binds us whichever row the rights came by": (
        [acquired("I", NO_SVOD_AT_FIRST, platform="Pay TV", start="2027-01-01"), acquired("J"), row("G")],
        "NO_RIGHTS_IN",
    ),
    "keeping to one contract's territory takes nothing from another": (
        [acquired("I", NOT_ABROAD, territory="Peru"), acquired("J"), row("G")],
        "",
    ),
    "rights only offered to us are not held": ([acquired("I", status="offer"), row("G")], "NO_RIGHTS_IN"),
    "an incomplete acquisition proves nothing": ([acquired("I", end=None), row("G")], "review"),
    "nor does it matter beside a complete one": ([acquired("I", end=None), acquired("J"), row("G")], ""),
    "a doubtful promise is reviewed": (
        [acquired("I", maybe(NO_SVOD_AT_FIRST), start="2027-01-01"), row("G")],
        "review",
    ),
    "an option beyond what is held is reviewed": (
        [acquired("I"), row("G", maybe(Enlargement(cells(platform="AVOD"))))],
        "review",
    ),
    "one group means the same in both": (
        [acquired("I", territory="Scandinavia"), row("G", territory="Scandinavia")],
        "",
    ),
    "a disputed member that isn't held is reviewed": (
        [acquired("I", territory="DK, NO, SE"), row("G", territory="Scandinavia")],
        "review",
    ),
    "a sublicence within its parent": ([row("P", territory="Benelux"), row("G", territory="Belgium", **SUB)], ""),
    "a sublicence that outlasts its parent": ([row("P"), row("G", end="2028-01-01", **SUB)], "OUTSIDE_PARENT"),
    "exclusivity that the parent lacks": ([row("P", exclusive=False), row("G", **SUB)], "OUTSIDE_PARENT"),
    "the parent's promise not to exploit": ([row("P", NO_SVOD_AT_FIRST), row("G", **SUB)], "OUTSIDE_PARENT"),
    "a void parent": ([row("P", status="void"), row("G", **SUB)], "OUTSIDE_PARENT"),
    "a parent on another title": ([row("P", title="Other"), row("G", **SUB)], "OUTSIDE_PARENT"),
    "a parent that isn't there": ([row("G", **SUB)], "review"),
}


@pytest.mark.parametrize(("rows", "expected"), CASES.values(), ids=CASES)
def test_coverage(desk, rows, expected):
    found = sweep(catalogue_of(desk, *rows), TODAY)
    assert [item.finding for item in found.coverage] + ["review" for _ in found.queries] == [expected] * bool(expected)


def test_a_title_with_no_rights_in_is_in_review_until_marked_as_owned(desk):
    rows = [acquired("I", title="Other"), row("G")]
    assert [query.kind for query in sweep(catalogue_of(desk, *rows), TODAY).queries] == ["ownership"]
    assert sweep(catalogue_of(desk, *rows, owned=frozenset([title_key("Salt Road")])), TODAY).status == "clear"


def test_a_finding_names_its_gap_and_the_doubt_that_could_close_it(desk):
    found = sweep(catalogue_of(desk, acquired("I", territory="Scandinavia"), row("G", territory="SE, FI")), TODAY)
    (record,) = sweep_tables(found, desk.vocabulary)["Coverage"]
    assert record["Not covered"] == "SVOD, Finland, 1 Jan to 31 Dec 2027"
    assert record["In doubt"].startswith('I: The contract does not say whether "Scandinavia"')
