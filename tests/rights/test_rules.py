"""R-1 to R-10 and R-13. Each case is a sentence of the policy."""

from datetime import date

import pytest

from rightsdesk.rights.days import Days
from rightsdesk.rights.periods import WHOLE_WINDOW, after_end, before_start, from_start, until
from tests.rights.builders import a, b, carve_out, fields, holdback, means

OVERLAP = "CONFLICT_EXCLUSIVE_OVERLAP EXCLUSIVITY {} {} YES".format
NEST = "CONFLICT_TERRITORY_NEST TERRITORY 365 {} YES".format
PLATFORM = "CONFLICT_PLATFORM_DEFINITION DEFINITION 365 {} YES".format
HELD = "CONFLICT_HOLDBACK HOLDBACK {} {} YES".format
CARVED = "PERMITTED_CARVE_OUT CARVE_OUT 0 {} NO".format
APART = "PERMITTED_DISJOINT {} 0 NONE NO".format
SHARED = "PERMITTED_NON_EXCLUSIVE EXCLUSIVITY 0 NONE NO"
SAME = "PERMITTED_SAME_LICENSEE NONE 0 NONE NO"
NEXT_YEAR = "2028-01-01 2028-12-31"
EARLY, LATE = date(2026, 1, 1), date(2026, 2, 1)

# fmt: off
CASES = {
    "R-2 two spellings are one name": (a(territory="UK"), b(territory="United Kingdom"), OVERLAP(365, "A-1")),
    "R-2 a house group has its certain members": (a(territory="Benelux"), b(territory="Belgium"), NEST("A-1")),
    "R-2 a contract's definition beats the house's": (
        a(means("A-2", "territory", "Benelux", "Belgium"), territory="Benelux"), b(territory="NL"), APART("TERRITORY")),
    "R-2 the other contract's definition never applies": (
        a(territory="Benelux"), b(means("B-2", "territory", "Benelux", "Belgium"), territory="NL"), NEST("A-1")),
    "R-2 a definition may use another, and subtract": (
        a(means("A-2", "territory", "Zone", "West", less=("France",)), means("A-3", "territory", "West", "FR", "ES"),
          territory="Zone"), b(), APART("TERRITORY")),
    "R-2 a definition that the grant doesn't use changes nothing": (
        a(means("A-2", "platform", "Streaming", "AVOD")), b(platform="AVOD"), APART("PLATFORM")),
    "R-2 an unknown label equals itself": (a(territory="Ruritania"), b(territory="ruritania"), OVERLAP(365, "A-1")),
    "R-2 a group contends with itself": (a(platform="Streaming"), b(platform="Streaming"), OVERLAP(365, "A-1")),
    "R-3 a language covers its regions": (a(languages="Spanish"), b(languages="es-419"), OVERLAP(365, "A-1")),
    "R-3 a language covers its versions": (a(), b(languages="French (dubbed)"), OVERLAP(365, "A-1")),
    "R-3 dubbed and subtitled share nothing": (
        a(languages="French (dubbed)"), b(languages="French (subtitled)"), APART("LANGUAGE")),
    "R-3 a season covers its episodes": (
        a(content="Season 1"), b(content="Season 1, episodes 1-6"), OVERLAP(365, "A-1")),
    "R-4 a carve-out from the grant makes room": (
        a(carve_out("A-4", territory="Belgium"), territory="Benelux"), b(territory="Belgium"), CARVED("A-4")),
    "R-4 a partial carve-out leaves the rest": (
        a(carve_out("A-4", territory="Belgium"), territory="Benelux"), b(territory="BE, NL"), NEST("A-1")),
    "R-4 a combination leaves each of its parts": (
        a(carve_out("A-4", territory="Belgium", platform="AVOD"), territory="Belgium, France", platform="SVOD, AVOD"),
        b(territory="Belgium"), OVERLAP(365, "A-1")),
    "R-4 one from the exclusivity makes room for a non-exclusive": (
        a(carve_out("A-4", True, territory="France"), territory="France, Spain"), b(exclusive=False), CARVED("A-4")),
    "R-4 but not for an exclusive": (
        a(carve_out("A-4", True, territory="France"), territory="France, Spain"), b(), OVERLAP(365, "B-1")),
    "R-4 a subtraction in a field is no carve-out": (
        a(territory="Worldwide excluding France"), b(), APART("TERRITORY")),
    "R-5 content separates first": (a(content="Season 1"), b(content="Season 2", territory="Spain"), APART("CONTENT")),
    "R-5 then territory, whatever the windows": (
        a(), b(territory="Spain", platform="AVOD", window=NEXT_YEAR), APART("TERRITORY")),
    "R-5 then platform": (a(), b(platform="AVOD", languages="German"), APART("PLATFORM")),
    "R-6 neither is exclusive": (a(exclusive=False), b(exclusive=False, window=NEXT_YEAR), SHARED),
    "R-7 both end dates count": (a(), b(window="2027-12-31 2028-06-30"), OVERLAP(1, "A-1")),
    "R-7 a leap day counts": (
        a(window="2026-09-16 2028-03-04"), b(window="2026-09-16 2028-03-04"), OVERLAP(536, "A-1")),
    "R-7 two open ends never stop": (a(window="2027-01-01 open"), b(window="2030-01-01 open"), OVERLAP(None, "A-1")),
    "R-7 territories that only cross are no nest": (
        a(territory="Benelux"), b(territory="Belgium, France"), OVERLAP(365, "A-1")),
    "R-7 a platform within another": (a(platform="All media"), b(), PLATFORM("A-1")),
    "R-8 a tail begins the day after": (a(holdback("A-5", after_end(1))), b(window=NEXT_YEAR), HELD(1, "A-5")),
    "R-8 three months from 4 October end on 3 January": (
        a(holdback("A-5", after_end(3, "months")), window="2027-01-01 2027-10-03"), b(window=NEXT_YEAR),
        HELD(3, "A-5")),
    "R-8 before the start": (a(), b(holdback("B-5", before_start(2, "weeks")), window=NEXT_YEAR), HELD(14, "B-5")),
    "R-8 it binds a non-exclusive grant": (
        a(holdback("A-5", from_start(1, "months")), exclusive=False), b(exclusive=False), HELD(31, "A-5")),
    "R-8 it can name another medium": (
        a(holdback("A-5", until(date(2027, 1, 10)), platform="Free TV")), b(platform="FTA"), HELD(10, "A-5")),
    "R-8 on other axes it is the grant's own": (
        a(holdback("A-5", WHOLE_WINDOW, platform="AVOD")), b(platform="AVOD", territory="Spain"), APART("TERRITORY")),
    "R-8 a carve-out applies to it": (
        a(holdback("A-5", after_end(30)), carve_out("A-4", territory="Belgium"), territory="Benelux"),
        b(territory="Belgium", window=NEXT_YEAR), CARVED("A-4")),
    "R-8 unless it names the excepted leaf": (
        a(holdback("A-5", after_end(30), territory="Belgium"), carve_out("A-4", territory="BE"), territory="Benelux"),
        b(territory="Belgium", window=NEXT_YEAR), HELD(30, "A-5")),
    "R-8 the licensee's own promise blocks nobody": (
        a(holdback("A-5", after_end(30), by_licensee=True)), b(window=NEXT_YEAR), APART("WINDOW")),
    "R-9 the windows don't meet": (a(), b(window=NEXT_YEAR), APART("WINDOW")),
    "R-10 the clause is the infringed grant's": (a(exclusive=False, signed=EARLY), b(signed=LATE), OVERLAP(365, "B-1")),
    "R-10 if both are, the earlier-signed one's": (a(signed=LATE), b(signed=EARLY), OVERLAP(365, "B-1")),
    "R-10 with a date missing, A's": (a(), b(signed=EARLY), OVERLAP(365, "A-1")),
    "R-10 a nest cites the wider grant's definition": (
        a(), b(means("B-2", "territory", "Zone", "France", "Spain"), territory="Zone"), NEST("B-2")),
    "R-10 a platform cites the definition that takes in the other": (
        a(), b(means("B-2", "platform", "Digital", "SVOD", "EST"), platform="Digital"), PLATFORM("B-2")),
    "R-10 the holdback that blocks most, each day counted once": (
        a(holdback("A-5", after_end(10)), holdback("A-6", after_end(30))), b(window=NEXT_YEAR), HELD(30, "A-6")),
    "R-10 a tie goes to the clause printed first": (
        a(holdback("A-6", after_end(10)), holdback("A-5", after_end(10))), b(window=NEXT_YEAR), HELD(10, "A-5")),
    "R-10 the carve-out that removes most": (
        a(carve_out("A-4", territory="LU"), carve_out("A-5", territory="BE, NL"), territory="Worldwide"),
        b(territory="Benelux"), CARVED("A-5")),
    "R-13 names match ignoring case and spacing": (a(licensee="Fen Wick"), b(licensee="FENWICK "), SAME),
    "R-13 a blank name matches nobody": (a(licensee=""), b(licensee=""), OVERLAP(365, "A-1")),
    "R-13 only replaces a conflict": (a(licensee="X"), b(licensee="X", window=NEXT_YEAR), APART("WINDOW")),
}
# fmt: on


@pytest.mark.parametrize("case", CASES)
def test_rule(ask, case):
    first, second, expected = CASES[case]
    answer = ask(first, second)
    assert (fields(answer), answer.review) == (expected, ())


@pytest.mark.parametrize(
    ("gap", "name"),
    [
        ({"territory": ""}, "territory"),
        ({"platform": ""}, "platform"),
        ({"languages": ""}, "languages"),
        ({"start": None}, "start"),
        ({"end": None}, "end"),
        ({"exclusive": None}, "exclusivity"),
    ],
)
def test_r1_names_a_missing_fact_even_where_the_rest_keeps_the_grants_apart(ask, gap, name):
    answer = ask(a(content="Season 1"), b(content="Season 2", **gap))
    assert (fields(answer), answer.missing) == ("CONTEXT_INCOMPLETE NONE 0 NONE NO", (f"B.{name}",))


def test_r7_counts_the_shared_days_and_lists_the_held_back_ones_too(ask):
    answer = ask(a(holdback("A-5", after_end(31))), b(window="2027-12-01 2028-12-31"))
    assert (answer.blocked_days, answer.blocked) == (31, Days.between(date(2027, 12, 1), date(2028, 1, 31)))


@pytest.mark.parametrize(
    ("review_date", "escalate", "urgent"),
    [("2026-11-01", True, False), ("2026-11-02", True, True), ("2027-12-31", True, True), ("2028-01-01", False, False)],
)
def test_r11_escalates_while_a_day_is_to_come_and_urgently_within_sixty_days(ask, review_date, escalate, urgent):
    answer = ask(a(), b(), on=date.fromisoformat(review_date))
    assert (answer.escalate, answer.urgent) == (escalate, urgent)


def test_r11_escalates_a_past_overlap_whose_holdback_still_runs(ask):
    assert ask(a(holdback("A-5", after_end(90))), b(window="2027-12-01 2028-12-31"), on=date(2028, 2, 1)).escalate
