"""One spelling for each word, and all the forms that a line of a word list stands for."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

Words = tuple[str, ...]

_SPELLINGS = (("licenc", "licens"), ("programme", "program"), ("favour", "favor"), ("honour", "honor"))
_BRITISH_ISE = re.compile(r"(author|public|organ|novel|synchron|lateral)is(?=e|ing|ation)")
_POSSESSIVE = re.compile(r"['\u2019]s\b")
_INNER_HYPHEN = re.compile(r"(?<=\w)[-\u2010\u2011](?=\w)")
_WORD_OR_MARK = re.compile(r"[^\W_]+|[^\w\s'\u2019.]")
_CHOICE = re.compile(r"\{([^}]*)\}")
_ACCENTS_AND_INVISIBLES = ("Mn", "Cf")


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """Lower case, no accents or invisible characters, and one spelling."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word)
        word = "".join(letter for letter in letters if unicodedata.category(letter) not in _ACCENTS_AND_INVISIBLES)
    word = word.lower().replace(".", "")
    for british, american in _SPELLINGS:
        word = word.replace(british, american)
    return _BRITISH_ISE.sub(r"\1iz", word) if "is" in word else word


def words_of(phrase: str) -> Words:
    if phrase.replace(" ", "").isalpha():
        return tuple(map(plain, phrase.split()))
    spaced = _INNER_HYPHEN.sub(" ", _POSSESSIVE.sub(" s", phrase).replace(".", ""))
    return tuple(map(plain, _WORD_OR_MARK.findall(spaced)))


def other_number(name: Words) -> Words:
    """The singular of a plural name, and the plural of a singular one."""
    word = name[-1]
    if word.endswith("s"):
        return (*name[:-1], word[:-3] + "y" if word.endswith("ies") else word[:-1])
    return (*name[:-1], word[:-1] + "ies" if word.endswith("y") else word + "s")


def forms_of(phrase: str) -> Iterator[Words]:
    """As in "{hold|keep}~ back", which stands for "hold back", "keeps back" and so on."""
    choices = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(_CHOICE.split(phrase))]
    for chosen in product(*choices):
        for words in product(*map(_word_forms, "".join(chosen).split())):
            yield sum(words, ())


@cache
def _word_forms(word: str) -> list[Words]:
    return list(map(words_of, _inflections(word[:-1]) if word.endswith("~") else [word]))


def _inflections(word: str) -> list[str]:
    """Forms that aren't English do no harm, so there is no need to be exact."""
    if word.endswith("e"):
        return [word, word + "s", word + "d", word[:-1] + "ing", word + "ing"]
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return [word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    plural = word + ("es" if word.endswith(("s", "x", "ch", "sh", "go")) else "s")
    return [word, plural, word + "ed", word + "ing", word + word[-1:] + "ed", word + word[-1:] + "ing"]
