"""Deal summaries as people write them. None of these may be clear by being half read."""

import pytest

from rightsdesk.rights.policy import decide
from tests.rights.builders import REVIEW_DATE, a, b


@pytest.fixture
def status(desk):
    def of(field, ours, theirs):
        first, second = desk.position(a(**{field: ours})[0]), desk.position(b(**{field: theirs})[0])
        return decide(first, second, REVIEW_DATE, desk.policy).status

    return of


@pytest.mark.parametrize(
    ("label", "inside", "outside"),
    [
        ("S01E01-S01E06", "S1E3", "S1E7"),
        ("Season 1 episode 5 to Season 3 episode 2", "Season 2", "Season 1, episode 4"),
        ("S1E5-S2E3", "Season 1, episode 20", "Season 2, episode 4"),
        ("Season 2+", "Season 9", "Season 1"),
        ("Seasons 1, 3+", "Season 4", "Season 2"),
        ("Season 2+ excluding S2E1", "Season 3", "S2E1"),
        ("Season 2 onwards", "Season 3", "Season 1"),
        ("Season 1, episodes 7+", "S1E12", "S1E6"),
        ("Seasons 1..3", "Season 2", "Season 4"),
        ("Season 1 - Season 3", "Season 2", "Season 4"),
        ("Season 1 + Season 3", "Season 3", "Season 2"),
        ("Season 1, episodes 1-3 + Season 2", "Season 2", "S1E4"),
        ("Season 1 - Episodes 1-3, 7", "S1E7", "S1E5"),
        ("Season 1 - 13 episodes", "S1E2", "Season 2"),
        ("Season 2; Episodes 1-3 of Season 1", "S2E9", "S1E4"),
        ("Episodes 1-3 of Season 1, Season 2", "S2E9", "S1E4"),
        ("Episodes 1-3, Season 1; Season 2, episodes 7-9", "S2E8", "S2E2"),
        ("All episodes of Season two", "S2E8", "Season 1"),
        ("Episodes 1-3", "S4E2", "S4E4"),
    ],
)
def test_content_covers_what_it_names_and_no_more(status, label, inside, outside):
    assert (status("content", label, inside), status("content", label, outside)) == ("conflict", "clear")


@pytest.mark.parametrize(
    ("field", "ours", "theirs", "expected"),
    [
        ("content", "Seasons 3-1", "Season 2", "review"),
        ("territory", "US excluding Puerto Rico, Canada", "Canada", "review"),
        ("territory", "US excluding Puerto Rico, Canada", "Puerto Rico", "clear"),
        ("territory", "US excluding Puerto Rico, Canada", "Mexico", "clear"),
        ("territory", "US (excluding Puerto Rico, Guam)", "Guam", "clear"),
        ("territory", "US, (Worldwide excluding US)", "US", "conflict"),
        ("territory", "Canada, (excluding Quebec)", "Quebec", "clear"),
        ("territory", "World excl. US, incl. Canada", "Canada", "review"),
        ("territory", "Worldwide excluding Canada except Quebec", "Quebec", "review"),
        ("territory", "Worldwide excluding Canada (French)", "Canada", "review"),
        ("territory", "France excluding France", "France", "review"),
        ("territory", "Worldwide excluding US, Canada", "Canada", "clear"),
        ("territory", "Worldwide, excluding US, excluding Canada", "Canada", "clear"),
        ("territory", "Worldwide excluding United States (US)", "US", "clear"),
        ("territory", "Worldwide excluding US (including Puerto Rico)", "US, Puerto Rico", "clear"),
        ("platform", "Pay TV excluding PPV, SVOD", "SVOD", "review"),
        ("platform", "All media excl. Theatrical (US only)", "Theatrical", "review"),
        ("platform", "Television excluding PPV, Catch-up", "Catch-up", "clear"),
        ("territory", "All", "Peru", "conflict"),
        ("platform", "ALL except AVOD", "SVOD", "conflict"),
        ("platform", "ALL except AVOD", "AVOD", "clear"),
        ("languages", "English audio", "English (original)", "conflict"),
    ],
)
def test_a_field_with_two_readings_is_reviewed_only_where_they_differ(status, field, ours, theirs, expected):
    assert status(field, ours, theirs) == expected


def test_a_field_that_turns_hundreds_of_times_is_still_answered(status):
    assert status("territory", "US excluding Guam plus " * 800 + "Peru", "Peru") == "conflict"
