"""Small ledgers, built as text or as workbooks."""

import io

import openpyxl

from rightsdesk.desk.ledgers import ReadOptions, read_files
from rightsdesk.formats.tables import Table, to_csv

SALE = {
    "grant_id": "G1",
    "title": "Salt Road",
    "licensee": "Fenwick",
    "territory": "France",
    "platform": "SVOD",
    "languages": "All languages",
    "start": "2027-01-25",
    "end": "2027-12-31",
    "exclusivity": "Exclusive",
}
HEADER = ",".join(SALE)


def line(**changes):
    return ",".join((SALE | changes).values())


def table(*changes):
    """One sale for each dict of changes, with the ids G1, G2 and so on."""
    rows = [SALE | {"grant_id": f"G{n}"} | change for n, change in enumerate(changes, 1)]
    headers = list(dict.fromkeys(header for row in rows for header in row))
    return to_csv(Table("", headers, [[row.get(header, "") for header in headers] for row in rows]))


def read(content, name="ledger.csv", **options):
    return read_files([(name, content.encode() if isinstance(content, str) else content)], ReadOptions(**options))


def workbook(sheets, prepare=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    prepare(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def cells_of(data):
    """Each sheet's rows, as another library reads them."""
    return {sheet.title: [list(row) for row in sheet.values] for sheet in openpyxl.load_workbook(io.BytesIO(data))}


def grants(ledger):
    return [row.grant for row in ledger.rows]
