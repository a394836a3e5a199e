import io
import zipfile
from datetime import date

import pytest

from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.question import Question
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.buyer import buyer_ema
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.exports import avails_export, buyer_export, sweep_export
from tests.ledgers.samples import cells_of, grants, read, table

AS_OF = date(2026, 8, 25)
YEAR = {"start": "2027-01-01", "end": "2027-12-31"}
SECRETS = ["Fenwick", "Greyling", "Suitor", "987654", "HOLDBACK", "44.2", "GRANT-", "Doubtful", "Broken"]
CONFIDENTIAL = table(
    {"grant_id": "GRANT-1", "fee": "USD 987654", "holdback_days": "30", "holdback_clause": "44.2", "end": "2027-06-30"},
    {"grant_id": "GRANT-2", "licensee": "Greyling", "start": "2027-07-15", "end": "2027-08-31"},
    {"grant_id": "GRANT-3", "licensee": "Suitor", "status": "offer", "start": "2027-10-01"},
    {"grant_id": "GRANT-4", "title": "Doubtful", "start": "TBD", "end": "TBD"},
    {"grant_id": "GRANT-5", "title": "Broken", "end": "2027-02-31"},
    {"grant_id": "GRANT-6", "title": "=1+1", "territory": "Peru"},
)


def ask(desk, ledger, territory="France", platform="SVOD", **more):
    question = Question(territory, platform, date(2027, 1, 1), date(2027, 12, 31), exclusive=True, **more)
    return avails(open_catalogue(desk, ledger), question, AS_OF)


def everything_in(data):
    """Every part of a workbook, not just the cells that show."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data.decode()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_lawyer_gets_everything(kind, desk):
    ledger = read(CONFIDENTIAL)
    swept = everything_in(sweep_export(sweep(open_catalogue(desk, ledger), AS_OF), desk.vocabulary, kind))
    asked = everything_in(avails_export(ask(desk, ledger), desk.vocabulary, kind))
    assert [secret for secret in SECRETS if secret not in swept + asked] == []
    assert "987654" in swept and "Suitor" in asked
    assert "<f>" not in asked and '"=1+1' not in asked


@pytest.mark.parametrize("kind", ["csv", "xlsx", "ema"])
def test_a_buyer_gets_no_licensee_fee_clause_or_offer_and_nothing_in_review(kind, desk):
    ledger = read(CONFIDENTIAL)
    result = ask(desk, ledger)
    data = (
        buyer_ema(result, desk.vocabulary, ledger).data
        if kind == "ema"
        else buyer_export(result, desk.vocabulary, kind)
    )
    text = everything_in(data)
    assert [secret for secret in SECRETS if secret in text] == []
    assert "<f>" not in text and '"=1+1' not in text
    assert {(grant.title, str(grant.start), str(grant.end)) for grant in grants(read(data))} == {
        ("Salt Road", "2027-01-01", "2027-01-24"),
        ("Salt Road", "2027-09-01", "2027-12-31"),
        ("=1+1", "2027-01-01", "2027-12-31"),
    }


@pytest.mark.parametrize(
    ("sold", "asked", "fields", "left_out"),
    [
        ({}, {"territory": "Worldwide"}, [("", "Worldwide excluding FR", "SVOD", "All languages")], ""),
        ({"territory": "Quebec"}, {"territory": "Canada"}, [("", "CA excluding CA-QC", "SVOD", "All languages")], ""),
        ({}, {"platform": "TVOD, Pay TV"}, [("", "FR", "TVOD", "All languages")], "Other platforms"),
        ({"languages": "French (dubbed)"}, {}, [("", "FR", "SVOD", "All languages excluding fr (dubbed)")], ""),
        ({"languages": "French (dubbed)"}, {"languages": "French"}, [("", "FR", "SVOD", "fr (subtitled)")], "Language"),
        ({"languages": "All languages (dubbed)"}, {}, [], "Language"),
        ({"content": "Season 1"}, {"content": "Seasons 1-2"}, [("Season 2", "FR", "SVOD", "All languages")], ""),
        ({"content": "Season 1, episode 1"}, {}, [], "series"),
        (
            {"content": "Season 1, episode 1"},
            {"content": "Season 1, episodes 1-2"},
            [("Season 1, episode 2", "FR", "SVOD", "All languages")],
            "",
        ),
    ],
)
def test_an_ema_file_never_offers_more_than_is_free(sold, asked, fields, left_out, desk):
    ledger = read(table(YEAR | sold))
    export = buyer_ema(ask(desk, ledger, **asked), desk.vocabulary, ledger)
    assert [grant.fields for grant in grants(read(export.data))] == fields
    assert [left_out in why for why in export.left_out] == [True] * bool(left_out)


def test_an_ema_sheet_has_the_three_header_rows(desk):
    ledger = read(table({"territory": "Peru"}))
    export = buyer_ema(ask(desk, ledger, licensee="Lumora"), desk.vocabulary, ledger)
    group, name, comment, value = (row[1] for row in cells_of(export.data)["Movies"])
    assert (group, name, comment, value) == ("Avail", "Licensee", "//Opt", "Lumora")
