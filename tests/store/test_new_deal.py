from datetime import date

import pytest

from rightsdesk.desk.new_deal import clear_deal, save_as_offer
from rightsdesk.desk.typed_rows import pasted_rows, typed_rows
from rightsdesk.rights.errors import InputError
from tests.store.shelf import G1, IN_DOUBT, TODAY, as_csv, catalogue, contents, put, sale, stored


def cleared(*rows):
    return clear_deal(catalogue(), typed_rows(rows), TODAY)


def test_each_row_of_a_pasted_deal_gets_its_own_answer():
    held = {"direction": "in", "territory": "France, Spain", "end": "2030-12-31"}
    put(G1 | {"title_id": "T-1"}, IN_DOUBT[0], sale("In1", **held), sale("In2", title="Tern", **held))
    before = contents()
    asked = {
        "conflict": [{}, {"territory": "Italy"}],
        "clear": [{"territory": "Spain"}, {"start": "2028-01-01", "end": "2028-12-31"}],
        "review": [{"title": "Tern", "start": "2028-01-15", "end": "2028-06-30"}, {"title": "Maram Foundry"}],
        "incomplete": [{"territory": "Spain", "exclusivity": ""}],
    }
    rows = [sale("", licensee="Halcyon", **cells) for kind in asked.values() for cells in kind]
    clearance = clear_deal(catalogue(), pasted_rows(as_csv(rows).decode().replace(",", "\t")), TODAY)
    assert [line.status for line in clearance.lines] == [status for status, kind in asked.items() for _ in kind]
    assert clearance.headline.startswith("Conflict: 2 of this deal's 7 rows")
    assert "beyond the rights held" in clearance.lines[1].remarks[0]
    assert contents() == before


@pytest.mark.parametrize(
    ("kept", "proposed", "status"),
    [
        (G1, sale("G1", licensee="Halcyon"), "conflict"),
        (G1, sale("", status="void"), "conflict"),
        (G1, sale("", title="Maram Foundry"), "review"),
        (G1, sale("", end="soon"), "incomplete"),
        (G1, {"title": "Marram Foundry"}, "incomplete"),
        (G1 | {"end": ""}, sale(""), "review"),
        (G1 | {"end": "soon"}, sale("", territory="Spain"), "review"),
        (G1 | {"end": "soon", "title": "Tern"}, sale("", title="Skerry", territory="Spain"), "clear"),
    ],
)
def test_nothing_unchecked_is_called_clear(kept, proposed, status):
    put(kept, sale("Other", title="Skerry"), keep_rejected=True)
    assert cleared(proposed).status == status


def test_a_saved_offer_is_seen_by_the_next_deal(store):
    put(G1)
    first = cleared(*(sale("", licensee="Halcyon", territory=place) for place in ("Spain", "Italy")))
    with pytest.raises(InputError, match="expired"):
        save_as_offer(first, date(2020, 1, 1), "Ada")
    assert save_as_offer(first, date(2026, 9, 30), "Ada") == ["RD-1", "RD-2"]
    assert (stored("RD-2").status, stored("RD-2").offer_expires) == ("offer", date(2026, 9, 30))
    rival = typed_rows([sale("", territory="Italy")])
    assert clear_deal(catalogue(), rival, TODAY).status == "conflict"
    assert clear_deal(catalogue(), rival, date(2026, 10, 1)).status == "clear"
