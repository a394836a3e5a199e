"""Invented contracts, and small PDF and DOCX files made from them."""

import io

import docx
from docx.oxml import parse_xml
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, NumberObject, StreamObject

from rightsdesk.desk.contracts import SAMPLES

LICENCE = (SAMPLES / "pay-tv-licence.txt").read_text()
MEMO = (SAMPLES / "svod-deal-memo.txt").read_text()
OPENING = 'This Agreement is between Alder Films Ltd ("Licensor") and Brook Media GmbH ("Licensee").\n\n'
NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def _dictionary(**entries):
    return DictionaryObject(
        {NameObject(f"/{key}"): NameObject(v) if isinstance(v, str) else v for key, v in entries.items()}
    )


def pdf(pages, scans=(), password=None, algorithm="AES-256"):
    """Each page is its text. The pages numbered in `scans` also carry a picture."""
    writer = PdfWriter()
    font = _dictionary(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    for number, text in enumerate(pages, 1):
        page = writer.add_blank_page(700, 842)
        resources = _dictionary(Font=_dictionary(F=font))
        lines = "".join(f"<{line.encode('cp1252').hex()}> Tj T* " for line in text.split("\n"))
        content = StreamObject()
        content.set_data(f"BT /F 9 Tf 12 TL 30 810 Td {lines}ET{' /P Do' if number in scans else ''}".encode())
        if number in scans:
            one, picture = NumberObject(1), StreamObject()
            picture.update(
                _dictionary(
                    Subtype="/Image", Width=one, Height=one, ColorSpace="/DeviceGray", BitsPerComponent=NumberObject(8)
                )
            )
            picture.set_data(b"\x80")
            resources.update(_dictionary(XObject=_dictionary(P=writer._add_object(picture))))
        page.update(_dictionary(Resources=resources, Contents=writer._add_object(content)))
    if password is not None:
        writer.encrypt(password, "owner", algorithm=algorithm)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    inside = "".join(part if part.startswith("<") else run(part) for part in runs)
    return f"<w:p><w:pPr>{properties}</w:pPr>{inside}</w:p>"


def numbered(level, *runs, list_id=90, properties=""):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(*runs, properties=numbering + properties)


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def word(*blocks, styles=()):
    """List 90 counts 1., 1.1, (a), (i). List 91 is the same list, begun again."""
    document = docx.Document()
    forms = (("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("lowerRoman", "(%4)"))
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for level, (form, text) in enumerate(forms)
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    lists = (
        f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>',
        '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>',
        f'<w:num w:numId="91"><w:abstractNumId w:val="90"/>{restart}</w:num>',
    )
    parts = (
        (document.part.numbering_part.element, lists),
        (document.styles.element, styles),
        (document.element.body, blocks),
    )
    for parent, children in parts:
        parent.extend(parse_xml(f"<w:all {NAMESPACE}>{''.join(children)}</w:all>"))
    document.save(saved := io.BytesIO())
    return saved.getvalue()
