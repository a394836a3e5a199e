from concurrent.futures import ThreadPoolExecutor
from datetime import date
from threading import Barrier

import pytest

from rightsdesk.desk import marks
from rightsdesk.desk.decisions import decide, undo_decision
from rightsdesk.desk.news import note_sweep
from rightsdesk.rights.errors import InputError
from rightsdesk.store.records import StaleError
from tests.store.shelf import G1, G2, IN_DOUBT, amend, contents, findings, put, queue, sale, stored


def test_findings_fall_into_sections_with_the_urgent_first():
    def clash(title, year):
        return [sale(f"{title} {n}", title=title, start=f"{year}-09-01", end=f"{year}-12-31") for n in (1, 2)]

    put(
        *clash("Later", 2029),
        *clash("Past", 2020),
        G1,
        G2,
        *clash("Soon", 2026),
        *IN_DOUBT,
        sale("I", title="X", end=""),
    )
    by_section = {}
    for finding in findings():
        by_section.setdefault(finding.section, []).append((finding.title, finding.urgent))
    assert by_section == {
        "conflict": [("Soon", True), ("Marram Foundry", False), ("Later", False)],
        "breach": [("Past", False)],
        "doubt": [("Tern", False)],
        "incomplete": [("X", False)],
    }


def test_every_step_can_be_undone_in_turn(store):
    put(G1, G2)
    decide(queue()[0], "lawyer", "", "Ada")
    decide(queue()[0], "accepted", "Waiver agreed", "Bea")
    states = []
    for _ in range(2):
        states.append(queue()[0].state)
        undo_decision(queue()[0], "Ada")
    assert [*states, queue()[0].state] == ["accepted", "lawyer", "open"]
    assert [line[1:3] for line in queue()[0].log][1:3] == [("Bea", "Accepted a risk"), ("Ada", "Undid a step")]
    with pytest.raises(InputError, match="nothing left to undo"):
        undo_decision(queue()[0], "Ada")


@pytest.mark.parametrize(("reason", "who", "message"), [(" ", "Ada", "reason"), ("Agreed", " ", "your name")])
def test_a_risk_is_accepted_only_by_a_named_person_with_a_reason(reason, who, message):
    put(G1, G2)
    with pytest.raises(InputError, match=message):
        decide(queue()[0], "accepted", reason, who)
    assert queue()[0].state == "open"


def test_a_decision_lapses_when_its_facts_change_and_not_otherwise():
    put(G1, G2)
    decide(queue()[0], "accepted", "Only a month", "Ada")
    put(G2, G1 | {"Notes": "chased"}, sale("Far", territory="Japan"))
    assert queue()[0].state == "accepted"
    amend("G1", end="2028-06-30")
    assert queue()[0].state == "reopened"
    assert "G1 end: 31 Dec 2027 → 30 Jun 2028" in queue()[0].standing


def test_a_decision_made_on_facts_that_changed_meanwhile_does_not_cover_the_new_ones():
    put(G1, G2)
    seen = queue()[0]
    amend("G1", fee="900000")
    decide(seen, "accepted", "A small deal", "Ada")
    assert queue()[0].is_waiting


def test_a_decision_on_an_incomplete_grant_lapses_when_it_might_hit_something_new():
    put(G1 | {"end": ""})
    decide(queue()[0], "accepted", "Nothing else is sold", "Ada")
    put(G2, name="other.csv")
    assert queue()[0].state == "reopened"


def test_of_people_deciding_at_once_one_is_saved_and_the_rest_are_told(store):
    put(G1, G2)
    seen, people = queue()[0], ["Ada", "Bea", "Cy", "Dev"]
    together = Barrier(len(people))

    def attempt(who):
        together.wait()
        try:
            decide(seen, "accepted", f"{who}'s reason", who)
        except StaleError as refusal:
            return str(refusal)

    with ThreadPoolExecutor(len(people)) as pool:
        refusals = dict(zip(people, pool.map(attempt, people), strict=True))
    (winner,) = [who for who, refusal in refusals.items() if refusal is None]
    assert all(refusal.startswith(f"{winner} changed this") for refusal in refusals.values() if refusal)
    assert [step.who for step in queue()[0].history.steps] == [winner]
    assert [line.who for line in contents()["audit"][1:]] == [winner]


def test_a_title_marked_as_owned_and_a_row_set_aside_leave_the_queue_until_undone(store):
    put(G1, sale("In", title="Tern", direction="in"), sale("Bad", title="Tern", end="soon"), keep_rejected=True)
    assert [finding.section for finding in findings()] == ["doubt", "incomplete"]
    marks.dismiss_rejected(findings()[1].item, "A draft that was never signed", "Ada")
    marks.mark_owned(stored("G1"), "Ada")
    assert findings() == []
    for mark in marks.standing_marks():
        marks.unmark(mark, "Bea")
    assert len(findings()) == 2


def test_a_sale_beyond_the_rights_held_is_a_conflict_for_the_days_not_held():
    put(sale("In", direction="in", end="2027-09-30"), G1)
    (finding,) = findings()
    assert (finding.section, list(finding.days)) == ("conflict", [(date(2027, 10, 1), date(2027, 12, 31))])


def test_the_news_is_what_the_last_different_sweep_did_not_have(store):
    put(G1, G2, *IN_DOUBT)
    assert note_sweep(findings()) is None
    put(G1, G2 | {"start": "2027-11-01"}, sale("G3", end="2027-02-01"), IN_DOUBT[0] | {"clauses": ""}, IN_DOUBT[1])
    for _looking_twice in range(2):
        news = note_sweep(findings())
        assert [[finding.name[1:] for finding in part] for part in news[1:3]] == [[("G1", "G3")], [("G1", "G2")]]
        assert news.gone == 1
    put(sale("Far", territory="Japan"), name="other.csv")
    assert note_sweep(findings())[1:] == ([], [], 0)
