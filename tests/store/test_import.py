import json
from datetime import date

import pytest

from rightsdesk.cli.main import main
from rightsdesk.desk.editing import versions_of
from rightsdesk.desk.importing import Choices, ImportStoppedError, import_ledger, preview_import
from rightsdesk.desk.stored import stored_ledger, stored_stamp
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.ledger import Rejected, Row
from rightsdesk.store.records import StaleError
from tests.store.shelf import G1, G2, amend, as_csv, contents, findings, ledger_of, put, sale, stored

BAD = sale("G3", title="Tern", end="31 Feb 2027")
EVERY_COLUMN = [
    sale("In", direction="in", title_id="T-1", territory="Worldwide excluding US", end="open", signed="2026-01-02"),
    sale("007", title_id="T-1", deal_id="D", content="Season 2", fee="1250.50", currency="EUR", holdback_days="60"),
    sale("Sub", title_id="T-1", parent_grant="007", exclusivity="non-exclusive", exclusivity_clause="3.1", fee="0"),
    sale("'; DROP TABLE audit; --", title="1917", licensee="=Ærø 株式会社", status="offer", offer_expires="2027-01-01"),
    sale("V", title="1917", status="void", languages="", Notes="50% up front", clauses="4.2 (Holdback) One.\n5 Two."),
]


def test_what_is_imported_comes_back_the_same(store):
    put(*EVERY_COLUMN)
    assert stored_ledger().rows == ledger_of(*EVERY_COLUMN).rows


def test_the_same_file_twice_changes_nothing_even_under_another_name(store):
    put(G1, G2, BAD, keep_rejected=True)
    before = contents()
    assert put(G1, G2, BAD).unchanged == 2
    assert put(G2, G1 | {"fee": "5000.00"}, BAD, name="copy.csv").unchanged == 2
    assert contents() == before


def test_a_changed_row_keeps_its_place_and_its_earlier_version():
    put(G1, G2)
    stamp = stored_stamp()
    plan = put(G2, G1 | {"end": "2027-06-30"})
    assert plan.changed[0].differences == [("end", "2027-12-31", "2027-06-30")]
    assert [version.row.grant.end for version in versions_of("G1")] == [date(2027, 12, 31), date(2027, 6, 30)]
    assert [row.grant.reference for row in stored_ledger().rows] == ["G1", "G2"]
    assert stored_stamp() != stamp


def test_a_rejected_row_stops_the_import_or_is_kept_in_review_until_it_is_mended(store):
    with pytest.raises(ImportStoppedError, match=r"ledger\.csv, row 3, end"):
        put(G1, BAD)
    assert contents() == {}
    put(G1, BAD, keep_rejected=True)
    assert [(finding.title, finding.section) for finding in findings()] == [("Tern", "incomplete")]
    put(G2, name="other.csv")
    assert len(stored_ledger().rejected) == 1
    put(BAD | {"end": "28 Feb 2027"}, name="mended.csv")
    assert stored_ledger().rejected == ()


def test_an_old_copy_of_a_row_does_not_mend_its_rejected_update():
    put(G1)
    put(G1 | {"end": "31 Feb 2030"}, name="update.csv", keep_rejected=True)
    put(G1)
    assert len(stored_ledger().rejected) == 1


def test_a_correction_survives_imports_until_someone_chooses_to_overwrite_it(store):
    put(G1)
    amend("G1", territory="France, Belgium")
    assert put(G1).unchanged == 1
    assert len(put(G1 | {"fee": "6000"}).corrected) == 1
    assert stored("G1").grant.territory == "France, Belgium"
    put(G1 | {"fee": "6000"}, overwrite_corrections=True)
    assert (stored("G1").grant.territory, stored("G1").grant.fee) == ("France", 6000)
    assert contents()["audit"][-1].action == "Overwrote a correction"


def test_rows_that_the_file_has_lost_are_pointed_out_and_still_count():
    put(G1, G2, sale("G3"), sale("G4"))
    put(sale("X1", title="Tern"), name="other.csv")
    assert [row.grant.reference for row in put(G1, G2, sale("G3"), name="ledger v2.csv").missing] == ["G4"]
    assert put(G1, name="just one.csv").missing == []
    assert stored("G4").status == "signed"
    put(G1, G2, sale("G3"), void_missing=True)
    assert (stored("G4").status, stored("X1").status) == ("void", "signed")


def test_another_ledgers_g1_does_not_replace_the_stored_one_unasked():
    put(G1)
    other = sale("G1", title="Tern", licensee="Halcyon")
    with pytest.raises(ImportStoppedError, match="id of another stored deal"):
        put(other, name="other.csv")
    put(other, name="other.csv", replace_deals=True)
    assert stored("G1").grant.title == "Tern"


def test_files_with_and_without_title_ids_meet_by_name():
    put(G1 | {"title_id": "T-1"})
    put(G2 | {"title": "MARRAM  FOUNDRY"}, name="other.csv")
    assert [finding.section for finding in findings()] == ["conflict"]


def test_an_import_is_refused_if_the_catalogue_changed_after_its_preview(store):
    ledger = ledger_of(G1)
    plan = preview_import(ledger)
    put(G1 | {"fee": "9"})
    with pytest.raises(StaleError):
        import_ledger(ledger, "Ada", Choices(), plan.stamp)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_export_imports_again_unchanged_here_and_in_an_empty_store(kind, tmp_path, monkeypatch):
    (tmp_path / "in.csv").write_bytes(as_csv([*EVERY_COLUMN, BAD, sale("007", title="Tern")]))
    assert main(["import", str(tmp_path / "in.csv"), "--keep-rejected", "--owned", "1917"]) == 3
    amend("007", platform="AVOD")
    out, before, first = str(tmp_path / f"out.{kind}"), contents(), stored_ledger()
    assert main(["export", out]) == 0
    assert main(["import", out]) == 3
    assert contents() == before
    monkeypatch.setenv("RIGHTSDESK_HOME", str(tmp_path / "elsewhere"))
    main(["import", out, "--keep-rejected"])
    second = stored_ledger()
    assert [row._replace(source="") for row in second.rows] == [row._replace(source="") for row in first.rows]
    assert (second.owned, len(second.rejected)) == ({"1917"}, 2)


def test_the_commands_use_the_stored_catalogue_when_given_no_file(store, tmp_path, home, capsys):
    def run(*words):
        return main([*words, "--json"]), json.loads(capsys.readouterr().out or "null")

    (path := tmp_path / "ledger.csv").write_bytes(as_csv([G1, G2]))
    code, preview = run("import", str(path), "--dry-run")
    assert (code, preview["imported"], preview["added"]) == (0, False, ["G1", "G2"])
    assert run("sweep") == (2, None)
    assert not home.exists()
    assert run("import", str(path), "--by", "Ada")[1]["imported"]
    assert len(run("grants")[1]["grants"]) == 2
    assert run("sweep")[1]["conflicts"][0]["blocked_days"] == 31
    question = ["--territory", "France", "--platform", "SVOD", "--from", "2027-01-01", "--to", "2027-06-30"]
    assert run("avails", *question)[1]["available"] == "NONE"


def test_every_field_of_a_row_is_one_that_the_store_knows():
    """A field that is added to these needs a place in row_format.py, and a value in EVERY_COLUMN."""
    assert (len(Grant._fields), len(Row._fields), len(Clause._fields), len(Rejected._fields)) == (15, 11, 4, 8)
