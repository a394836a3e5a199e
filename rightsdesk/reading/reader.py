"""One grant's clauses to a reading."""

from collections.abc import Mapping, Sequence

from rightsdesk.reading.keyed import keyed_spans, read_keyed
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import ANY_TIME
from rightsdesk.rights.terms import Cells, Doubt, Holdback, Mark, Reading, Span
from rightsdesk.rights.vocabulary import Vocabulary


class Reader:
    def __init__(self, vocabulary: Vocabulary, words: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary = vocabulary

    def read(self, clauses: tuple[Clause, ...], licensee: str = "", licensor: str = "") -> Reading:
        """The parties' names help only where the clauses use them."""
        reading = read_keyed(clauses, self.vocabulary)
        for clause in clauses:
            if not any(keyed_spans(clause)):
                span, reason = Span.whole(clause), "The desk did not understand this clause."
                reading += Reading(
                    (), (Doubt(span, reason, ((Holdback(Cells(), (ANY_TIME,)),),)),), (Mark(span, "unread", reason),)
                )
        return reading
