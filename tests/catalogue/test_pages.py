import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import check_pair, open_catalogue, request_for
from rightsdesk.desk.check import check_request
from rightsdesk.desk.ledgers import demo_ledger
from rightsdesk.formats.request import parse_request, render_request
from rightsdesk.ui import catalogue_state
from rightsdesk.ui.navigation import page_path
from tests.catalogue.ledgers import TODAY


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    monkeypatch.setattr("rightsdesk.config.today", lambda: TODAY)
    catalogue_state._keep.clear()


def opened(name):
    return AppTest.from_file(page_path(name), default_timeout=60).run()


def text_of(page):
    assert not page.exception
    return " ".join(element.proto.body for element in page.get("html"))


def test_every_figure_leads_to_its_rows_from_one_sweep(monkeypatch):
    sweeps = []
    monkeypatch.setattr(catalogue_state, "sweep", lambda *given: sweeps.append(sweep(*given)) or sweeps[-1])
    page = opened("dashboard")
    (found,) = sweeps
    expected = {
        "Past breaches": found.past,
        "Sold beyond our rights": found.coverage,
        "Waiting for review": range(found.waiting),
        "Fees on affected deals": found.exposure.deals + found.possible_exposure.deals,
    }
    for name, rows in expected.items():
        page.button(key=f"dashboard.figure.{name}").click().run()
        assert not page.exception
        assert len(page.dataframe[0].value) == len(rows) > 0
    page.button(key="dashboard.calendar.It would have falsely raised").click().run()
    assert "Why it is clear" in page.dataframe[1].value
    assert len(sweeps) == 1


def test_the_check_page_is_handed_a_request_with_the_sweeps_answer(desk):
    found = sweep(open_catalogue(desk, demo_ledger()), TODAY)
    assert found.conflicts
    for a, b, answer in found.conflicts + found.review:
        assert check_pair(desk, a, b, TODAY).answer == answer
        handed = check_request(desk, parse_request(render_request(request_for(a, b, TODAY)))).answer
        assert (handed.status, handed.verdict, handed.blocked) == (answer.status, answer.verdict, answer.blocked)


def test_avails_for_the_whole_catalogue_lists_every_title():
    page = opened("avails")
    assert "Sold exclusively to" in text_of(page)
    page.multiselect[0].set_value([])
    next(button for button in page.button if button.label == "Show what is free").click().run()
    assert len(page.dataframe[0].value) == len(demo_ledger().titles)
    assert f"of {len(demo_ledger().titles)} titles" in text_of(page)
