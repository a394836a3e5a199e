"""EMA Avails XML, 2.3 to 2.5. Each transaction is a row, numbered from 1."""

import io
import re
from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from rightsdesk.formats.ema.avails import TITLES, Avail
from rightsdesk.formats.ledger.limits import MOST_ROWS
from rightsdesk.rights.errors import InputError

_OF_THE_ASSET = (
    *TITLES,
    "WorkType",
    "SeasonNumber",
    "EpisodeNumber",
    "VolumeFirstEpisodeNumber",
    "VolumeNumberOfEpisodes",
)
_OF_THE_TRANSACTION = ("LicenseType", "FormatProfile", "ContractID", "StartLag", "EndLag", "WindowDuration")


def avails_in_xml(name: str, text: str) -> Iterator[Avail]:
    numbers = count(1)
    # The text is decoded already, whatever its declaration says.
    data = re.sub(r"\A\s*<\?xml[^>]*>", lambda match: "\n" * match[0].count("\n"), text).encode(errors="replace")
    root = None
    try:
        for event, element in iterparse(io.BytesIO(data), events=("start", "end")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                root = element if root is None else root
                if root.tag not in ("AvailList", "Avail"):
                    raise InputError(f"{name} is XML or HTML, but not EMA Avails: it doesn't begin with an AvailList.")
            elif element.tag == "Avail":
                for values, ignored in _transactions(element):
                    if (number := next(numbers)) > MOST_ROWS:
                        raise InputError(f"{name} is too large: the desk reads up to {MOST_ROWS:,} rows from a file.")
                    yield Avail(number, {key: value for key, value in values.items() if value}, ignored)
                element.clear()
    except DefusedXmlException:
        raise InputError(f"{name} has XML entity declarations, which no EMA file needs. It was not read.") from None
    except ParseError as error:
        raise InputError(f"{name} is damaged XML: {error}.") from None


def _transactions(avail: Element) -> Iterator[tuple[dict[str, str], str]]:
    shared = {
        "ALID": _text(avail.find("ALID")),
        "EntryType": _text(avail.find("Disposition/EntryType")),
        "DisplayName": _party(avail.find("Licensor")),
        "BundledALIDs": ", ".join(map(_text, avail.iter("BundledALID"))),
    }
    transactions = avail.findall("Transaction")
    if not transactions:
        deleted = shared["EntryType"].casefold().endswith("delete")
        yield shared, "" if deleted else f"The avail {shared['ALID']} has no transaction"
    # A transaction sells each of the avail's assets.
    for asset in avail.findall("Asset") or [Element("Asset")]:
        about = {key: _text(next(asset.iter(key), None)) for key in _OF_THE_ASSET}
        for transaction in transactions:
            licensee = _party(transaction.find("Licensee")) or _party(avail.find("Licensee"))
            yield shared | about | _terms(transaction) | {"Licensee": licensee}, ""


def _terms(transaction: Element) -> dict[str, str]:
    terms = transaction.findall("Term")
    return {
        **{key: _text(transaction.find(key)) for key in _OF_THE_TRANSACTION},
        "AvailID": transaction.get("TransactionID", ""),
        "Territory": _countries(transaction, "Territory"),
        "TerritoryExclusion": _countries(transaction, "TerritoryExcluded"),
        "Start": _text(transaction.find("Start")) or _text(transaction.find("StartCondition")),
        "End": _text(transaction.find("End")) or _text(transaction.find("EndCondition")),
        "AllowedLanguages": _languages(transaction, "AllowedLanguage"),
        "HoldbackLanguage": _languages(transaction, "HoldbackLanguage"),
        "Exclusive": next((_text(term) for term in terms if term.get("termName", "").casefold() == "exclusive"), ""),
    }


def _text(element: Element | None) -> str:
    """Its first piece of text, however deep: a number sits inside <md:Number>."""
    return "" if element is None else next(filter(None, map(str.strip, element.itertext())), "")


def _party(element: Element | None) -> str:
    return "" if element is None else _text(element.find("DisplayName")) or _text(element)


def _countries(transaction: Element, tag: str) -> str:
    return ", ".join(code for found in transaction.findall(tag) for code in map(str.strip, found.itertext()) if code)


def _languages(transaction: Element, tag: str) -> str:
    return ",".join(f"{_text(found)}:{found.get('asset', '')}".strip(":") for found in transaction.findall(tag))
