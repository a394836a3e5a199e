"""The word lists and the house vocabulary, arranged for longest-match tagging."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rightsdesk.reading.words.spelling import Words, forms_of, words_of
from rightsdesk.reading.words.tokens import Label
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, Labels
from rightsdesk.rights.vocabulary import Group, Vocabulary

__all__ = ["Lexicon", "Phrase", "PhraseTable", "words_of"]

_EXTENTS: dict[str, str | Labels] = {"own": OWN, "every": EVERY, "other": Labels((EVERY,), (OWN,))}
_LISTS_OF_LABELS = {
    f"{extent}_{axis.name.lower()}": Label(axis, name) for extent, name in _EXTENTS.items() for axis in Axis
}
_CODES_USED_IN_PROSE = ("USA", "UAE", "KSA", "ROI")
_ACRONYMS_THAT_ARE_WORDS = ("FAST", "EST")


@dataclass(slots=True)
class Phrase:
    tags: frozenset[str] = frozenset()
    label: Label | None = None
    needs: str = ""
    """Either "upper" or "capital", when the label is an ordinary word in lower case."""


class PhraseTable:
    def __init__(self) -> None:
        self.phrases: dict[Words, Phrase] = {}
        self.openers: set[str] = set()
        self.longest_by_opening: dict[Words, int] = {}

    def entry(self, words: Words) -> Phrase:
        """The phrase with these words, added if it is new."""
        if (phrase := self.phrases.get(words)) is None:
            phrase = self.phrases[words] = Phrase()
            self.openers.add(words[0])
            if len(words) > self.longest_by_opening.get(words[:2], 1):
                self.longest_by_opening[words[:2]] = len(words)
        return phrase

    def longest(self, texts: Words, index: int) -> tuple[int, Phrase | None]:
        """The longest phrase that starts at `index`, after its number of words."""
        size = self.longest_by_opening.get(texts[index : index + 2], 1)
        while size:
            words = texts[index : index + size]
            if phrase := self.phrases.get(words):
                return len(words), phrase
            size -= 1
        return 0, None


class Lexicon(PhraseTable):
    def __init__(self, lists: Mapping[str, Sequence[str]], vocabulary: Vocabulary) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        for name, phrases in lists.items():
            self._add_list(name, phrases)
        country_codes = [code for code in vocabulary.tables.get("territory", {}) if len(code) == 2]
        for axis in (Axis.TERRITORY, Axis.PLATFORM, Axis.LANGUAGE):
            for spelling in (*vocabulary.spellings(axis), *(country_codes if axis is Axis.TERRITORY else ())):
                self._add_label(axis, spelling)

    def _add_list(self, name: str, phrases: Sequence[str]) -> None:
        """The list "topic: money" tags its phrases "topic" too."""
        tags = frozenset({name, name.partition(":")[0]})
        for entry in [self.entry(words) for phrase in phrases for words in forms_of(phrase) if words]:
            entry.tags = entry.tags | tags if entry.tags else tags
            entry.label = _LISTS_OF_LABELS.get(name, entry.label)
            if name == "everyday_labels":
                entry.needs = "capital"

    def _add_label(self, axis: Axis, spelling: str) -> None:
        words, found = words_of(spelling), self.vocabulary.find(axis, spelling)
        known = self.phrases.get(words)
        if not found or (known and (known.label or "not_labels" in known.tags)):
            return
        is_group = isinstance(found, Group)
        if is_group and words[:1] == ("uk",):  # In a sentence, "UK and Ireland" is just those two.
            return
        is_code = axis is not Axis.PLATFORM and len(spelling) <= 3 and not spelling.istitle()
        is_rare_code = is_code and (spelling.islower() or (len(spelling) == 3 and not is_group))
        if is_rare_code and spelling not in _CODES_USED_IN_PROSE:
            return
        is_everything = isinstance(found, Group) and EVERY in found.certain
        entry = self.entry(words)
        entry.label = Label(axis, found.name, loose=axis is Axis.PLATFORM and is_group and not is_everything)
        if is_group and not is_everything:
            entry.tags |= {"group"}
        if spelling.isupper() and (is_code or spelling in _ACRONYMS_THAT_ARE_WORDS):
            entry.needs = "upper"
        elif axis is not Axis.PLATFORM and not is_everything and len(words) == 1:
            entry.needs = "capital"
