"""What stands in for words that can't be read at all."""

from rightsdesk.reading.words.tokens import Tokens, spans_of
from rightsdesk.rights.periods import ANY_TIME
from rightsdesk.rights.terms import EVERY, CarveOut, Cells, Doubt, Holdback, Labels, Mark, Reading, Span

LONGEST_SENTENCE = 2_000
LONGEST_WRITTEN_OUT = 10_000
"""In tokens, as printed and with defined terms and cross-references written out."""
_TOKENS_ALLOWED_ANYWAY = 20_000
_MOST_GROWTH = 20
_TOO_LONG = "This sentence is too long to read, once its lists, defined terms and cross-references are written out."
_ANYTHING = Labels((EVERY,))
_EXTREMES = ((Holdback(Cells(_ANYTHING, _ANYTHING, _ANYTHING, _ANYTHING), (ANY_TIME,)),), (CarveOut(Cells()),))


def unread(span: Span, reason: str) -> tuple[Doubt, Mark]:
    """The words might hold back everything, or carve it all out."""
    return Doubt(span, reason, _EXTREMES), Mark(span, "unread", reason)


class Allowance:
    """Keeps the work in step with the text's length, however far its defined terms and lead-ins multiply it."""

    def __init__(self, tokens: int) -> None:
        self._left = _TOKENS_ALLOWED_ANYWAY + _MOST_GROWTH * tokens
        self._refused: list[Span] = []

    def admits(self, sentence: Tokens, cost: int = 0) -> bool:
        """Whether to go on with a sentence, at a cost in tokens. One that is refused will be shown as unread."""
        self._left -= cost
        if self._left >= 0 and len(sentence) <= LONGEST_SENTENCE and cost <= LONGEST_WRITTEN_OUT:
            return True
        self._refused.append(spans_of(sentence, sentence[0].clause)[0])
        return False

    def with_refusals(self, reading: Reading) -> Reading:
        if not self._refused:
            return reading
        doubts, marks = zip(*(unread(span, _TOO_LONG) for span in dict.fromkeys(self._refused)), strict=True)
        return Reading(reading.terms, reading.doubts + doubts, reading.marks + marks)
