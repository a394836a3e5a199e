"""The ledger's columns, and the headers that people give them."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rightsdesk.rights.labels import label_key

Layout = Mapping[str, str]
"""Headers as printed, each with the column that it is, or "" for one that is only kept."""

# Where a table has two headers for one column, the one listed first wins.
_OTHER_NAMES = {
    "grant_id": "grant reference, grant ref, grant no, grant number, grant, licence id, licence ref, "
    "licence reference, licence no, licence number, right id, rights id, row id, id, reference, ref",
    "deal_id": "deal reference, deal ref, deal no, deal number, contract id, contract reference, contract ref, "
    "contract no, contract number, agreement id, agreement no, agreement number, deal, contract",
    "title": "title name, film title, programme title, series title, content title, film, movie, picture, programme, "
    "programme name, show, work, property, asset, asset name",
    "title_id": "title reference, title ref, title code, title no, title number, film id, programme id, work id",
    "content": "season episodes, seasons episodes, season episode, season and episodes, content scope",
    "season": "seasons, season no, season number",
    "episodes": "episode, episode no, episode number, episode numbers",
    "licensee": "licensee name, counterparty, counterparty name, other party, buyer, customer, client, partner, "
    "broadcaster, distributor, party",
    "direction": "in out, rights in out, rights direction, deal direction",
    "status": "grant status, deal status, contract status, licence status",
    "offer_expires": "offer expiry, offer expiry date, offer expiration, offer valid until, offer ends",
    "parent_grant": "parent grant id, parent id, parent, sublicence of",
    "territory": "territories, licenced territory, licenced territories, country, countries, region, regions, "
    "market, markets",
    "territory_excluded": "territories excluded, excluded territories, excluded territory, territory exclusion, "
    "territory exclusions, excluded countries",
    "platform": "platforms, media, medium, media type, media rights, rights, right, rights granted, licenced rights, "
    "rights type, right type, exploitation, business model",
    "languages": "language, licenced languages, licenced language, authorised languages, authorized languages, "
    "allowed languages, language rights, lang",
    "start": "start date, licence start, licence start date, window start, window start date, term start, "
    "term start date, rights start, rights start date, starts, date from, from date, valid from, from, begin, "
    "begin date, commencement, commencement date, lsd",
    "end": "end date, licence end, licence end date, window end, window end date, term end, term end date, rights end, "
    "rights end date, ends, date to, to date, valid to, valid until, to, until, expiry, expiry date, expires, "
    "expiration, expiration date, led",
    "window": "licence window, licence period, licence term, period, term",
    "exclusivity": "exclusive, is exclusive, exclusive y n, exclusive non exclusive, exclusivity type, excl",
    "exclusivity_clause": "exclusivity clause ref, exclusivity ref",
    "signed": "signed date, date signed, signed on, signing date, signature date, execution date, contract date, "
    "agreement date, deal date",
    "fee": "licence fee, total fee, fee amount, deal value, contract value, amount, price, value",
    "currency": "fee currency, currency code, ccy, cur",
    "holdback_days": "holdback in days, holdback period, holdback, holdback weeks, holdback months",
    "holdback_clause": "holdback clause ref, holdback ref",
    "clauses": "clause, clause text, clause extracts, contract clauses, contract text, contract wording",
    "wholly_owned": "",
    "rejected_because": "",
}
COLUMNS = tuple(_OTHER_NAMES)
REQUIRED = ("territory", "platform", "languages", "start", "end", "exclusivity")
# These stand in for other columns, and are only kept in a table that has those.
STAND_INS = {"season": "content", "episodes": "content", "window": "start"}
_HINT = re.compile(r"\(.*?\)|\[.*?\]")


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    key = label_key(header[:200]).replace("license", "licence").replace("licencee", "licensee")
    return key.replace("programme", "program").replace(" ", "")


_BY_KEY = {
    header_key(name): (rank, column)
    for column, names in _OTHER_NAMES.items()
    for rank, name in enumerate([column, *filter(None, names.split(", "))])
}


def _known(header: str) -> tuple[int, str] | None:
    """How good a match it is (less is better) and the column. A hint such as "(DD/MM/YYYY)" is passed over."""
    if found := _BY_KEY.get(header_key(header)):
        return found
    if re.search(
        r"exclu[ds]|excl\b|month|week|year|000|\b[km]\b", " ".join(_HINT.findall(header[:200])), re.IGNORECASE
    ):
        return None  # "Territory (excluded)" and "Fee (000s)" are other things
    found = _BY_KEY.get(header_key(_HINT.sub("", header[:200])))
    return (found[0] + 100, found[1]) if found else None


def match_columns(headers: Sequence[str], layouts: Sequence[Layout] = ()) -> list[str]:
    """The column that each header is, or "". Equal claims to one column all stand, for the caller to refuse."""
    chosen = _remembered(headers, layouts)
    claims = [
        (-1, chosen[header_key(header)]) if header_key(header) in chosen else _known(header) or (0, "")
        for header in headers
    ]
    best = {column: rank for rank, column in sorted(claims, reverse=True)}
    return [
        column if (rank == best[column] or column == "clauses") and STAND_INS.get(column) not in best else ""
        for rank, column in claims
    ]


def is_ledger_header(columns: Sequence[str]) -> bool:
    return bool({"title", "title_id"} & set(columns)) and len({*REQUIRED, "licensee", "window"} & set(columns)) >= 2


def _remembered(headers: Sequence[str], layouts: Sequence[Layout]) -> dict[str, str]:
    """The latest layout whose mapped headers are all here. "Type" may mean something else in another export."""
    present = set(map(header_key, headers)) if layouts else set()
    for layout in reversed(layouts):
        if all(header_key(header) in present for header, column in layout.items() if column):
            return {header_key(header): column for header, column in layout.items()}
    return {}
