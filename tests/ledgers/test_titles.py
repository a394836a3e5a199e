import pytest

from rightsdesk.desk.ledgers import read_files
from rightsdesk.desk.understood import similar_titles
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import title_key
from rightsdesk.rights.titles import close_titles, find_title
from tests.ledgers.samples import read, table


@pytest.mark.parametrize("name", ["the salt road", "Salt Road, The", " THE  SALT\u00a0ROAD", "Salt Road (The)"])
def test_one_title(name):
    assert title_key(name) == title_key("The Salt Road")


@pytest.mark.parametrize("name", ["Salt Road 2", "The Salt Raod II", "Salt Road: Part Two", "The Salt Road (1999)"])
def test_another_title(name):
    assert title_key(name) != title_key("The Salt Road")


@pytest.mark.parametrize(
    ("a", "b", "close"),
    [
        ("Salt Road", "The Salt Road", True),
        ("Salt Raod", "Salt Road", True),
        ("Ete", "Été", True),
        ("Salt & Sand", "Salt and Sand (2019)", True),
        ("Rocky 2", "Rocky II", True),
        ("Salt Road 2", "Salt Road 3", False),
        ("Salt Road II", "Salt Road III", False),
        ("Heart", "Heat", False),
    ],
)
def test_close_names(a, b, close):
    assert close_titles([b, a]) == [(a, b)] * close


def test_an_id_joins_names_and_a_name_finds_its_id_in_another_file():
    with_ids = table({"title_id": "T1"}, {"title_id": "T1", "title": "Route du sel"}, {"title_id": "T1", "title": ""})
    ledger = read_files([("a.csv", with_ids), ("b.csv", table({"grant_id": "G9", "title": "route du sel"}))])
    assert (len(ledger.rows), list(ledger.titles.values())) == (4, ["Salt Road"])
    assert find_title(ledger, "Route du sel") == find_title(ledger, "t1") == ledger.rows[3].title_key


def test_remakes_stay_apart_and_a_row_that_could_be_either_is_rejected():
    ledger = read(table({"title_id": "T1"}, {"title_id": "T2"}, {"title_id": "n/a"}))
    assert (len(ledger.titles), similar_titles(ledger)) == (2, [])
    assert [(bad.number, bad.title_key) for bad in ledger.rejected] == [(4, "")]
    with pytest.raises(InputError, match="T1, T2"):
        find_title(ledger, "Salt Road")


def test_an_id_that_lost_its_zeros_is_the_same_title_only_under_the_same_name():
    rows = [("Tin", "007"), ("Tin", "7"), ("Tin", ""), ("Low Tide", "7")]
    ledger = read(table(*({"title": title, "title_id": title_id} for title, title_id in rows)))
    assert [row.title_key for row in ledger.rows] == ["id 007", "id 007", "id 007", "id 7"]


def test_marking_titles_as_owned():
    data = table({"direction": "in"}, {"title": "Low Tide"}, {"title": "Tin", "wholly_owned": "yes"})
    assert read(data).owned == {"tin"}
    assert read(data, owned=["low tide"]).owned == read(data, assume_owned=True).owned == {"tin", "lowtide"}
    with pytest.raises(InputError, match='Did you mean "Low Tide"'):
        read(data, owned=["Low Tied"])
