from datetime import date

from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Question
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.catalogue.views import for_title, grid, lanes, title_states
from rightsdesk.reports.catalogue_charts import avails_timeline, breakdown, title_timeline
from rightsdesk.rights.days import OPEN_END, say_days
from rightsdesk.rights.scope import Axis
from tests.catalogue.ledgers import TODAY, catalogue_of, row

QUESTION = Question("France, Peru, Spain, Chile", "SVOD, AVOD", date(2027, 1, 1), date(2027, 12, 31))


def answer(desk):
    rows = [row("A", territory="France, Spain"), row("B", territory="Peru", end="2027-06-30")]
    rows += [row("C", territory="Peru", platform="AVOD", end=None), row("D", title="Other", territory="Japan")]
    return avails(catalogue_of(desk, *rows), QUESTION, TODAY)


def test_the_grid_joins_territories_that_fare_alike(desk):
    say = desk.vocabulary.say
    states = grid(for_title(answer(desk), "saltroad")).states
    assert {(say(Axis.TERRITORY, t), say(Axis.PLATFORM, p)): s for (t, p), s in states.items() if s != "free"} == {
        ("France, Spain", "SVOD"): "blocked",
        ("Peru", "SVOD"): "part",
        ("Peru", "AVOD"): "review",
    }
    assert list(title_states(answer(desk)).items()) == [("other", "free"), ("saltroad", "part")]


def test_a_lane_tells_each_day_once(desk):
    found = lanes(for_title(answer(desk), "saltroad"))
    told = {
        box and Namer(desk.vocabulary).phrase(box): [(s.state, say_days(s.days)) for s in some] for box, some in found
    }
    assert told["SVOD, Peru"] == [("blocked", "1 Jan to 30 Jun 2027"), ("free", "1 Jul to 31 Dec 2027")]
    assert told[None] == [("free", "1 Jan to 31 Dec 2027")]


def test_grants_that_lie_decades_away_are_still_drawn(desk):
    rows = row("A", start="1980-01-01", end="1985-01-01"), row("B", start="2090-01-01", end=OPEN_END)
    catalogue = catalogue_of(desk, *rows)
    figure = title_timeline(catalogue.positions("saltroad"), sweep(catalogue, TODAY))
    assert sorted(figure.data[0].y) == [0, 1]


def test_a_users_text_stays_text_in_every_chart(desk):
    name = "<b>Ash</b>"
    catalogue = catalogue_of(desk, row("A", licensee=name, end=OPEN_END), row("B", start=None))
    result = avails(catalogue, Question("France", "SVOD", TODAY, OPEN_END), TODAY)
    for figure in (
        title_timeline(catalogue.positions("saltroad"), sweep(catalogue, TODAY)),
        avails_timeline(lanes(result), result, Namer(desk.vocabulary)),
        breakdown({name: 1}, 1),
    ):
        assert "&lt;b&gt;Ash" in str(figure.to_dict())
        assert name not in str(figure.to_dict())
