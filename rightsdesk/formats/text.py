"""Bytes to text, however the file was saved."""

import codecs
import re
import sys
from pathlib import Path

from rightsdesk.rights.errors import InputError

MEGABYTE = 1024 * 1024
REQUEST_LIMIT = 2 * MEGABYTE

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel file",
    b"{\\rtf": "a rich text (RTF) file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
}
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE = 8192


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file, or standard input for "-". No more than the limit is ever read. The caller names the file."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        elif Path(path).is_dir():
            raise InputError("This is a folder, not a file.")
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.") from None
    except OSError as error:
        raise InputError(f"The file can't be read: {error.strerror or error}.") from None
    refuse_over(len(data), limit)
    return data


def refuse_over(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"This is too large: the limit is {limit / MEGABYTE:g} MB.")


def decode(data: bytes, limit: int | None = None) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, less any byte order mark. Line ends stay as they are."""
    if limit is not None:
        refuse_over(len(data), limit)
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise InputError(f"This is {kind}, not plain text. Save it as text, or copy the words out of it.")
    text = _characters(data)
    refuse_binary(text)
    return text


def refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > 2 + len(sample) // 100:
        raise InputError("This is binary data, not text. Save it as plain text and try again.")


def _characters(data: bytes) -> str:
    if wide := next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise InputError(f"This is binary data, or {wide.upper()} text that is damaged or cut short.") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _unmarked_utf16(data: bytes) -> str | None:
    """In Latin script, every second byte of UTF-16 is zero."""
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= len(sample) // 4 or min(even, odd) > len(sample) // 50:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def shorten(text: str, most: int = 60) -> str:
    """A user's value on one line, short enough to quote in a message."""
    line = " ".join(text[: most * 4].split())
    return line if len(line) <= most else line[: most - 1] + "…"
