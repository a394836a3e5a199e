"""A whole contract, from its text to its terms and a draft grant."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from rightsdesk.reading.contract.draft import Draft, draft_grant
from rightsdesk.reading.contract.findings import Finding
from rightsdesk.reading.contract.furniture import strip_furniture
from rightsdesk.reading.contract.kinds import kinds_of
from rightsdesk.reading.contract.names import Names
from rightsdesk.reading.contract.outline import outline
from rightsdesk.reading.contract.paper import Paper
from rightsdesk.reading.contract.parties import Parties, find_parties
from rightsdesk.reading.contract.sentences import Words, sentences
from rightsdesk.reading.reader import Reader
from rightsdesk.rights.terms import Definition, Reading


@dataclass(frozen=True)
class Contract:
    paper: Paper
    page_starts: tuple[int, ...]
    parties: Parties
    reading: Reading
    findings: tuple[Finding, ...]
    """What the cues found. `with_reading` adds the rest."""
    draft: Draft

    @property
    def is_amendment(self) -> bool:
        return (
            re.search(r"\b(?:AMENDMENT|ADDENDUM|Amendment (?:No|to)|Addendum to)\b", self.paper.text[:400]) is not None
        )

    def page_at(self, offset: int) -> int | None:
        return bisect_right(self.page_starts, offset) or None

    def clause_at(self, offset: int) -> str:
        return self.paper.outline.item_at(offset).ref

    def words(self, start: int, end: int) -> str:
        """A stretch without its page furniture and line breaks."""
        return " ".join(self.paper.text[start:end].split())


def read_text(text: str, page_starts: Sequence[int], reader: Reader, words: Words) -> Contract:
    text, pages = strip_furniture(text, page_starts, words.labels)
    numbered = outline(text)
    paper = Paper(text, numbered, sentences(numbered, words.cues), words)
    found = [
        (kind, sentence)
        for sentence, before in zip(paper.sentences, [None, *paper.sentences], strict=False)
        for kind in kinds_of(sentence, before)
    ]
    grants = [sentence for kind, sentence in found if kind == "grant"]
    parties = find_parties(paper, grants)
    # A saved grant knows only its licensee, and what is shown now must be what a later check applies.
    reading = reader.read(numbered.clauses, parties.licensee.name.value if parties.licensee else "")
    meant = {statement.name for statement in paper.definitions if not statement.named_after}
    defined = {term.label: term.axis for term in reading.terms if isinstance(term, Definition) and term.label in meant}
    draft = draft_grant(paper, parties, grants, Names(reader.lexicon, words.lists, defined))
    findings = [Finding(sentence.start, sentence.end, kind) for kind, sentence in found]
    window = draft.window
    findings += [
        Finding(fact.start, fact.end, "term") for fact in (window.start, window.start_event, window.end) if fact
    ]
    return Contract(paper, pages, parties, reading, tuple(findings), draft)
