from datetime import date

import pytest

import rightsdesk
from rightsdesk.desk.samples import samples
from rightsdesk.reports import timeline
from rightsdesk.reports.comparison import compare
from rightsdesk.reports.wording import headline
from rightsdesk.ui.markup import highlighted, tag
from tests.requests.pages import CLEAN

FOR_EVER = CLEAN.replace("2027-10-03", "open").replace("2029-05-15", "open")


def drawn(page):
    checked = rightsdesk.check(page)
    return timeline.bars(checked.a.deal, checked.b.deal, checked.answer, checked.review_date)


@pytest.mark.parametrize(
    ("page", "words"),
    [
        (CLEAN.replace("2026-08-25", "2027-10-01"), "Send to a rights lawyer now: this is urgent."),
        (CLEAN.replace("2026-08-25", "2028-01-01"), "Those days have passed: record it in the breach log."),
        (FOR_EVER, "Conflict: blocked from 18 Oct 2027, with no end, by Grant A's exclusivity (A-3.1)."),
        (CLEAN.replace("2027-10-18", "2027-10-03"), "1 day of overlap, and with holdbacks blocked 3 Oct to 2 Dec 2027"),
        (CLEAN.replace(": Mexico\n", ": Peru\n"), "Clear: the grants have no territory in common."),
    ],
    ids=["urgent", "past", "no end", "overlap and holdback", "clear"],
)
def test_headline(page, words):
    checked = rightsdesk.check(page)
    assert words in headline(checked.answer, checked.a.grant, checked.b.grant)


def test_the_timeline_has_both_windows_a_hatched_tail_the_blocked_days_and_the_review_date():
    figure = timeline.figure(drawn(CLEAN))
    assert [(bar.hovertext[0], bar.x[0] // 86_400_000, bar.marker.pattern.shape) for bar in figure.data] == [
        ("Grant A: 8 Oct 2026 to 3 Oct 2027 (361 days)", 361, None),
        ("A's holdback (A-4.2(b)): 4 Oct to 2 Dec 2027 (60 days)", 60, "/"),
        ("Grant B: 18 Oct 2027 to 15 May 2029 (576 days)", 576, None),
        ("Blocked: 18 Oct to 2 Dec 2027 (46 days)", 46, None),
    ]
    assert figure.layout.shapes[0].x0 == "2026-08-25"


def test_an_open_end_does_not_stretch_the_timeline():
    assert date(2027, 10, 18) < drawn(FOR_EVER).last < date(2029, 1, 1)


def test_only_what_is_shared_collides():
    checked = rightsdesk.check(CLEAN)
    marks = {row.label: row.mark for row in compare(checked.a.deal, checked.b.deal, checked.answer) if row.mark}
    assert marks == {"Territory": "Collides", "Platform": "Collides", "Languages": "Collides", "Window": "Held back"}


def test_markup_escapes_text_once_and_highlights_overlapping_stretches():
    marked = tag("p", highlighted("a <b> c", [(2, 4), (3, 5)]), title='"')
    assert marked == '<p title="&quot;">a <mark>&lt;b</mark><mark>&gt;</mark> c</p>'


def test_each_sample_shows_what_its_name_says():
    answers = [rightsdesk.check(text).answer for text in samples().values()]
    assert [(answer.verdict, answer.blocked_days, bool(answer.review)) for answer in answers] == [
        ("CONFLICT_HOLDBACK", 46, False),
        ("PERMITTED_CARVE_OUT", 0, False),
        ("PERMITTED_DISJOINT", 0, True),
        ("CONFLICT_EXCLUSIVE_OVERLAP", 333, False),
        ("CONFLICT_TERRITORY_NEST", 731, False),
        ("CONFLICT_PLATFORM_DEFINITION", 214, False),
        ("CONFLICT_HOLDBACK", 61, False),
        ("PERMITTED_DISJOINT", 0, False),
        ("CONTEXT_INCOMPLETE", 0, False),
    ]
