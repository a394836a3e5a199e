"""The `CLAUSE:` lines that a rights system writes."""

import re
from collections.abc import Iterator, Sequence

from rightsdesk.reading.unread import unread
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.labels import split_labels
from rightsdesk.rights.periods import Unit, after_end
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Definition, Holdback, Labels, Mark, Reading, Span, Term
from rightsdesk.rights.vocabulary import Vocabulary

_KEYED_LINE = re.compile(
    r"(?<!\S)CLAUSE[^\S\n]{0,9}:[^\S\n]{0,9}(?=HOLDBACK|CARVE|DEFINITION|\S{1,30} \S{1,30} GRANT )[^\r\n]*",
    re.IGNORECASE,
)
_PARTS = re.compile(r"CLAUSE ?: ?(HOLDBACK|CARVE-?OUT|DEFINITION) (?:\S+ )?GRANT [AB] (.+)", re.IGNORECASE)
_LENGTH = re.compile(r"(\d{1,5}) ?(d|w|m|y)(?:ays?|eeks?|onths?|ears?)?", re.IGNORECASE)
_EXCLUDES = re.compile(r"(TERRITORY|PLATFORM|LANGUAGE) EXCLUDES (.+)", re.IGNORECASE)
_MEANS = re.compile(r"(TERRITORY|PLATFORM|LANGUAGE) ([^=]+)=(.+)", re.IGNORECASE)
_UNITS: dict[str, Unit] = {"d": "days", "w": "weeks", "m": "months", "y": "years"}
_HOLDBACK = re.compile(r"CLAUSE\s*:\s*HOLDBACK", re.IGNORECASE)
_NO_LENGTH = "There may be a holdback here, and its length is not known."
_UNKNOWN_FORM = "This keyed line is not a holdback, carve-out or definition in a form that the desk knows."


def without_keyed_lines(text: str) -> str:
    """Blanked out, so that offsets still hold."""
    return _KEYED_LINE.sub(lambda line: " " * len(line[0]), text)


def _keyed_spans(clause: Clause) -> Iterator[Span]:
    for match in _KEYED_LINE.finditer(clause.text):
        yield Span(clause, match.start(), match.start() + len(match[0].rstrip()), "tag")


def read_keyed(clauses: Sequence[Clause], vocabulary: Vocabulary) -> Reading:
    terms, doubts, marks = [], [], []
    for span in (span for clause in clauses for span in _keyed_spans(clause)):
        if term := _term(span, vocabulary):
            terms.append(term)
            marks.append(Mark(span, "read", "A keyed line."))
        else:
            doubt, mark = unread(span, _NO_LENGTH if _HOLDBACK.match(span.quote) else _UNKNOWN_FORM)
            doubts.append(doubt)
            marks.append(mark)
    return Reading(tuple(terms), tuple(doubts), tuple(marks))


def _term(span: Span, vocabulary: Vocabulary) -> Term | None:
    if not (parts := _PARTS.fullmatch(" ".join(span.quote.split()))):
        return None
    kind, rest = parts[1].upper(), parts[2]

    def labels(axis: Axis, text: str) -> Labels:
        return split_labels(text, lambda label: bool(vocabulary.find(axis, label)))

    if kind == "HOLDBACK" and (match := _LENGTH.fullmatch(rest)):
        return Holdback(Cells(), (after_end(int(match[1]), _UNITS[match[2].lower()]),), spans=(span,))
    if kind.startswith("CARVE") and (match := _EXCLUDES.fullmatch(rest)):
        axis = Axis[match[1].upper()]
        return CarveOut(Cells().with_labels(axis, labels(axis, match[2])), spans=(span,))
    if kind == "DEFINITION" and (match := _MEANS.fullmatch(rest)):
        axis = Axis[match[1].upper()]
        return Definition(axis, match[2].strip(), labels(axis, match[3]), spans=(span,))
    return None
