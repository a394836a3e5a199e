"""Tells a contract file's kind from its bytes, and opens it."""

import codecs
import re

from rightsdesk.formats.documents.document import MOST_CHARACTERS, Document
from rightsdesk.formats.text import MEGABYTE, decode, refuse_over
from rightsdesk.rights.errors import InputError

CONTRACT_LIMIT = 25 * MEGABYTE
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\x00", b"MM\x00*")


def open_document(data: bytes, name: str) -> Document:
    """The caller names the file in any error."""
    refuse_over(len(data), CONTRACT_LIMIT)
    document = _open(data, name)
    if len(document.text) > MOST_CHARACTERS:
        raise InputError(f"This has more than {MOST_CHARACTERS:,} characters of text. Split it, and read each part.")
    if not any(character.isalpha() for character in document.text):
        raise InputError("This has no text to read.")
    return document


def _open(data: bytes, name: str) -> Document:
    if not data:
        raise InputError("This is empty.")
    if b"%PDF-" in data[:1024]:
        from rightsdesk.formats.documents.pdf import open_pdf

        return open_pdf(data)
    if data.startswith(b"PK\x03\x04"):
        from rightsdesk.formats.documents.word import open_word

        return open_word(data)
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError("This is protected by a password. Save a copy without one, and read that.")
    if data.startswith((_OLD_OFFICE, b"{\\rtf")):
        raise InputError("This is in an older Office format. Save it as DOCX or PDF, and read that.")
    if data.startswith(_PICTURES):
        raise InputError("This is a picture, with no text. Run text recognition (OCR) on it, and read the result.")
    if name.lower().endswith((".pdf", ".docx")):
        raise InputError("This is damaged, or is not the kind of file that its name says. Ask for a fresh copy.")
    return _open_text(data)


def _open_text(data: bytes) -> Document:
    text = decode(data)
    # Offsets count in the file as UTF-8 decodes it, mark and all.
    if data.startswith(codecs.BOM_UTF8) and not text.startswith("\ufeff"):
        text = "\ufeff" + text
    breaks = [match.end() for match in re.finditer("\f", text)]
    return Document(text, (0, *breaks) if breaks else ())
