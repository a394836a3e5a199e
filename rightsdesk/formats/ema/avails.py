"""What an avail means as a sale. Spreadsheets and XML both arrive here under the spreadsheet's column names."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rightsdesk.formats.ledger.cells import less, parse_labels
from rightsdesk.formats.ledger.draft import Draft, draft_of_records
from rightsdesk.formats.ledger.parsing import say_rows
from rightsdesk.rights.ledger import Ignored

_PLATFORMS = {"VOD": "TVOD", "POEST": "EST"}
_BOOLEANS = {"T": "TRUE", "F": "FALSE"}
# The internal alias comes first, since the display title changes with the territory.
TITLES = (
    "SeriesTitleInternalAlias",
    "SeriesTitleDisplayUnlimited",
    "TitleInternalAlias",
    "TitleDisplayUnlimited",
    "SeasonTitleInternalAlias",
    "EpisodeTitleInternalAlias",
)
_READ = {"Licensee", "Territory", "TerritoryExclusion", "Exclusive", "ContractID", "AllowedLanguages", "Start", "End"}
_VERSIONS = {"sub": "subtitled", "subtitle": "subtitled", "dub": "dubbed", "audio": "dubbed"}


class Avail(NamedTuple):
    number: int
    values: Mapping[str, str]
    """Those that aren't blank."""
    ignored: str = ""
    misshapen: str = ""


def draft_of_avails(source: str, avails: Iterable[Avail], sheet: str = "") -> Draft:
    place = f'The sheet "{sheet}" of {source}' if sheet else source
    sales, ignored = [], []
    for avail in avails:
        entry = avail.values.get("EntryType", "")
        if reason := avail.ignored or (entry if entry.casefold().endswith("delete") else ""):
            ignored.append(Ignored(avail.number, reason, source))
        else:
            sales.append(avail)
    unnamed = f"Unnamed licensee of {source}"
    draft = draft_of_records(source, [_sale(sale.values, unnamed) for sale in sales], [sale.number for sale in sales])
    draft.ignored, draft.id_prefix = ignored, "EMA"
    draft.misshapen = {at: sale.misshapen for at, sale in enumerate(sales) if sale.misshapen}
    notes = {
        "no Licensee, and all such rows count as one licensee": lambda values: "Licensee" not in values,
        "a collection or bundle, which is checked as a title of its own and not against the titles in it": _is_bundle,
        "a volume that doesn't say which episodes it has, and counts as its whole season": _is_vague_volume,
    }
    for note, applies in notes.items():
        if count := sum(applies(sale.values) for sale in sales):
            draft.assumptions.append(f"{place} has {say_rows(count)} with {note}.")
    return draft


def _sale(values: Mapping[str, str], unnamed: str) -> dict[str, str]:
    get = values.get
    start, end = get("Start", ""), get("End", "")
    record = {
        "title": next(filter(None, map(get, TITLES)), "") or get("ALID", ""),
        "content": _content(values),
        "licensee": get("Licensee", unnamed),
        "deal_id": get("ContractID", ""),
        "territory": territory_of(values),
        "platform": _PLATFORMS.get(get("LicenseType", "").upper(), get("LicenseType", "")),
        "languages": languages_of(values),
        "start": "TBD" if _is_word(start) else start,
        "end": "TBD" if _is_word(end) and end.casefold() != "open" else end,
        "exclusivity": _BOOLEANS.get(get("Exclusive", "").upper(), get("Exclusive", "")),
    }
    words = {name for name in ("Start", "End") if record[name.lower()] == "TBD"}
    return record | {f"EMA {name}": value for name, value in values.items() if name not in _READ or name in words}


def territory_of(values: Mapping[str, str]) -> str:
    whole = parse_labels(re.sub(r"\bZZ\b", "Worldwide", values.get("Territory", ""), flags=re.IGNORECASE))
    return less(whole, parse_labels(values.get("TerritoryExclusion", "")))


def languages_of(values: Mapping[str, str]) -> str:
    """Version 1.6 calls the allowed languages those that are excluded from the holdback."""
    allowed = _languages(values.get("AllowedLanguages") or values.get("HoldbackExclusionLanguage", ""))
    return less(allowed or "All languages", _languages(values.get("HoldbackLanguage", "")))


def _is_word(cell: str) -> bool:
    return bool(cell) and not re.search(r"\d\d", cell)


def _languages(cell: str) -> str:
    """ "es:subdub|fr:sub" becomes "es (subtitled), es (dubbed), fr (subtitled)"."""
    labels = []
    for item in filter(None, map(str.strip, re.split(r"[,|;]", cell))):
        tag, _, version = (part.strip() for part in item.partition(":"))
        tag = "Odia" if tag.casefold() == "or" else tag  # in a list, its tag would read as a joiner
        versions = ("sub", "dub") if version.casefold() == "subdub" else (version.casefold(),)
        labels += [f"{tag} ({_VERSIONS[v]})" if v in _VERSIONS else f"{tag} {v}".strip() for v in versions]
    return ", ".join(labels)


def _content(values: Mapping[str, str]) -> str:
    season, episode = values.get("SeasonNumber"), values.get("EpisodeNumber")
    kind = values.get("WorkType", "").casefold()
    if kind == "supplemental":
        return f"Supplemental {values.get('ALID', '')}".strip() if values.keys() & TITLES[:2] else ""
    episodes = f"episode {episode}" if episode and kind not in ("season", "volume") else ""
    if kind == "volume" and (span := _volume_episodes(values)):
        episodes = f"episodes {span}"
    return ", ".join(filter(None, (season and f"Season {season}", episodes)))


def _volume_episodes(values: Mapping[str, str]) -> str:
    first, count = values.get("VolumeFirstEpisodeNumber", ""), values.get("VolumeNumberOfEpisodes", "")
    if re.fullmatch(r"\d{1,4} [1-9]\d{0,3}", f"{first} {count}", re.ASCII):
        return f"{first}-{int(first) + int(count) - 1}"
    return ""


def _is_vague_volume(values: Mapping[str, str]) -> bool:
    return values.get("WorkType", "").casefold() == "volume" and not _volume_episodes(values)


def _is_bundle(values: Mapping[str, str]) -> bool:
    kind = values.get("WorkType", "").casefold()
    return kind == "collection" or (kind == "movie" and bool(values.keys() & {"BundledALIDs", "BundleALIDs"}))
