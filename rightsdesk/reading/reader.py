"""One grant's clauses to a reading: tag, learn the names, segment, fill the frames, account for the rest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.definitions import read_definition
from rightsdesk.reading.frames.placing import Frames
from rightsdesk.reading.keyed import read_keyed, without_keyed_lines
from rightsdesk.reading.naming.glossary import Glossary
from rightsdesk.reading.naming.learning import tag_with_own_names
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.sentences.pieces import pieces
from rightsdesk.reading.sentences.segment import sentences
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.unread import Allowance
from rightsdesk.reading.words.lexicon import Lexicon
from rightsdesk.reading.words.tokens import Tokens
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Definition, Reading
from rightsdesk.rights.vocabulary import Vocabulary


class Reader:
    def __init__(self, vocabulary: Vocabulary, words: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary = vocabulary
        self._words = words
        self._cached = lru_cache(maxsize=50_000)(self._read)
        self._own_labels = lru_cache(maxsize=200_000)(self._unknown_labels)
        self._lower_text = lru_cache(maxsize=50_000)(_lower_text)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self._words, self.vocabulary)

    def read_grant(self, grant: Grant) -> Reading:
        """The summary lends only its names: the licensee's, and any labels that the contract must define."""
        text = self._lower_text(grant.clauses)
        own = (*self._own_labels(Axis.TERRITORY, grant.territory), *self._own_labels(Axis.PLATFORM, grant.platform))
        labels = tuple([label for label in own if label.lower().split()[0] in text]) if own else ()
        return self._cached(grant.clauses, _if_used(grant.licensee, text), "", labels)

    def read(self, clauses: tuple[Clause, ...], licensee: str = "", licensor: str = "") -> Reading:
        """A name matters only where the clauses use it, so other grants share one cached reading."""
        text = self._lower_text(clauses)
        return self._cached(clauses, _if_used(licensee, text), _if_used(licensor, text), ())

    def _unknown_labels(self, axis: Axis, field: str) -> tuple[str, ...]:
        uses = Resolver(self.vocabulary).field(axis, field).uses
        return tuple(use.label for use in uses if use.source is None)

    def _read(self, clauses: tuple[Clause, ...], licensee: str, licensor: str, labels: tuple[str, ...]) -> Reading:
        keyed = read_keyed(clauses, self.vocabulary)
        prose = {clause: text for clause in clauses if (text := without_keyed_lines(clause.text)).strip()}
        if not prose:
            return keyed
        tokens = tag_with_own_names(prose, self.lexicon, {"licensee": licensee, "licensor": licensor}, labels)
        return _keyed_first(keyed, self._read_prose(tokens))

    def _read_prose(self, tokens: Mapping[Clause, Tokens]) -> Reading:
        references, account = References(tokens), Account()
        allowance = Allowance(sum(map(len, tokens.values())))
        glossary = Glossary(references, Counter(t.text for tagged in tokens.values() for t in tagged if t.parts))
        left = {
            clause: [glossary.learn(sentence) for sentence in sentences(tagged) if allowance.admits(sentence)]
            for clause, tagged in tokens.items()
        }
        for entry in sorted(glossary.entries, key=lambda entry: entry.adds):
            if allowance.admits(entry.whole) and allowance.admits(entry.whole, len(glossary.body_of(entry))):
                read_definition(entry, glossary, self.vocabulary, account)
        statements = [_statements(clause, rest, glossary, allowance) for clause, rest in left.items()]
        Frames(references, self.vocabulary, account).read(statements)
        return allowance.with_refusals(account.reading())


def _statements(clause: Clause, rest: Sequence[Tokens], glossary: Glossary, allowance: Allowance) -> list[Statement]:
    found: list[Statement] = []
    for printed in rest:
        if not printed or not allowance.admits(printed):
            continue
        sentence = glossary.expand(printed)
        if not allowance.admits(printed, len(sentence)):
            continue
        for piece in pieces(sentence):
            if not allowance.admits(printed, len(piece.tokens)):
                break
            found.append(Statement(piece.tokens, clause, sentence, piece.opener, found[-1] if found else None))
    return found


def _keyed_first(keyed: Reading, prose: Reading) -> Reading:
    """A keyed definition overrules one in prose, and the last definition of a label is the one in force."""
    definitions = tuple(term for term in keyed.terms if isinstance(term, Definition))
    others = tuple(term for term in keyed.terms if not isinstance(term, Definition))
    return Reading(others + prose.terms + definitions, keyed.doubts + prose.doubts, keyed.marks + prose.marks)


def _lower_text(clauses: tuple[Clause, ...]) -> str:
    return " ".join(clause.text for clause in clauses).lower()


def _if_used(party: str, text: str) -> str:
    first = party.lower().removeprefix("the ").partition(" ")[0].rstrip(",.")
    return party if first and first in text else ""
