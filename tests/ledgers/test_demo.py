from datetime import date

import pytest

from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.ledgers import demo_ledger
from rightsdesk.desk.understood import Understanding


def test_the_demo_reads_cleanly(desk):
    ledger = demo_ledger()
    seen = Understanding(desk, ledger)
    assert (len(ledger.titles), ledger.rejected, seen.unknown_labels(), seen.close_titles()) == (60, (), [], [])


@pytest.mark.parametrize("today", [date(2026, 8, 25), date(2027, 1, 15), date(2027, 8, 31), date(2040, 2, 29)])
def test_the_demo_always_has_a_few_of_everything(today, desk):
    result = sweep(open_catalogue(desk, demo_ledger(today)), today)
    assert {pair.answer.axis for pair in result.live} == {"EXCLUSIVITY", "TERRITORY", "DEFINITION", "HOLDBACK"}
    assert {item.finding for item in result.coverage} == {"NO_RIGHTS_IN", "NO_EXCLUSIVE_RIGHTS_IN", "OUTSIDE_PARENT"}
    assert any(pair.answer.urgent for pair in result.live)
    assert result.past and result.offers and result.incomplete
    assert len(result.exposure.totals) > 2
    assert 0 < len(result.review) < 15 and len(result.conflicts) < 20
