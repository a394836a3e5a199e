from datetime import date

import pytest

from rightsdesk.desk.ledgers import read_files
from rightsdesk.desk.understood import Understanding
from rightsdesk.rights.days import OPEN_END
from tests.ledgers.samples import grants, read, workbook

AVAIL = {
    "ALID": "//e.g. 1",
    "Territory": "US",
    "WorkType": "Movie",
    "EntryType": "Full Extract",
    "TitleInternalAlias": "Salt Road, The",
    "TitleDisplayUnlimited": "La Route du sel",
    "LicenseType": "EST",
    "Start": "2027-01-01T00:00:00",
    "End": date(2027, 6, 30),
}
XML = """<?xml version="1.0" encoding="ISO-8859-1"?>
<a:AvailList xmlns:a="http://www.movielabs.com/schema/avails/v2.5/avails" xmlns:md="urn:md">
 <a:Avail><a:ALID>1</a:ALID><a:Disposition><a:EntryType>Create</a:EntryType></a:Disposition>
  <a:Asset><a:WorkType>Episode</a:WorkType><a:EpisodeMetadata><a:TitleInternalAlias>Pilot</a:TitleInternalAlias>
   <a:EpisodeNumber><md:Number>3</md:Number></a:EpisodeNumber>
   <a:SeasonMetadata><a:SeasonNumber><md:Number>2</md:Number></a:SeasonNumber>
    <a:SeriesMetadata><a:SeriesTitleInternalAlias>Été</a:SeriesTitleInternalAlias></a:SeriesMetadata>
   </a:SeasonMetadata></a:EpisodeMetadata></a:Asset>
  <a:Transaction><a:Licensee><md:DisplayName>Fenwick</md:DisplayName></a:Licensee><a:LicenseType>VOD</a:LicenseType>
   <a:Territory><md:country>ZZ</md:country></a:Territory>
   <a:TerritoryExcluded><md:country>US</md:country></a:TerritoryExcluded>
   <a:TerritoryExcluded><md:country>CA</md:country></a:TerritoryExcluded>
   <a:Start>2027-01-01T00:00:00-08:00</a:Start><a:EndCondition>Open</a:EndCondition>
   <a:AllowedLanguage>fr</a:AllowedLanguage><a:HoldbackLanguage asset="audio">fr</a:HoldbackLanguage>
   <a:Term termName="Exclusive"><a:Boolean>true</a:Boolean></a:Term></a:Transaction></a:Avail>
 <a:Avail><a:ALID>2</a:ALID><a:Disposition><a:EntryType>Full Delete</a:EntryType></a:Disposition></a:Avail>
</a:AvailList>"""


def sheet(*changes):
    rows = [AVAIL | change for change in changes]
    names = list(dict.fromkeys(name for row in rows for name in row))
    top = [["Avail"] * len(names), names, ["1.8", *["//REQ"] * (len(names) - 1)]]
    return workbook({"Movies": [*top, *(list(map(row.get, names)) for row in rows)], "Dictionary": [["Start"]]})


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({}, {"title": "Salt Road, The", "languages": ["ALL"], "end": "2027-06-30", "missing": ["exclusivity"]}),
        ({"LicenseType": "VOD"}, {"platforms": ["TVOD"]}),
        ({"LicenseType": "POEST"}, {"platforms": ["EST"]}),
        (
            {"Territory": "ZZ", "TerritoryExclusion": "US, CA"},
            {"territories": ["WORLD"], "territories_excluded": ["CA", "US"]},
        ),
        ({"Territory": "NA,NO"}, {"territories": ["NA", "NO"]}),
        ({"End": "Open", "Exclusive": "T"}, {"end": None, "exclusivity": "EXCLUSIVE", "missing": []}),
        ({"Start": "Open", "End": "ESTStart", "Exclusive": 0}, {"missing": ["start", "end"]}),
        ({"AllowedLanguages": "en, fr"}, {"languages": ["en", "fr"]}),
        ({"AllowedLanguages": "es:subdub|fr:sub"}, {"languages": ["es:dubbed", "es:subtitled", "fr:subtitled"]}),
        ({"HoldbackLanguage": "fr:dub"}, {"languages": ["ALL"], "languages_excluded": ["fr:dubbed"], "clauses": []}),
        ({"HoldbackExclusionLanguage": "de", "AssetLanguage": "en"}, {"languages": ["de"]}),
        (
            {"WorkType": "Episode", "SeriesTitleInternalAlias": "Tin", "SeasonNumber": 1, "EpisodeNumber": 4},
            {"title": "Tin", "content": "Season 1, episode 4"},
        ),
        (
            {"WorkType": "Volume", "SeasonNumber": 1, "VolumeFirstEpisodeNumber": 4, "VolumeNumberOfEpisodes": 3},
            {"content": "Season 1, episodes 4-6"},
        ),
    ],
)
def test_a_spreadsheet_row(cells, expected, desk):
    (grant,) = Understanding(desk, read(sheet(cells), "any.name")).grants_json()
    assert {key: grant[key] for key in expected} == expected


def test_every_row_is_accounted_for():
    ledger = read(sheet({}, {}, {"EntryType": "Full Delete"}, {"Territory": "// a remark"}, {"End": "2027-02-31"}))
    assert [row.number for row in ledger.rows] == [4, 5]
    assert [row[:2] for row in ledger.ignored] == [(6, "Full Delete"), (7, "A comment row")]
    assert [bad.number for bad in ledger.rejected] == [8]


def test_unnamed_rows_are_one_licensee_in_each_file():
    first, second, third = grants(read_files([("a.xlsx", sheet({}, {})), ("a.xlsx", sheet({}))]))
    assert first.licensee == second.licensee != third.licensee


def test_assumed_exclusivity_fills_only_blanks():
    ledger = read(sheet({"Exclusive": True}, {}), defaults={"exclusivity": "non-exclusive"})
    assert [grant.exclusive for grant in grants(ledger)] == [True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "latin-1"])
def test_xml(encoding):
    ledger = read(XML.encode(encoding))
    (grant,) = grants(ledger)
    assert (grant.title, grant.licensee, grant.exclusive) == ("Été", "Fenwick", True)
    assert grant.fields == ("Season 2, episode 3", "Worldwide excluding US, CA", "TVOD", "fr excluding fr (dubbed)")
    assert (grant.start, grant.end) == (date(2027, 1, 1), OPEN_END)
    assert [row[:2] for row in ledger.ignored] == [(2, "Full Delete")]
