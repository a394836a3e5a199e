"""A contract file, read: its draft grant, its terms, and what the user should know before trusting them."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, cast

from rightsdesk import config
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.term_words import say_term
from rightsdesk.formats.documents.document import Document
from rightsdesk.formats.documents.opening import open_document
from rightsdesk.reading.contract.contract import Contract, read_text
from rightsdesk.reading.contract.findings import with_reading
from rightsdesk.reading.contract.kinds import Kind
from rightsdesk.reading.contract.sentences import Words
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.encumbrance import ENCUMBRANCE_NAMES, Encumbrance
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.terms import Reading

SAMPLES = config.DATA / "contracts"
KIND_NAMES: dict[Kind, str] = {
    "grant": "Grant",
    "exclusivity": "Exclusivity",
    "term": "Licence period",
    "holdback": "Holdback",
    "carve_out": "Carve-out",
    "definition": "Definition",
    **cast(dict[Kind, str], ENCUMBRANCE_NAMES),
    "unread": "Unread",
}
GROUPS: dict[str, tuple[Kind, ...]] = {
    "The grant": ("grant", "exclusivity", "term"),
    "Terms that decide": ("holdback", "carve_out", "definition"),
    "Terms that encumber": tuple(ENCUMBRANCE_NAMES),
    "Left unread": ("unread",),
}


class Place(NamedTuple):
    """Some words of the contract, and where they are."""

    clause: str
    page: int | None
    start: int
    end: int
    words: str
    """Without page furniture or line breaks."""

    def __str__(self) -> str:
        clause = f"Clause {self.clause}" if self.clause[:1].isdigit() or len(self.clause) < 8 else self.clause
        return f"{clause}, page {self.page}" if self.page else clause


class FoundTerm(NamedTuple):
    kind: Kind
    place: Place
    remark: str
    """How it was read, or why it wasn't."""


@dataclass(frozen=True)
class ReadContract:
    name: str
    document: Document
    contract: Contract
    reading: Reading

    def place(self, start: int, end: int) -> Place:
        contract = self.contract
        return Place(contract.clause_at(start), contract.page_at(start), start, end, contract.words(start, end))

    @cached_property
    def terms(self) -> list[FoundTerm]:
        """In printed order."""
        terms = []
        for found in with_reading(self.contract.findings, self.reading, self.contract.paper.sentences):
            remark = " ".join(dict.fromkeys([*map(say_term, found.terms), *found.reasons]))
            terms.append(FoundTerm(found.kind, self.place(found.start, found.end), remark))
        return terms

    def terms_of(self, group: str) -> list[FoundTerm]:
        return [term for term in self.terms if term.kind in GROUPS[group]]

    @property
    def encumbrances(self) -> list[Encumbrance]:
        return [
            Encumbrance(kind, term.place.clause, term.place.words, term.place.page)
            for term in self.terms
            for kind in ENCUMBRANCE_NAMES
            if kind == term.kind
        ]

    @property
    def unread_clauses(self) -> list[Clause]:
        outline = self.contract.paper.outline
        return list(dict.fromkeys(outline.clause_at(term.place.start) for term in self.terms if term.kind == "unread"))

    @property
    def warnings(self) -> list[str]:
        """Reasons to think that the desk hasn't seen the whole deal."""
        warnings = []
        if pages := self.document.pages_without_text:
            which = f"Page {pages[0]} has" if len(pages) == 1 else f"Pages {', '.join(map(str, pages))} have"
            warnings.append(f"{which} no text: a scan, or blank. Whatever is there was not read.")
        if self.contract.is_amendment:
            warnings.append(
                "This looks like an amendment. The draft has only what it says, not the deal that it amends."
            )
        if not any(term.kind == "grant" for term in self.terms):
            warnings.append("The desk found no sentence that grants rights. Is this the whole licence?")
        return warnings

    @property
    def draft_grant(self) -> Grant:
        """The draft as a deal summary, with every clause."""
        draft = self.contract.draft
        start, end = draft.window.start, draft.window.end
        exclusive, signed = draft.exclusive, draft.signed
        title, licensee, territory, platform, languages = (
            fact.value if fact else ""
            for fact in (draft.title, draft.licensee, draft.territory, draft.platform, draft.languages)
        )
        return Grant(
            title=title,
            licensee=licensee,
            territory=territory,
            platform=platform,
            languages=languages,
            start=start.value if start else None,
            end=end.value if end else None,
            exclusive=exclusive.value if exclusive else None,
            exclusivity_clause=self.contract.clause_at(exclusive.start) if exclusive and exclusive.value else "",
            signed=signed.value if signed else None,
            clauses=self.contract.paper.outline.clauses,
        )


@collector_paused()
def read_contract(desk: Desk, data: bytes, name: str) -> ReadContract:
    """The caller names the file in any error."""
    document = open_document(data, name)
    contract = read_text(document.text, document.page_starts, desk.reader, _words())
    unconfirmed = ReadContract(name, document, contract, contract.reading)
    return ReadContract(name, document, contract, desk.confirmed.apply(unconfirmed.draft_grant, contract.reading))


@cache
def _words() -> Words:
    return Words(config.read_toml(config.DATA / "contract_words.toml"))
