import json

import pytest

from rightsdesk.cli.main import main
from tests.contracts.files import LICENCE, MEMO, OPENING, paragraph, pdf, word

DRAFT = {
    "title": "The Salt Orchard",
    "licensor": "Harrowgate Pictures Limited",
    "licensee": "Nordlys Kanal AS",
    "territories": ["DK", "FI", "NO", "SE"],
    "territories_excluded": [],
    "platforms": ["PAY_TV"],
    "languages": ["da", "en", "fi", "no", "sv"],
    "start": "2027-02-01",
    "end": "2028-07-31",
    "exclusivity": "EXCLUSIVE",
    "signed": "2026-03-12",
}


@pytest.fixture
def command(tmp_path, capsys):
    def run(*contents, flags=("--json",)):
        paths = [tmp_path / f"deal-{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        code = main(["read", *flags, *map(str, paths)])
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()] if "--json" in flags else out, err

    return run


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(' "', " \u201c").replace('("', "(\u201c").replace('"', "\u201d").encode("cp1252"),
        lambda text: pdf(text.split("\f")),
        lambda text: word(*(paragraph(" ".join(part.split())) for part in text.split("\n\n"))),
    ],
    ids=["text", "windows", "utf-16", "curly", "pdf", "docx"],
)
def test_every_kind_of_file_gives_the_same_draft(command, save):
    code, [result], _ = command(save(LICENCE))
    assert (code, {key: result["draft"][key] for key in DRAFT}) == (0, DRAFT)


def test_terms_have_their_clause_and_page(command):
    _, [result], _ = command(LICENCE)
    found = {(term["kind"], term["clause"], term["page"]) for term in result["terms"]}
    assert found >= {
        ("term", "1.4", 1),
        ("grant", "2.1", 1),
        ("carve_out", "2.2", 1),
        ("sublicence", "2.3", 1),
        ("holdback", "3.1", 1),
        ("first_refusal", "6.1", 2),
        ("renewal", "6.2", 2),
        ("change_of_control", "7.1", 3),
    }
    assert not {clause for _, clause, _ in found} & {"4.1", "4.2", "5.1", "7.2", "7.3", "7.4", "7.5"}
    assert (result["sources"]["territories"]["clause"], result["pages"]) == ("1.2", 3)
    assert {"Territory", "Licence Period", "Nordlys"} <= set(result["defined_terms"])


def test_a_quote_is_exactly_its_stretch_of_the_file(command):
    text = "\ufeff" + LICENCE.replace("\n", "\r\n")
    _, [result], _ = command(text)
    places = [*result["terms"], *result["sources"].values()]
    assert all(text[place["start"] : place["end"]] == place["quote"] for place in places)
    assert any(place["quote"].endswith("SVOD in the Territory.") and "Page 1" in place["quote"] for place in places)


def test_what_is_not_settled_is_null(command):
    _, [result], _ = command(MEMO.replace("Rights: SVOD", "Rights: VOD").replace("of SVOD", "of VOD"))
    draft = result["draft"]
    assert (draft["platforms"], draft["start"], draft["end"]) == (None, None, None)
    assert (draft["start_event"], draft["length"]) == (
        "Licensee's acceptance of the materials",
        {"amount": 18, "unit": "months"},
    )


def test_the_contracts_own_definition_of_a_label_wins(command):
    _, [result], _ = command(OPENING + '1. "Nordics" means Norway and Sweden.\n\n2. "Territory" means the Nordics.')
    assert result["draft"]["territories"] == ["NO", "SE"]


def test_a_bad_file_keeps_its_line_among_good_ones(command):
    code, results, err = command(LICENCE, b"%PDF-1.7 cut short", MEMO)
    assert (code, ["error" in result for result in results]) == (2, [False, True, False])
    assert "deal-1: This is damaged" in err


def test_pages_with_no_text_are_named_and_make_the_reading_incomplete(command):
    code, out, _ = command(pdf([MEMO, "", "Schedule 1", ""], scans=(2, 4)), flags=())
    assert code == 3
    assert "Pages 2, 4 have no text" in out


def test_the_report_for_a_person(command):
    _, out, _ = command(LICENCE, flags=())
    assert "Norway, Sweden, Denmark, Finland" in out
    assert 'Holdback. Clause 3.1, page 1: "For ninety' in out
    assert "Page 1 of 3" not in out


def test_an_amendment_is_pointed_out(command):
    _, [result], _ = command("AMENDMENT NO. 2\n\n" + MEMO)
    assert "amendment" in result["warnings"][0]


def test_assisted_needs_a_model(command):
    code, _, err = command(MEMO, flags=("--arm", "assisted"))
    assert (code, "model" in err.lower()) == (2, True)
