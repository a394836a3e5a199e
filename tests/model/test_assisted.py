from collections import Counter
from dataclasses import replace

import pytest

from rightsdesk.desk import assisted
from rightsdesk.desk.arms import run_arm
from rightsdesk.evals.cases import load_cases
from rightsdesk.formats.request import parse_request
from rightsdesk.rights.grant import Clause
from tests.model.liar import Liar
from tests.model.stand_in import completion, error, term

ODD = "Licensor shall keep the Title under wraps, as against all comers, 60 days past lights-out, wind permitting."
TAIL = term("holdback", ODD, period="after_end", amount=60)


@pytest.fixture
def doubted(desk, case):
    """Permitted on the known facts, with one clause that the grammar can't read."""
    request = replace(case, a=case.a._replace(clauses=(Clause("A-7", ODD),)), b=case.b._replace(clauses=()), source="")
    assert run_arm(desk, request).status == "review"
    return request


def reads(server, *terms):
    server.script = [completion({"terms": terms})]


def test_a_stricter_reading_is_applied_and_the_clause_stays_in_review(desk, server, doubted):
    reads(server, TAIL)
    answer = run_arm(desk, doubted, "assisted").to_json()
    assert (answer["arm"], answer["verdict"], answer["blocked_days"]) == ("assisted", "CONFLICT_HOLDBACK", 46)
    assert [(e["quote"], e["read_by"]) for e in answer["evidence"]] == [(ODD, "model")]
    assert {entry["clause"] for entry in answer["review"]} == {"A-7"}
    assert "for 60 days after the window. That makes the answer stricter" in answer["review"][0]["reason"]


@pytest.mark.parametrize(
    ("reply", "effect"),
    [
        (completion({"terms": [term("harmless", ODD)]}), "no_change"),
        (completion({"terms": [TAIL | {"kind": "licensee_holdback"}]}), "no_change"),
        (completion({"terms": [TAIL | {"amount": 600}]}), "refused"),
        (completion({"terms": [TAIL, term("other", "wind permitting")]}), "refused"),
        (completion({"terms": []}), "refused"),
        (completion("{"), "no_answer"),
        (error(503), "no_answer"),
    ],
)
def test_nothing_else_that_a_model_says_takes_a_clause_out_of_review(desk, server, doubted, reply, effect):
    server.script = [reply]
    outcome = run_arm(desk, doubted, "assisted")
    assert (outcome.status, outcome.fields) == ("review", run_arm(desk, doubted).fields)
    assert [reading["effect"] for reading in outcome.readings] == [effect]


def test_a_milder_reading_waits_for_a_person(desk, server, doubted):
    text = "Licensor shall keep the Title under wraps in Mexico, as against all comers, wind permitting."
    a, b = doubted.a._replace(clauses=(Clause("A-7", text),)), doubted.b._replace(start=doubted.a.start)
    reads(server, term("carve_out", text, territories=["Mexico"]))
    answer = run_arm(desk, replace(doubted, a=a, b=b), "assisted").checked.answer
    assert (answer.verdict, answer.escalate) == ("CONFLICT_EXCLUSIVE_OVERLAP", True)
    assert any("only once a person confirms it" in entry.reason for entry in answer.review)


def test_a_reading_is_paid_for_once_for_each_clause_context_and_model(desk, server, doubted, monkeypatch):
    def calls(request=doubted):
        return run_arm(desk, request, "assisted").usage.calls

    server.script = [completion("{"), completion({"terms": [TAIL]})]
    assert [calls(), calls(), calls()] == [1, 1, 0]
    assert calls(replace(doubted, a=doubted.a._replace(territory="Peru", reference="G-2"))) == 0
    assert calls(replace(doubted, a=doubted.a._replace(licensee="Other Ltd"))) == 1
    monkeypatch.setenv("MODEL", "another")
    assert (calls(), len(server.calls)) == (1, 4)


def test_no_call_is_made_when_no_reading_could_matter(desk, server, doubted):
    for a in (doubted.a._replace(clauses=()), doubted.a._replace(territory="")):
        assert run_arm(desk, replace(doubted, a=a), "assisted").fields
    assert server.calls == []


def test_a_liar_shown_every_clause_makes_no_answer_milder(desk, monkeypatch):
    """Shown even the clauses that the grammar read, so that it has real terms to twist."""
    monkeypatch.setattr(assisted, "unread_clauses", lambda reading: list({m.span.clause: 0 for m in reading.marks}))
    liar, effects = Liar(), Counter()
    for case in load_cases("practice").cases:
        request = parse_request(case.text)
        own, outcome = run_arm(desk, request).checked.answer, run_arm(desk, request, "assisted", liar)
        answer = outcome.checked.answer
        assert not own.blocked - answer.blocked and answer.escalate >= own.escalate and answer.urgent >= own.urgent
        assert {entry.quote for entry in own.review} <= {entry.quote for entry in answer.review}
        assert answer.scored_fields() == own.scored_fields() or (answer.status == "conflict" and answer.review)
        effects.update(reading["effect"] for reading in outcome.readings)
    assert effects.keys() == {"stricter", "milder", "refused", "no_change"}, effects
