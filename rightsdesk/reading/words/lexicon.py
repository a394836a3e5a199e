"""The word lists and the house vocabulary, arranged for longest-match tagging."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from rightsdesk.reading.words.tokens import Label
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, Labels
from rightsdesk.rights.vocabulary import Group, Vocabulary

_SPELLINGS = (("licenc", "licens"), ("programme", "program"), ("favour", "favor"), ("honour", "honor"))
_BRITISH_ISE = re.compile(r"(author|public|organ|novel|synchron|lateral)is(?=e|ing|ation)")
_PHRASE_WORD = re.compile(r"[^\W_]+|[^\w\s'\u2019.]")
_AXIS_LISTS = {"territory": Axis.TERRITORY, "platform": Axis.PLATFORM, "language": Axis.LANGUAGE}
_GENERAL_LABELS: dict[str, str | Labels] = {"own": OWN, "every": EVERY, "other": Labels((EVERY,), (OWN,))}


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """Lower case, no accents or invisible characters, and one spelling."""
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if unicodedata.category(c) not in ("Mn", "Cf"))
    word = word.lower().replace(".", "")
    for british, american in _SPELLINGS:
        word = word.replace(british, american)
    return _BRITISH_ISE.sub(r"\1iz", word)


def words_of(phrase: str) -> tuple[str, ...]:
    if phrase.replace(" ", "").isalpha():
        return tuple(map(plain, phrase.split()))
    joined = re.sub(r"(?<=\w)[-\u2010\u2011](?=\w)", " ", re.sub(r"['\u2019]s\b", " s", phrase).replace(".", ""))
    return tuple(plain(word) for word in _PHRASE_WORD.findall(joined))


@dataclass(slots=True)
class Phrase:
    tags: frozenset[str] = frozenset()
    label: Label | None = None
    needs: str = ""
    """ "upper" or "capital", when the label is an ordinary word in lower case."""


@dataclass(slots=True)
class PhraseTable:
    phrases: dict[tuple[str, ...], Phrase] = field(default_factory=dict)
    openers: set[str] = field(default_factory=set)
    prefixes: set[tuple[str, ...]] = field(default_factory=set)

    def entry(self, words: tuple[str, ...]) -> Phrase:
        self.openers.add(words[0])
        self.prefixes.update(words[:size] for size in range(1, len(words)))
        return self.phrases.setdefault(words, Phrase())


class Lexicon(PhraseTable):
    def __init__(self, lists: Mapping[str, Sequence[str]], vocabulary: Vocabulary) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        for name, phrases in lists.items():
            forms = (form for phrase in phrases for form in _forms(phrase))
            tags = {name, name.partition(":")[0]}
            scope, _, axis = name.partition("_")
            for words in filter(None, map(words_of, forms)):
                entry = self.entry(words)
                entry.tags |= tags
                if scope in _GENERAL_LABELS and axis in _AXIS_LISTS:
                    entry.label = Label(_AXIS_LISTS[axis], _GENERAL_LABELS[scope])
                entry.needs = "capital" if name == "everyday_labels" else entry.needs
        for axis in _AXIS_LISTS.values():
            self._add_labels(axis)

    def _add_labels(self, axis: Axis) -> None:
        codes = self.vocabulary.tables.get("territory", {}) if axis is Axis.TERRITORY else ()
        for spelling in (*self.vocabulary.spellings(axis), *(code for code in codes if len(code) == 2)):
            words, found = words_of(spelling), self.vocabulary.find(axis, spelling)
            known = self.phrases.get(words, Phrase())
            is_code = axis is not Axis.PLATFORM and len(spelling) <= 3 and not spelling.istitle()
            rare_code = is_code and (spelling.islower() or (len(spelling) == 3 and not isinstance(found, Group)))
            # In a sentence, "UK and Ireland" is just those two.
            is_list = isinstance(found, Group) and words[:1] == ("uk",)
            if not found or known.label or "not_labels" in known.tags or is_list:
                continue
            if rare_code and spelling not in ("USA", "UAE", "KSA", "ROI"):
                continue
            everything = isinstance(found, Group) and EVERY in found.certain
            entry = self.entry(words)
            entry.label = Label(
                axis, found.name, loose=axis is Axis.PLATFORM and isinstance(found, Group) and not everything
            )
            entry.tags |= {"group"} if isinstance(found, Group) and not everything else set()
            if spelling.isupper() and (is_code or spelling in ("FAST", "EST")):
                entry.needs = "upper"
            elif axis is not Axis.PLATFORM and not everything and len(words) == 1:
                entry.needs = "capital"


def _forms(phrase: str) -> Iterator[str]:
    pieces = re.split(r"\{([^}]*)\}", phrase)
    choices = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(pieces)]
    for chosen in product(*choices):
        words = [_inflections(word[:-1]) if word.endswith("~") else [word] for word in "".join(chosen).split()]
        yield from map(" ".join, product(*words))


def _inflections(word: str) -> list[str]:
    """Forms that aren't English do no harm, so there is no need to be exact."""
    if word.endswith("e"):
        return [word, word + "s", word + "d", word[:-1] + "ing", word + "ing"]
    if word.endswith("y") and word[-2] not in "aeiou":
        return [word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    plural = word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")
    return [word, plural, word + "ed", word + "ing", word + word[-1] + "ed", word + word[-1] + "ing"]
