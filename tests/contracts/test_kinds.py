import pytest

from rightsdesk.reading.contract.findings import with_reading
from rightsdesk.rights.periods import WHOLE_WINDOW
from rightsdesk.rights.terms import Cells, Holdback, Reading, Span
from tests.contracts.files import OPENING


@pytest.mark.parametrize(
    ("sentence", "kinds"),
    [
        ("Licensor hereby grants Licensee a non-exclusive licence to exhibit the Film.", {"grant"}),
        ("Licensor grants Licensee the exclusive right to distribute the Film.", {"grant", "exclusivity"}),
        ("Licensee is appointed as the exclusive distributor of the Film.", {"exclusivity"}),
        ("Licensee has a right of first refusal over any remake of the Film.", {"first_refusal"}),
        ("Licensee has an option to acquire the second season for the same fee.", {"option"}),
        ("This Agreement renews automatically for successive periods of one year.", {"renewal"}),
        ("If any other licensee gets more favourable terms, Licensee gets them too.", {"most_favoured"}),
        ("Licensor may terminate this Agreement on a change of control of Licensee.", {"change_of_control"}),
        ("Licensee may not sub-license the Film without written consent.", {"sublicence"}),
        ("The parties submit to the exclusive jurisdiction of the courts of Dublin.", set()),
        ("All fees are exclusive of value added tax and payable in euros.", set()),
        ("Nothing in this Agreement grants Licensee any right to use the music.", set()),
        ("WHEREAS Licensor wishes to grant Licensee an exclusive licence to the Film.", set()),
        ("Licensor warrants that it has full authority to grant the licence.", set()),
        ("Licensee shall not disclose confidential information to any third party.", set()),
    ],
)
def test_what_a_sentence_is_about(read, sentence, kinds):
    assert {finding.kind for finding in read(f"{OPENING}1. {sentence}").contract.findings} == kinds


def test_a_very_long_sentence_is_quoted_in_parts(read):
    limbs = "; ".join(f"the right to exhibit the Film in window {number}" for number in range(150))
    found = read(f"{OPENING}1. Licensor grants to Licensee {limbs}.").contract.findings
    assert found and all(finding.end - finding.start < 2000 for finding in found)


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("The Film shall not be shown by others.", "holdback"),
        ("No waiver binds a party unless it is signed.", "unread"),
    ],
)
def test_a_holdback_that_the_cues_do_not_bear_out_is_listed_as_unread(read, sentence, kind):
    paper = read(f"1. {sentence}").contract.paper
    term = Holdback(Cells(), (WHOLE_WINDOW,), spans=(Span.whole(paper.outline.clauses[0]),))
    [finding] = with_reading([], Reading((term,)), paper.sentences)
    assert (finding.kind, finding.terms) == (kind, (term,))
