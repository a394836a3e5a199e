"""Tags a clause's words by longest match against the word lists."""

from rightsdesk.reading.words.lexicon import Lexicon, Phrase, PhraseTable
from rightsdesk.reading.words.quantities import with_quantities
from rightsdesk.reading.words.scanning import scan
from rightsdesk.reading.words.tokens import Token, Tokens, at
from rightsdesk.rights.grant import Clause

_LABEL = frozenset({"label"})
_DETERMINERS = {"the", "this", "that", "such", "a", "any", "all"}
_BEFORE_A_CODE = {
    "",
    ",",
    ":",
    "/",
    "+",
    "&",
    "(",
    "=",
    "-",
    "and",
    "or",
    "in",
    "for",
    "excluding",
    "excl",
    "except",
    "means",
}
_GROUP = frozenset({"group"})
_SHORT_LABELS_IN_ANY_CASE = {"uk", "gb", "usa", "uae", "eu", "eea", "anz", "cee", "cis", "gcc", "fast", "est", "nz"}


def is_caseless(text: str) -> bool:
    """In a text typed all in one case, capitals tell us nothing."""
    return text.islower() or text.isupper()


def words_in(clause: Clause, text: str | None = None) -> list[Token]:
    """Untagged words, with dates, references and lengths of time already picked out."""
    return with_quantities(scan(clause, clause.text if text is None else text))


def tag(words: Tokens, lexicon: Lexicon, caseless: bool = False, names: PhraseTable | None = None) -> list[Token]:
    """`names` are the contract's own defined terms and parties. They win over a listed phrase of the same length."""
    texts = tuple([word.text for word in words])
    tokens = []
    index = 0
    while index < len(words):
        token = words[index]
        size, phrase = _longest(texts, index, lexicon) if token.text in lexicon.openers else (0, None)
        if size > 1 and _cuts_into_next(texts, index, size, lexicon, names):
            size, phrase = 1, lexicon.phrases.get((token.text,))
        if names and token.text in names.openers:
            name_size, name = _longest(texts, index, names)
            if name and name_size >= size and (caseless or not name.needs or not token.printed.islower()):
                parts = tuple(tag(words[index : index + name_size], lexicon, caseless))
                whole = parts[0] if len(parts) == 1 else Token("", 0, 0, token.clause)
                text = " ".join(texts[index : index + name_size])
                tokens.append(
                    Token(
                        text,
                        token.start,
                        parts[-1].end,
                        token.clause,
                        name.tags if "window" in name.tags else name.tags | whole.tags,
                        whole.value,
                        parts,
                    )
                )
                index += name_size
                continue
        if phrase:
            text = token.text if size == 1 else " ".join(texts[index : index + size])
            tags = token.tags | phrase.tags if token.tags and size == 1 else phrase.tags
            token = Token(text, token.start, words[index + size - 1].end, token.clause, tags)
            if phrase.label and _is_label(token, phrase, at(words, index - 1), at(words, index + size), caseless):
                token.tags = (tags & _GROUP if phrase.needs == "upper" else tags) | _LABEL
                token.value = phrase.label
        tokens.append(token)
        index += size or 1
    return tokens


def _longest(texts: tuple[str, ...], index: int, table: PhraseTable) -> tuple[int, Phrase | None]:
    size = 1
    while texts[index : index + size] in table.prefixes and index + size < len(texts):
        size += 1
    while size and texts[index : index + size] not in table.phrases:
        size -= 1
    return size, table.phrases.get(texts[index : index + size])


def _cuts_into_next(texts: tuple[str, ...], index: int, size: int, lexicon: Lexicon, names: PhraseTable | None) -> bool:
    """A phrase must not take the first word of a longer name: "extend the Licence | Period", "the Period | of Use"."""
    if texts[index] in _DETERMINERS and _longest(texts, index + 1, lexicon)[0] >= size:
        return True
    last = index + size - 1
    length, following = _longest(texts, last, lexicon)
    if following and length > 1 and not lexicon.phrases[texts[index : last + 1]].label:
        if following.label or ("window" in following.tags and texts[last - 1] in _DETERMINERS):
            return True
    return names is not None and texts[last] in names.openers and _longest(texts, last, names)[0] > 1


def _is_label(token: Token, phrase: Phrase, previous: Token, following: Token, caseless: bool) -> bool:
    """The US is a country and "us" is not; nor is "turkey" or "polish"."""
    if token.text in ("world", "universe") and following.printed.istitle() and following.start == token.end + 1:
        return False
    if phrase.needs == "upper":
        if caseless:
            is_country = token.text == "us" and previous.text in ("the", "in", "excluding")
            return is_country or token.text in _SHORT_LABELS_IN_ANY_CASE
        # A bare code may be a shouted word: "say NO".
        is_code = len(token.text) == 2 and token.text not in ("us", "uk", "gb", "eu", "nz")
        listed = previous.text in _BEFORE_A_CODE or following.text in (",", "/", "+", "&", "and")
        return token.printed.isupper() and (listed or not is_code)
    return caseless or not phrase.needs or not token.printed.islower()
