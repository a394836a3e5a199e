"""What is no ledger, or is unsafe to open, gets one clear message."""

import io
import zipfile

import pytest

from rightsdesk.formats.ledger import grid
from rightsdesk.rights.errors import InputError
from tests.ledgers.samples import HEADER, SALE, line, read, table, workbook

ROWS = [list(SALE), line().split(",")]
BOOK = workbook({"S": ROWS})
SHEET = "xl/worksheets/sheet1.xml"


def repacked(changes):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            if content := changes.get(name, bytes)(old.read(name)):
                new.writestr(name, content)
    return out.getvalue()


CASES = {
    "empty": (lambda: b"", "is empty"),
    "a letter": (lambda: b"Dear Sam,\nThe title is yours.\n", "is not a ledger"),
    "another table": (lambda: b"name,age,town\nAl,3,Rye\n", "name, age, town"),
    "a PDF": (lambda: b"%PDF-1.7 ...", "a PDF"),
    "binary": (lambda: bytes(range(256)) * 9, "binary"),
    "two title columns": (lambda: f"{HEADER},Title\n".encode(), "both the title"),
    "too wide": (lambda: (HEADER + ",x" * 600).encode(), "609 columns"),
    "cut short": (lambda: BOOK[:900], "damaged workbook"),
    "a broken sheet": (lambda: repacked({SHEET: lambda xml: xml[: len(xml) // 2]}), "damaged workbook"),
    "no workbook": (lambda: repacked({"xl/workbook.xml": lambda _: b""}), "not an XLSX workbook"),
    "a password": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "is password-protected"),
    "unpacks hugely": (lambda: repacked({SHEET: lambda xml: xml + b" " * 40_000_000}), "unpacks to 38 MB"),
    "a far cell": (lambda: workbook({"S": ROWS}, lambda book: book["S"].cell(1_000_000, 16_000, "x")), "too large"),
    "workbook entities": (lambda: repacked({SHEET: lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml}), "entity"),
    "XML entities": (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><AvailList>&b;</AvailList>', "entity"),
    "other XML": (lambda: b"<html><body/></html>", "not EMA Avails"),
    "broken XML": (lambda: b"<AvailList>\n<Avail></AvailList>", "damaged XML.*line 2"),
}


@pytest.mark.parametrize("case", CASES)
def test_refused(case):
    make, message = CASES[case]
    with pytest.raises(InputError, match=rf"^some\.file.*{message}"):
        read(make(), "some.file")


def test_the_limit_on_rows(monkeypatch):
    monkeypatch.setattr(grid, "MOST_ROWS", 2)
    assert len(read(table({}, {})).rows) == 2
    with pytest.raises(InputError, match="up to 2 rows"):
        read(table({}, {}, {}))
