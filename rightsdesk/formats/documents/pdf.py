"""A PDF's text, page by page."""

import io
import logging
from itertools import accumulate

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError

from rightsdesk.formats.documents.document import MOST_PAGES, Document
from rightsdesk.rights.errors import InputError

_PAGE_BREAK = "\n\f"
_STAMP_LETTERS = 100  # a scanned page often carries a typed stamp or footer, and no more
# Fonts map ligatures, and look-alikes of the space, hyphen and semicolon, to characters that nobody typed.
_AS_TYPED = str.maketrans(
    {"\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl", "\ufb03": "ffi", "\ufb04": "ffl"}
    | {"\xa0": " ", "\xad": "-", "\u037e": ";", "\0": ""}
)

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def open_pdf(data: bytes) -> Document:
    locked = InputError("This is protected by a password. Save a copy without one, and read that.")
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise locked
        if len(reader.pages) > MOST_PAGES:
            raise InputError(f"This has more than {MOST_PAGES} pages. Split it, and read each part.")
        pages = [_page_text(page) for page in reader.pages]
    except InputError:
        raise
    except DependencyError:
        raise locked from None
    except Exception:  # pypdf raises most built-in errors on one damaged file or another
        pages = []
    if not pages:
        raise InputError("This is damaged, and can't be opened as a PDF. Ask for a fresh copy.")
    lacking = tuple(number for number, (_, has_text) in enumerate(pages, 1) if not has_text)
    if len(lacking) == len(pages):
        raise InputError("This is a scan with no text. Run text recognition (OCR) on it, and read the result.")
    starts = accumulate((len(text) + len(_PAGE_BREAK) for text, _ in pages[:-1]), initial=0)
    return Document(_PAGE_BREAK.join(text for text, _ in pages), tuple(starts), lacking)


def _page_text(page: PageObject) -> tuple[str, bool]:
    """The text, and whether it can be all that the page says."""
    text = page.extract_text().translate(_AS_TYPED).encode(errors="replace").decode()
    letters = sum(character.isalpha() for character in text)
    return text, letters > _STAMP_LETTERS or (letters > 0 and not page.images.keys())
