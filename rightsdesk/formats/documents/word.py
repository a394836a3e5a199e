"""A DOCX's text as it would print with every tracked change accepted."""

import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from rightsdesk.formats.documents.document import Document
from rightsdesk.formats.documents.word_numbers import Numbering, W, value
from rightsdesk.rights.errors import InputError

_MOST_UNPACKED = 100 * 1024 * 1024
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy of a text box
_SKIPPED = {_FALLBACK, *(W + tag for tag in ("del", "moveFrom", "pPr", "rPr", "sdtPr"))}
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_TICKED, _UNTICKED = "\u2612", "\u2610"
_BOXES = dict.fromkeys(("FE", "FD", "78", "FC", "52"), _TICKED) | dict.fromkeys(("A8", "6F", "71", "A3"), _UNTICKED)
_ON = ("", "1", "true", "on")
_BREAK = "\f"  # XML can't hold this character, so it can stand for a page break until offsets are counted


def open_word(data: bytes) -> Document:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            main = next((part for part in ("document", "document2") if f"word/{part}.xml" in package.namelist()), None)
            if main is None:
                raise InputError("This is not a Word document. The desk reads contracts as TXT, PDF or DOCX.")
            body, styles, numbering, *notes = (
                _part(package, part) for part in (main, "styles", "numbering", "footnotes", "endnotes")
            )
        walker = _Walker(styles, Numbering(numbering), body.find(f".//{W}lastRenderedPageBreak") is not None)
        pages = "".join(walker.inside(part) for part in (body, *notes)).split(_BREAK)
    except InputError:
        raise
    except Exception:  # a damaged package fails in the zip, in its compression or in its XML
        raise InputError("This is damaged, and can't be opened as a Word document. Ask for a fresh copy.") from None
    if not "".join(pages).strip() and body.find(f".//{W}drawing") is not None:
        raise InputError("This is a scan with no text. Run text recognition (OCR) on it, and read the result.")
    starts = [0]
    for page in pages[:-1]:
        starts.append(starts[-1] + len(page))
    return Document("".join(pages), tuple(starts) if len(pages) > 1 else (), notes=tuple(walker.notes))


def _part(package: zipfile.ZipFile, part: str) -> Element:
    path = f"word/{part}.xml"
    if path not in package.namelist():
        return Element("missing")
    if package.getinfo(path).file_size > _MOST_UNPACKED:
        raise InputError("This is too large to read once unpacked. Split it, and read each part.")
    xml = package.read(path).replace(b"http://purl.oclc.org/ooxml/wordprocessingml/main", W[1:-1].encode())
    root: Element = fromstring(xml)
    return root


class _Walker:
    def __init__(self, styles: Element, numbering: Numbering, laid_out: bool) -> None:
        self._styles = {style.get(W + "styleId", ""): style for style in styles.findall(W + "style")}
        self._numbering = numbering
        self._laid_out = laid_out
        self._paragraph_style: str | None = None
        self.notes: dict[str, None] = {}

    def inside(self, element: Element) -> str:
        return "".join(self._text(child) for child in element)

    def _text(self, element: Element) -> str:
        tag = element.tag.removeprefix(W)
        if tag in ("ins", "del", "moveFrom", "moveTo"):
            self.notes["The file has tracked changes. It was read as if they were all accepted."] = None
        if element.tag in _SKIPPED or (tag == "r" and self._is_left_out(element)):
            return ""
        match tag:
            case "t":
                return element.text or ""
            case "p":
                return self._paragraph(element)
            case "tr":
                return "" if value(element, "trPr", "del") is not None else self.inside(element).rstrip("\t") + "\n\n"
            case "tc":
                return self.inside(element).strip("\n").replace("\n\n", "\n") + "\t"
            case "sym":
                return _BOXES.get(element.get(W + "char", "")[-2:].upper(), "")
            case "checkBox":
                state = value(element, "checked")
                return _TICKED if (value(element, "default") if state is None else state) in _ON else _UNTICKED
            case "lastRenderedPageBreak":
                return _BREAK
            case "br" if element.get(W + "type") == "page" and not self._laid_out:
                return "\n" + _BREAK
        return _CHARACTERS.get(element.tag) or self.inside(element)

    def _paragraph(self, paragraph: Element) -> str:
        self._paragraph_style = value(paragraph, "pPr", "pStyle")
        styles = dict(self._inherited(self._paragraph_style))
        text = self.inside(paragraph)
        gone = any(value(paragraph, "pPr", "rPr", tag) is not None for tag in ("del", "moveFrom", "vanish"))
        if gone and not text.strip():
            return text
        sources = (paragraph, *styles.values())
        list_id = next(filter(None, (value(source, "pPr", "numPr", "numId") for source in sources)), "")
        level = next(filter(None, (value(source, "pPr", "numPr", "ilvl") for source in sources)), None)
        label = self._numbering.next_label(list_id, None if level is None else int(level), styles)
        words = text.lstrip(_BREAK)
        return f"{text[: len(text) - len(words)]}{label + ' ' if label else ''}{words}{'' if gone else chr(10) * 2}"

    def _is_left_out(self, run: Element) -> bool:
        if run.find(W + "rPr") is None and self._paragraph_style is None:
            return False
        styles = (*self._inherited(value(run, "rPr", "rStyle")), *self._inherited(self._paragraph_style))
        sources = (run, *(style for _, style in styles))
        for tag, what in (("vanish", "Hidden"), ("strike", "Struck-out"), ("dstrike", "Struck-out")):
            settings = (value(source, "rPr", tag) for source in sources)
            if next((setting for setting in settings if setting is not None), None) in _ON:
                if run.find(W + "t") is not None:
                    self.notes[f"{what} text in the file was left out."] = None
                return True
        return False

    def _inherited(self, name: str | None) -> Iterator[tuple[str, Element]]:
        seen = set()
        while name and name in self._styles and name not in seen:
            seen.add(name)
            yield name, self._styles[name]
            name = value(self._styles[name], "basedOn")
