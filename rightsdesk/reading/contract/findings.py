"""What the cues and the reader found, as one list."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rightsdesk.reading.contract.kinds import Kind, could_hold_back
from rightsdesk.reading.contract.sentences import Sentence
from rightsdesk.rights.terms import CarveOut, Definition, Holdback, Reading, Span, Term

_SHORT_SENTENCE = 600
_UNLIKELY = "It does not look like a holdback, so check this reading. Checks apply it until a person corrects it."


class Finding(NamedTuple):
    """A stretch of the contract, in offsets from its start."""

    start: int
    end: int
    kind: Kind
    reasons: tuple[str, ...] = ()
    """Why it was left unread."""
    terms: tuple[Term, ...] = ()


def with_reading(found: Sequence[Finding], reading: Reading, sentences: Sequence[Sentence]) -> list[Finding]:
    """Adds the terms that decide a check and what was left unread. Stretches of one kind that overlap become one."""
    read = [_widened(_witnessed(finding, sentences), sentences) for finding in _read(reading)]
    holdbacks = {(finding.start, finding.end) for finding in read if finding.kind == "holdback"}
    found = [finding for finding in found if finding.kind != "exclusivity" or finding[:2] not in holdbacks]
    joined: list[Finding] = []
    for finding in sorted([*found, *read], key=lambda finding: (finding.kind, finding.start)):
        if joined and (last := joined[-1]).kind == finding.kind and finding.start < last.end:
            reasons = tuple(dict.fromkeys(last.reasons + finding.reasons))
            joined[-1] = Finding(last.start, max(last.end, finding.end), last.kind, reasons, last.terms + finding.terms)
        else:
            joined.append(finding)
    return sorted(joined, key=lambda finding: finding.start)


def _read(reading: Reading) -> Iterator[Finding]:
    for term in reading.terms:
        if isinstance(term, Holdback) and not term.by_licensee:
            yield Finding(*_offsets(term.spans[0]), "holdback", terms=(term,))
        elif isinstance(term, CarveOut | Definition):
            kind: Kind = "carve_out" if isinstance(term, CarveOut) else "definition"
            yield Finding(*_offsets(term.spans[0]), kind, terms=(term,))
    for mark in reading.marks:
        if mark.status == "unread":
            yield Finding(*_offsets(mark.span), "unread", (mark.reason,))


def _offsets(span: Span) -> tuple[int, int]:
    return span.clause.offset + span.start, span.clause.offset + span.end


def _witnessed(finding: Finding, sentences: Sequence[Sentence]) -> Finding:
    if finding.kind != "holdback":
        return finding
    around = (sentence for sentence in sentences if sentence.start < finding.end and finding.start < sentence.end)
    return finding if any(map(could_hold_back, around)) else finding._replace(kind="unread", reasons=(_UNLIKELY,))


def _widened(finding: Finding, sentences: Sequence[Sentence]) -> Finding:
    """The reader cites only the words that it used. A person needs the sentence."""
    around = sentences[max(0, bisect_right(sentences, finding.start, key=lambda sentence: sentence.start) - 1)]
    fits = len(around.text) <= _SHORT_SENTENCE and around.start <= finding.start and finding.end <= around.end
    return finding._replace(start=around.start, end=around.end) if fits else finding
