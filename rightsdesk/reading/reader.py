"""One grant's clauses to a reading: tag, learn the names, segment, fill the frames, account for the rest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.definitions import read_definition
from rightsdesk.reading.frames.placing import Frames
from rightsdesk.reading.keyed import KEYED_LINE, read_keyed
from rightsdesk.reading.naming.glossary import Glossary
from rightsdesk.reading.naming.names import is_quoted, other_number, quoted_names, unquoted_names, window_aliases
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.sentences.parties import learn_roles, with_roles
from rightsdesk.reading.sentences.segment import pieces, sentences
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.lexicon import Lexicon, PhraseTable, words_of
from rightsdesk.reading.words.tagging import is_caseless, tag, words_in
from rightsdesk.reading.words.tokens import Token, Tokens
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
        prose = {clause: KEYED_LINE.sub(lambda line: " " * len(line[0]), clause.text) for clause in clauses}
        prose = {clause: text for clause, text in prose.items() if text.strip()}
        if not prose:
            return keyed
        tokens = self._tagged(prose, {"licensee": licensee, "licensor": licensor}, labels)
        references, account = References(tokens), Account()
        glossary = Glossary(references)
        uses = Counter(token.text for tagged in tokens.values() for token in tagged if token.parts)
        left = {
            clause: [glossary.learn(sentence, uses) for sentence in sentences(tagged) if sentence]
            for clause, tagged in tokens.items()
        }
        for entry in sorted(glossary.entries, key=lambda entry: entry.adds):
            read_definition(entry, glossary, self.vocabulary, account)
        statements = [_statements(clause, [glossary.expand(s) for s in rest if s]) for clause, rest in left.items()]
        Frames(references, self.vocabulary, account).read(statements)
        return _keyed_first(keyed, account.reading())

    def _tagged(
        self, prose: Mapping[Clause, str], parties: Mapping[str, str], labels: Sequence[str]
    ) -> dict[Clause, Tokens]:
        """Tags once to learn the contract's own names, and again with them."""
        words = {clause: words_in(clause, text) for clause, text in prose.items()}
        caseless = {clause: is_caseless(text) for clause, text in prose.items()}
        tokens = {clause: tag(words[clause], self.lexicon, caseless[clause]) for clause in prose}
        names = PhraseTable()

        def add(name: tuple[str, ...], *tags: str) -> None:
            for form in (name, other_number(name)) if len(name) > 1 and "defined" in tags else (name,) if name else ():
                entry = names.entry(form)
                entry.tags, entry.needs = (
                    entry.tags | set(tags),
                    "capital" if form in self.lexicon.phrases or len(form) == 1 or form != name else "",
                )

        for clause, text in prose.items():
            for name in quoted_names(text):
                add(name, "defined")
            for sentence in sentences(tokens[clause]):
                quoted = caseless[clause] and any(map(is_quoted, sentence))
                for name in () if quoted else unquoted_names(sentence, caseless[clause]):
                    # With no capitals to go by, "ancillary exploitation" is the summary's "Ancillary".
                    if not (caseless[clause] and any(name[: len(label)] == label for label in map(words_of, labels))):
                        add(name, "defined")
                for name in window_aliases(sentence):
                    add(name, "window")
        for label in labels:
            words_in_label = words_of(label)
            add(words_in_label[words_in_label[:1] == ("the",) :], "defined", "summary")
        for role, party in parties.items():
            full = words_of(party)
            for size in range(1, len(full) + 1):
                if full[:size] not in self.lexicon.phrases or size == len(full) > 1:
                    add(full[:size], "party_name", role)
        for clause in prose:
            if any(word.text in names.openers for word in words[clause]):
                tokens[clause] = tag(words[clause], self.lexicon, caseless[clause], names)
        roles = learn_roles(
            (sentence for tagged in tokens.values() for sentence in sentences(tagged)), all(caseless.values())
        )
        return {clause: with_roles(tagged, roles, caseless[clause]) for clause, tagged in tokens.items()}


def _statements(clause: Clause, sentences_left: Sequence[list[Token]]) -> list[Statement]:
    found: list[Statement] = []
    for sentence in sentences_left:
        for piece in pieces(sentence):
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
