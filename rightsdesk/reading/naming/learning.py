"""Tags a contract once to learn its own names and who its parties are, and then again with them."""

from collections.abc import Iterator, Mapping, Sequence

from rightsdesk.reading.naming.names import is_quoted, quoted_names, short_names, unquoted_names, window_aliases
from rightsdesk.reading.naming.roles import learn_roles, with_roles
from rightsdesk.reading.sentences.segment import sentences
from rightsdesk.reading.unread import LONGEST_SENTENCE
from rightsdesk.reading.words.lexicon import Lexicon, PhraseTable
from rightsdesk.reading.words.spelling import Words, other_number, words_of
from rightsdesk.reading.words.tagging import Tagged, is_caseless, words_in
from rightsdesk.reading.words.tokens import Tokens
from rightsdesk.rights.grant import Clause

_LONGEST_PARTY_NAME = 40


def tag_with_own_names(
    prose: Mapping[Clause, str], lexicon: Lexicon, parties: Mapping[str, str], labels: Sequence[str]
) -> dict[Clause, Tokens]:
    """`parties` gives the name in each role, and `labels` are those of the summary that the contract must define."""
    tagged = {clause: Tagged(words_in(clause, text), lexicon, is_caseless(text)) for clause, text in prose.items()}
    names, label_words = _Names(lexicon), [words_of(label) for label in labels]
    for clause, text in prose.items():
        names.learn(text, tagged[clause], label_words)
    for words in label_words:
        names.add(words[1:] if words[:1] == ("the",) else words, "defined", "summary")
    for role, party in parties.items():
        names.add_party(words_of(party)[:_LONGEST_PARTY_NAME], role)
        for text in prose.values():
            for short_name in short_names(text, party):
                names.add(short_name, "party_name", role)
    tokens = {clause: tagged[clause].with_names(names) for clause in prose}
    caseless = all(first_pass.caseless for first_pass in tagged.values())
    roles = learn_roles((sentence for run in tokens.values() for sentence in _readable_sentences(run)), caseless)
    return {clause: with_roles(tokens[clause], roles, tagged[clause].caseless) for clause in prose}


class _Names(PhraseTable):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self._listed = lexicon.phrases

    def learn(self, text: str, tagged: Tagged, labels: Sequence[Words]) -> None:
        for name in quoted_names(text):
            self.add(name, "defined")
        for sentence in _readable_sentences(tagged.tokens):
            for name in _unquoted_names(sentence, tagged.caseless, labels):
                self.add(name, "defined")
            for name in window_aliases(sentence):
                self.add(name, "window")

    def add(self, name: Words, *tags: str) -> None:
        """A name that could be ordinary words counts only with a capital."""
        if not name:
            return
        for form in (name, other_number(name)) if len(name) > 1 and "defined" in tags else (name,):
            entry = self.entry(form)
            entry.tags |= set(tags)
            entry.needs = "capital" if form in self._listed or len(form) == 1 or form != name else ""

    def add_party(self, name: Words, role: str) -> None:
        """As in "Nordlys" and "Nordlys Media", for Nordlys Media AS."""
        for size in range(1, len(name) + 1):
            if name[:size] not in self._listed or size == len(name) > 1:
                self.add(name[:size], "party_name", role)


def _unquoted_names(sentence: Tokens, caseless: bool, labels: Sequence[Words]) -> list[Words]:
    """With no capitals to go by, quotation marks come first, and "ancillary use" is the summary's "Ancillary"."""
    names = list(unquoted_names(sentence, caseless))
    if not names or not caseless:
        return names
    if any(map(is_quoted, sentence)):
        return []
    return [name for name in names if not any(name[: len(label)] == label for label in labels)]


def _readable_sentences(tokens: Tokens) -> Iterator[Tokens]:
    return (sentence for sentence in sentences(tokens) if len(sentence) <= LONGEST_SENTENCE)
