"""Avails as an EMA spreadsheet, with the column names of version 1.8."""

from collections.abc import Mapping, Sequence

from rightsdesk.formats.tables import Table, to_xlsx

# Each column's group, its name, and whether EMA requires it. The seller fills in licensor, format and price.
_OPENING = (
    ("Avail", "DisplayName", True),
    ("Avail", "Licensee", False),
    ("AvailTrans", "Territory", True),
    ("AvailTrans", "TerritoryExclusion", False),
    ("AvailAsset", "WorkType", True),
    ("Disposition", "EntryType", True),
)
_MOVIE = (("AvailMetadata", "TitleInternalAlias", True), ("AvailMetadata", "TitleDisplayUnlimited", False))
_TV = (
    ("AvailMetadata", "SeriesTitleInternalAlias", True),
    ("AvailMetadata", "SeriesTitleDisplayUnlimited", False),
    ("AvailMetadata", "SeasonNumber", True),
    ("AvailMetadata", "EpisodeNumber", False),
)
_CLOSING = (
    ("Avail", "ALID", True),
    ("AvailTrans", "LicenseType", True),
    ("AvailTrans", "FormatProfile", True),
    ("AvailTrans", "Start", True),
    ("AvailTrans", "End", True),
    ("AvailTrans", "PriceType", True),
    ("AvailTrans", "PriceValue", True),
    ("AvailTrans", "PriceCurrency", False),
    ("AvailTrans", "Exclusive", False),
    ("AvailTrans", "HoldbackLanguage", False),
    ("AvailTrans", "AllowedLanguages", False),
)


def write_avails(avails: Sequence[Mapping[str, str]]) -> bytes:
    """Each avail gives its cells by column name. Films and TV have a sheet each."""
    movies = [avail for avail in avails if avail["WorkType"] == "Movie"]
    shows = [avail for avail in avails if avail["WorkType"] != "Movie"]
    sheets = [_sheet("Movies", _MOVIE, movies)] if movies or not shows else []
    return to_xlsx(sheets + ([_sheet("TV", _TV, shows)] if shows else []))


def _sheet(name: str, own: Sequence[tuple[str, str, bool]], avails: Sequence[Mapping[str, str]]) -> Table:
    groups, names, required = zip(*_OPENING, *own, *_CLOSING, strict=True)
    comments = ["1.8", *("//REQ" if needed else "//Opt" for needed in required[1:])]
    return Table(name, groups, [names, comments, *([avail.get(column) for column in names] for avail in avails)])
