"""The sweep and avails as files: in full for the lawyer, and the free slices alone for a buyer."""

from collections.abc import Mapping, Sequence

from rightsdesk.catalogue.findings import Sweep
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Avails
from rightsdesk.catalogue.tables import NO_END, Record, avails_tables, sweep_tables
from rightsdesk.formats.tables import Table, to_bytes
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.vocabulary import Vocabulary

_FOR_A_BUYER = ("Title", "Content", "Territory", "Platform", "Languages", "From", "To", "Exclusivity", "As of")


def sweep_export(result: Sweep, vocabulary: Vocabulary, kind: str) -> bytes:
    return _in_full(sweep_tables(result, vocabulary), kind)


def avails_export(result: Avails, vocabulary: Vocabulary, kind: str) -> bytes:
    return _in_full(avails_tables(result, vocabulary), kind)


def buyer_export(result: Avails, vocabulary: Vocabulary, kind: str) -> bytes:
    """Each column is named here, so that nothing added to the lawyer's tables can reach a buyer."""
    namer = Namer(vocabulary)
    exclusivity = "Exclusive" if result.question.exclusive else "Non-exclusive"
    rows = (
        [
            piece.title,
            *map(namer.words(piece.box).__getitem__, _FOR_A_BUYER[1:5]),
            piece.first,
            NO_END if piece.last == OPEN_END else piece.last,
            exclusivity,
            result.as_of,
        ]
        for piece in result.free
    )
    return to_bytes([Table("Available", _FOR_A_BUYER, rows)], kind)


def _in_full(sheets: Mapping[str, Sequence[Record]], kind: str) -> bytes:
    tables = []
    for name, records in sheets.items():
        headers = list(dict.fromkeys(header for record in records for header in record))
        if records or kind == "xlsx":
            tables.append(Table(name, headers or ["None"], [list(map(record.get, headers)) for record in records]))
    return to_bytes(tables, kind)
