import io
import zipfile

import pytest

from rightsdesk.formats.documents import opening
from rightsdesk.formats.documents import pdf as pdf_format
from rightsdesk.formats.documents.opening import open_document
from rightsdesk.rights.errors import InputError
from tests.contracts.files import LICENCE, numbered, paragraph, pdf, run, table, word

PAGES = LICENCE.split("\f")


def text_of(data):
    return open_document(data, "deal").text.strip()


def zipped(**parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as package:
        for name, content in parts.items():
            package.writestr(f"word/{name}.xml", content)
    return saved.getvalue()


def test_a_pdf_keeps_where_each_page_starts():
    document = open_document(pdf(["First words", "Second words"]), "deal.pdf")
    assert [document.text[start:].split()[0] for start in document.page_starts] == ["First", "Second"]


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
def test_a_pdf_that_is_locked_only_against_editing_opens(algorithm):
    assert text_of(pdf(["Open words"], password="", algorithm=algorithm)) == "Open words"


def test_pages_with_no_text_are_named_even_under_a_stamp():
    document = open_document(pdf([PAGES[0], "", "Envelope ID 12345", "Short page"], scans=(2, 3)), "deal.pdf")
    assert document.pages_without_text == (2, 3)


@pytest.mark.parametrize(
    ("make", "name", "message"),
    [
        (lambda: b"", "a.txt", "empty"),
        (lambda: b" \n 1 \n", "a.txt", "no text"),
        (lambda: b"\0\1\2" * 99, "a.txt", "binary"),
        (lambda: pdf(["", "Copy"], scans=(1, 2)), "a.pdf", "scan with no text"),
        (lambda: pdf(["Words"], password="secret"), "a.pdf", "password"),
        (lambda: pdf(PAGES)[:700], "a.pdf", "damaged"),
        (lambda: b"<html>Sign in</html>", "a.pdf", "damaged"),
        (lambda: word(paragraph("Words"))[:4000], "a.docx", "damaged"),
        (lambda: zipped(document="<w:document"), "a.docx", "damaged"),
        (lambda: zipped(other="<a/>"), "a.xlsx", "not a Word document"),
        (lambda: word(paragraph("<w:r><w:drawing/></w:r>")), "a.docx", "scan with no text"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "a.docx", "password"),
        (lambda: b"\xd0\xcf\x11\xe0 words", "a.doc", "older Office format"),
        (lambda: b"\x89PNG words", "a.png", "picture"),
        (lambda: b"a" * (opening.CONTRACT_LIMIT + 1), "a.txt", "25 MB"),
        (lambda: b"a" * 2_000_001, "a.txt", "2,000,000 characters"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(make, name, message):
    with pytest.raises(InputError, match=message):
        open_document(make(), name)


def test_a_pdf_past_the_page_limit_is_refused(monkeypatch):
    monkeypatch.setattr(pdf_format, "MOST_PAGES", 2)
    with pytest.raises(InputError, match="more than 2 pages"):
        open_document(pdf(PAGES), "a.pdf")


def test_tracked_insertions_count_and_deletions_and_hidden_text_do_not():
    runs = (
        "a ",
        f"<w:ins>{run('non-')}</w:ins>",
        "<w:del><w:r><w:delText>sole and </w:delText></w:r></w:del>",
        f"<w:moveFrom>{run('moved ')}</w:moveFrom>",
        "exclusive ",
        run("secret ", "<w:vanish/>"),
        run("styled ", '<w:rStyle w:val="Aside"/>'),
        run("struck ", "<w:strike/>"),
        run("licence", '<w:rStyle w:val="Aside"/><w:vanish w:val="0"/>'),
    )
    hidden = '<w:style w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style>'
    document = open_document(word(paragraph(*runs), styles=[hidden]), "a.docx")
    assert document.text.strip() == "a non-exclusive licence"
    assert [note.split()[0] for note in document.notes] == ["The", "Hidden", "Struck-out"]


def test_automatic_numbers_are_kept_and_skip_a_deleted_paragraph():
    deleted = numbered(1, "<w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>", properties="<w:rPr><w:del/></w:rPr>")
    levels = [numbered(level, "x") for level in (1, 2, 2, 3, 3, 0, 1)]
    text = text_of(word(numbered(0, "x"), deleted, *levels, numbered(0, "x", list_id=91)))
    assert text.replace(" x", "").split() == ["1.", "1.1", "(a)", "(b)", "(i)", "(ii)", "2.", "2.1", "1."]


def test_numbers_that_come_from_a_style_are_kept():
    styles = [
        '<w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="90"/></w:numPr></w:pPr></w:style>',
        '<w:style w:styleId="Clause"><w:basedOn w:val="Base"/></w:style>',
    ]
    clause = paragraph("Grant", properties='<w:pStyle w:val="Clause"/>')
    assert text_of(word(clause, clause, styles=styles)) == "1. Grant\n\n2. Grant"


def test_tables_and_tick_boxes_are_kept():
    ticked = '<w:r><w:sym w:char="F0FE"/><w:t> France</w:t></w:r>'
    assert text_of(word(table(("Territory", ticked), ("Rights", "SVOD")))) == "Territory\t\u2612 France\n\nRights\tSVOD"


def test_a_word_file_has_pages_only_if_it_records_them():
    turn = '<w:r><w:br w:type="page"/></w:r>'
    document = open_document(word(paragraph("One", turn, "Two")), "a.docx")
    assert document.text[document.page_starts[1] :].strip() == "Two"
    assert open_document(word(paragraph("One")), "a.docx").page_starts == ()
