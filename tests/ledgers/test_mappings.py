import json

import pytest

from rightsdesk.desk.mappings import forget_columns, load_mappings, remember_columns, remember_labels
from rightsdesk.desk.upload import preview
from rightsdesk.formats.ledger.files import UnknownColumns
from rightsdesk.rights.errors import InputError
from tests.ledgers.samples import grants, read, table

GERMAN = "Stand August\nWerk;Gebiet;Type;Notiz\nSalt Road;Peru;SVOD;gut\n"
LAYOUT = {"Werk": "title", "Gebiet": "territory", "Type": "platform", "Notiz": ""}


def test_mapped_columns_apply_to_that_layout_until_forgotten():
    with pytest.raises(UnknownColumns, match="Werk, Gebiet"):
        read(GERMAN)
    remember_columns(LAYOUT)
    assert read(GERMAN).rows[0].grant.fields == ("", "Peru", "SVOD", "")
    assert read(table({"Type": "Feature"})).rows[0].grant.platform == "SVOD"
    forget_columns()
    with pytest.raises(UnknownColumns):
        read(GERMAN)


@pytest.mark.parametrize(("change", "message"), [({"Notiz": "title"}, "same column"), ({"Werk": ""}, "title")])
def test_a_layout_that_cannot_work_is_not_remembered(change, message):
    with pytest.raises(InputError, match=message):
        remember_columns(LAYOUT | change)
    assert not load_mappings().layouts


def test_a_label_is_replaced_only_where_it_stands_whole():
    remember_labels("territory", {"Korea": "South Korea", "Hex & Co": "France, Monaco"})
    ledger = read(table({"territory": "KOREA, North Korea"}, {"territory": "Europe excluding hex and co"}))
    assert [g.territory for g in grants(ledger)] == ["South Korea, North Korea", "Europe excluding France, Monaco"]
    assert len(ledger.assumptions) == 2


def test_a_contracts_own_label_is_left_to_the_contract():
    remember_labels("territory", {"Zone 1": "Peru"})
    ledger = read(table({"territory": "Zone 1", "clauses": '1.1 "Zone 1" means Chile.'}, {"territory": "Zone 1"}))
    assert [grant.territory for grant in grants(ledger)] == ["Zone 1", "Peru"]


def test_unknown_labels_come_with_suggestions_and_can_be_mapped(desk):
    defined = {"territory": "Zone 1", "clauses": "CLAUSE: DEFINITION 1.1 GRANT A TERRITORY Zone 1 = Peru"}
    data = table({"territory": "Germny, Peru"}, {"territory": "Germny"}, {"status": "Papered"}, defined)
    unknown = preview(desk, read(data)).unknown
    assert unknown == [("status", "Papered", 1, ()), ("territory", "Germny", 2, ("Germany",))]
    remember_labels("territory", {"Germny": "Germany"})
    remember_labels("status", {"Papered": "Signed"})
    assert (preview(desk, read(data)).unknown, len(read(data).rows)) == ([], 4)
    remember_labels("status", {"papered": ""})
    assert len(read(data).rejected) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [("{", "can't be read"), ('{"format": 2}', "newer"), ('{"format": 1, "columns": [{"A": "b"}]}', "not a file of")],
)
def test_a_bad_file_of_mappings_is_named_and_kept(content, message, home):
    remember_columns(LAYOUT)
    path = home / "mappings.json"
    assert json.loads(path.read_text())["format"] == 1
    path.write_text(content)
    with pytest.raises(InputError, match=f"mappings.json.*{message}"):
        remember_labels("status", {"a": "void"})
    assert path.read_text() == content
