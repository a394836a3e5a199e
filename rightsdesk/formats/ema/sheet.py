"""EMA Avails spreadsheets, 1.6 to 1.9."""

from collections.abc import Iterator, Sequence

from rightsdesk.formats.ema.avails import TITLES, Avail
from rightsdesk.formats.ledger.grid import Grid

_ALWAYS = ("Territory", "LicenseType", "Start", "End")
_OTHERS = (
    "Licensee TerritoryExclusion WorkType EntryType Exclusive ContractID ALID BundledALIDs AllowedLanguages "
    "HoldbackLanguage HoldbackExclusionLanguage SeasonNumber EpisodeNumber VolumeFirstEpisodeNumber "
    "VolumeNumberOfEpisodes"
)
_OF_A_SALE = {*_ALWAYS, *TITLES, "EntryType"}
_NAMES = {name.casefold(): name for name in (*_ALWAYS, *TITLES, *_OTHERS.split())}


def is_ema_header(row: Sequence[str]) -> bool:
    names = set(map(_name, row))
    return names >= set(_ALWAYS) and bool(names.intersection(TITLES) or names >= {"ALID", "WorkType"})


def avails_in_grid(grid: Grid) -> Iterator[Avail]:
    columns = [column for column in grid.columns if any(column.distinct)]
    names = [_name(column.header) for column in columns]
    for at, cells in enumerate(zip(*(column.cells for column in columns), strict=True)):
        values = {name: value for name, cell in zip(names, cells, strict=True) if cell and (value := cell.strip())}
        # Real rows may have "//" in an id, so only the territory tells. 1.8 has a row with nothing but its version.
        is_comment = values.get("Territory", "").startswith("//") or values.keys().isdisjoint(_OF_A_SALE)
        # The two comment rows that a template has under its column names are part of its header.
        if values and not (is_comment and at < 2):
            yield Avail(grid.numbers[at], values, "A comment row" * is_comment, grid.misshapen.get(at, ""))


def _name(header: str) -> str:
    return _NAMES.get("".join(header.casefold().split()), header)
