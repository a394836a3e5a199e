from datetime import date

import pytest

from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.editing import revise, save_grant, terminated, versions_of
from rightsdesk.desk.flips import flips_of_row
from rightsdesk.desk.stored import encumbrances_json, stored_ledger
from rightsdesk.desk.typed_rows import title_warning, typed_row
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.errors import InputError
from rightsdesk.store.records import StaleError
from tests.store.shelf import G1, G2, TODAY, amend, contents, findings, put, sale, stored


def flips(row):
    found = flips_of_row(open_desk(), stored_ledger(), row, TODAY)
    return [(flip.before and flip.before.section, flip.after and flip.after.section) for flip in found]


def test_a_change_shows_what_it_would_flip_before_anything_is_saved():
    put(G1, G2, sale("T", title="Tern"))
    before = contents()
    assert flips(terminated(stored("G1"), date(2027, 11, 30))) == [("conflict", None)]
    assert flips(typed_row({"fee": "1"}, stored("G1"))) == []
    assert flips(typed_row({"title": "Tern"}, stored("G1"))) == [(None, "conflict"), ("conflict", None)]
    assert flips(typed_row(sale("", title="tern"))) == [(None, "conflict")]
    assert flips(typed_row(sale("", title="Tern", direction="in"))) == [(None, "doubt")]
    assert contents() == before


def test_a_termination_keeps_its_source_and_can_be_gone_back_on(store):
    put(G1, G2)
    revise(terminated(stored("G1"), None), "terminated", "Bea", "Notice of 1 June", seen=1)
    assert findings() == []
    revise(versions_of("G1")[0].row, "undone", "Cy", "The notice was withdrawn", seen=2)
    assert len(findings()) == 1
    assert [(version.kind, version.who, version.basis) for version in versions_of("G1")] == [
        ("imported", "Ada", ""),
        ("terminated", "Bea", "Notice of 1 June"),
        ("undone", "Cy", "The notice was withdrawn"),
    ]


def test_an_amendment_needs_a_source_a_change_and_the_latest_version():
    put(G1)
    changed = typed_row({"fee": "1"}, stored("G1"))
    for row, source, message in ((changed, " ", "rests on"), (stored("G1"), "Letter", "Nothing")):
        with pytest.raises(InputError, match=message):
            revise(row, "amended", "Ada", source, seen=1)
    amend("G1", fee="2")
    with pytest.raises(StaleError, match="Bea changed G1"):
        revise(changed, "amended", "Ada", "Letter", seen=1)


def test_a_typed_grant_is_read_like_a_ledger_row():
    put(G1)
    with pytest.raises(InputError, match=r"^End: "):
        typed_row(sale("", end="31 Feb 2027"))
    with pytest.raises(InputError, match="already ends"):
        terminated(stored("G1"), date(2030, 1, 1))
    with pytest.raises(InputError, match="G1 is already in use"):
        save_grant(typed_row(G1), "Ada", "")
    assert 'Did you mean "Marram Foundry"' in title_warning(stored_ledger(), typed_row(sale("", title="Maram Foundry")))


def test_encumbering_terms_stay_with_their_grant_until_it_is_void(store):
    option = Encumbrance("option", "7(a)", "Licensee may extend the Term.", 3)
    assert save_grant(typed_row(sale("")), "Ada", "deal.pdf", [option]) == "RD-1"
    amend("RD-1", fee="10")
    (term,) = encumbrances_json(["marram foundry"])
    assert (term["grant"], term["kind"], term["quote"], term["page"]) == ("RD-1", "option", option.quote, 3)
    assert encumbrances_json(["Tern"]) == []
    amend("RD-1", status="void")
    assert encumbrances_json(["Marram Foundry"]) == []
