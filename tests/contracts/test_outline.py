import pytest

from rightsdesk.reading.contract.furniture import strip_furniture
from rightsdesk.reading.contract.outline import outline

FILLER = "The parties will meet, talk and write to each other about matter {}. " * 9


def refs(text):
    return [item.ref for item in outline(text).items[1:]]


def page(number):
    return FILLER.format(*[number] * 9)


def test_a_footer_in_mid_sentence_is_blanked_and_offsets_stay_true():
    text = "".join(f"{page(n)}It shall\n\n- {n} -\n\nAlder / Brook licence\n\n\n\n\nnot lapse. " for n in (1, 2, 3))
    stripped = strip_furniture(text).text
    assert len(stripped) == len(text)
    assert " ".join(stripped.split()).count("It shall not lapse.") == 3


def test_a_running_footer_shows_the_pages_of_a_text_file():
    text = "\n\n\n\n\n".join(f"{page(n)}\n\nAlder / Brook licence | {n}" for n in (1, 2, 3))
    starts = strip_furniture(text).page_starts
    assert [text[start:].split("matter ")[1][0] for start in starts] == ["1", "2", "3"]


@pytest.mark.parametrize("line", ["Licensor shall not license AVOD.", "Territory: France"])
def test_a_term_that_every_schedule_repeats_is_not_furniture(line):
    text = "".join(f"{page(n)}\n{line}\n\n{n}\n\f" for n in (1, 2, 3))
    assert strip_furniture(text, labels=["Territory"]).text.count(line) == 3


def test_a_number_that_wraps_onto_its_own_line_is_not_a_page_number():
    assert "90" in strip_furniture("held back for\n90\ndays").text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Grant\n1.1 It is so.\n1.2 It is so.\n2. Fee\n(a) It is due.", ["1", "1.1", "1.2", "2", "2(a)"]),
        ("1. GRANT.   It is so.   (a) One is.   (b) Two is.   2.FEE:   It is due.", ["1", "1(a)", "1(b)", "2"]),
        ("ARTICLE IV\n\nSection 4.1 It is so.\n\nA. It is.\n\nB. It is.", ["4", "4.1", "4.1(A)", "4.1(B)"]),
        ("1. It is so.\n\n7. It skips.\n\n7. It repeats.", ["1", "7", "7"]),
        ("1. It is so.\n\nSCHEDULE 2\n\n1. It is listed.", ["1", "Schedule 2", "Schedule 2, 1"]),
        ("1. It is as set out in clause\n2.1 Above and lasts ninety\n(90) Days from\n2.5 million.", ["1"]),
        ("1. It is so.\n\n(h) It is.\n\n(i) It is.\n\n(j) It is.", ["1", "1(h)", "1(i)", "1(j)"]),
        (
            "1. It is so.\n\n(a) It is.\n\n(i) It is.\n\n(ii) It is.\n\n(b) It is.",
            ["1", "1(a)", "1(a)(i)", "1(a)(ii)", "1(b)"],
        ),
    ],
)
def test_numbering(text, expected):
    assert refs(text) == expected


@pytest.mark.parametrize("markers", [("(a)", "(b)"), ("4.1", "4.2")])
def test_limbs_stay_with_their_lead_in(markers):
    text = "4. Holdback. Licensor shall not:\n\n{} license AVOD; or\n\n{} license FAST.\n\n5. It ends.".format(*markers)
    first, second = outline(text).clauses
    assert (first.ref, first.heading, second.ref) == ("4", "Holdback", "5")
    assert first.text.startswith("Licensor shall not") and first.text.endswith("FAST.")
    assert text[first.offset :].startswith(first.text)


@pytest.mark.parametrize("words", ["No theatrical rights.", "LICENSOR SHALL NOT LICENSE AVOD.", "France and Belgium"])
def test_a_short_clause_is_not_lost_as_a_heading(words):
    assert outline(f"1. {words}\n\n2. It ends here, as it must.").clauses[0].text == words


def test_a_short_first_sentence_is_not_lost_as_a_heading():
    assert outline("1. No AVOD in France. Licensee pays.").clauses[0].text.startswith("No AVOD")
