"""Tags a clause's words by longest match against the word lists."""

from bisect import bisect_left, bisect_right

from rightsdesk.reading.words.lexicon import Lexicon, Phrase, PhraseTable
from rightsdesk.reading.words.numbering import with_numbered_limbs
from rightsdesk.reading.words.quantities import with_quantities
from rightsdesk.reading.words.scanning import scan
from rightsdesk.reading.words.tokens import Token, Tokens, at
from rightsdesk.rights.grant import Clause

_DETERMINERS = {"the", "this", "that", "such", "a", "any", "all"}
_BEFORE_A_CODE = {"", *",:/+&(=-", "and", "or", "in", "for", "excluding", "excl", "except", "means"}
_AFTER_A_CODE = {*",/+&", "and"}
_UNLISTED = Phrase()
_FAMILIAR_CODES = {"us", "uk", "gb", "eu", "nz"}
_SHORT_LABELS_IN_ANY_CASE = {"uk", "gb", "usa", "uae", "eu", "eea", "anz", "cee", "cis", "gcc", "fast", "est", "nz"}


def is_caseless(text: str) -> bool:
    """In a text typed all in one case, capitals tell us nothing."""
    return text.islower() or text.isupper()


def words_in(clause: Clause, text: str | None = None) -> list[Token]:
    """Untagged words, with dates, references and lengths of time already picked out."""
    text = clause.text if text is None else text
    words = with_quantities(scan(clause, text))
    return with_numbered_limbs(words) if "2." in text or "2)" in text else words


def tag(words: Tokens, lexicon: Lexicon, caseless: bool = False, names: PhraseTable | None = None) -> list[Token]:
    tagged = Tagged(words, lexicon, caseless)
    return tagged.with_names(names) if names else tagged.tokens


class Tagged:
    """A run of words as the word lists tag it, ready to be tagged again once the contract's own names are known."""

    def __init__(self, words: Tokens, lexicon: Lexicon, caseless: bool) -> None:
        self.caseless = caseless
        self.tokens: list[Token] = []
        self._words, self._lexicon = words, lexicon
        self._texts = tuple([word.text for word in words])
        self._starts = [0]
        """The word at which each token starts, and then the end."""
        texts, openers, longer, phrases = self._texts, lexicon.openers, lexicon.longest_by_opening, lexicon.phrases
        index = 0
        while index < len(words):
            size, token = 1, words[index]
            if token.text in openers:
                phrase = None if texts[index : index + 2] in longer else phrases.get((token.text,), _UNLISTED)
                if phrase is None or phrase.label or token.tags:
                    size, token = self._token_at(index)
                else:
                    token.tags = phrase.tags  # One listed word is by far the commonest case, so it is kept quick.
            index += size
            self.tokens.append(token)
            self._starts.append(index)

    def with_names(self, names: PhraseTable) -> list[Token]:
        """Defined terms and parties win over a listed phrase of the same length. Between them, nothing changes."""
        texts, starts = self._texts, self._starts
        places = [index for index, text in enumerate(texts) if text in names.openers and names.longest(texts, index)[0]]
        tokens: list[Token] = []
        index = 0
        for place in (*places, len(texts)):
            while index <= place and index < len(texts):
                first, last = bisect_left(starts, index), bisect_right(starts, place) - 1
                if starts[first] == index and first < last:
                    tokens += self.tokens[first:last]
                    index = starts[last]
                else:
                    size, token = self._token_at(index, names)
                    tokens.append(token)
                    index += size
        return tokens

    def _token_at(self, index: int, names: PhraseTable | None = None) -> tuple[int, Token]:
        """The token that starts at this word, after the number of words that it takes."""
        word = self._words[index]
        size, phrase = self._lexicon.longest(self._texts, index)
        if size > 1 and self._cuts_into_next(index, size, names):
            size, phrase = 1, self._lexicon.phrases.get((word.text,))
        if names and (named := self._name_at(index, size, names)):
            return named
        if phrase is None:
            return 1, word
        if size == 1:
            token = Token(word.text, word.start, word.end, word.clause, word.tags | phrase.tags)
        else:
            text = " ".join(self._texts[index : index + size])
            token = Token(text, word.start, self._words[index + size - 1].end, word.clause, phrase.tags)
        if phrase.label and self._is_label(token, phrase, at(self._words, index - 1), at(self._words, index + size)):
            token.tags = (token.tags & {"group"} if phrase.needs == "upper" else token.tags) | {"label"}
            token.value = phrase.label
        return size, token

    def _name_at(self, index: int, shortest: int, names: PhraseTable) -> tuple[int, Token] | None:
        word = self._words[index]
        size, name = names.longest(self._texts, index)
        if name is None or size < shortest or (name.needs and not self.caseless and word.printed.islower()):
            return None
        parts = tuple(tag(self._words[index : index + size], self._lexicon, self.caseless))
        tags, value = (parts[0].tags, parts[0].value) if len(parts) == 1 else (frozenset(), None)
        tags = name.tags if "window" in name.tags else name.tags | tags
        text = " ".join(self._texts[index : index + size])
        return size, Token(text, word.start, parts[-1].end, word.clause, tags, value, parts)

    def _cuts_into_next(self, index: int, size: int, names: PhraseTable | None) -> bool:
        """A phrase must not take a longer name's first word: "extend the Licence | Period", "the Period | of Use"."""
        texts, lexicon, last = self._texts, self._lexicon, index + size - 1
        if texts[index] in _DETERMINERS and lexicon.longest(texts, index + 1)[0] >= size:
            return True
        length, following = lexicon.longest(texts, last)
        if following and length > 1 and not lexicon.phrases[texts[index : last + 1]].label:
            names_window = "window" in following.tags and texts[last - 1] in _DETERMINERS
            if following.label or names_window:
                return True
        return names is not None and names.longest(texts, last)[0] > 1

    def _is_label(self, token: Token, phrase: Phrase, previous: Token, following: Token) -> bool:
        """The US is a country and "us" is not; nor is "turkey", "polish" or the start of "World Cup"."""
        if token.text in ("world", "universe") and following.printed.istitle() and following.start == token.end + 1:
            return False
        if phrase.needs != "upper":
            return self.caseless or not phrase.needs or not token.printed.islower()
        if self.caseless:
            is_country = token.text == "us" and previous.text in ("the", "in", "excluding")
            return is_country or token.text in _SHORT_LABELS_IN_ANY_CASE
        may_be_shouted = len(token.text) == 2 and token.text not in _FAMILIAR_CODES  # "say NO"
        is_address = following.is_("number")  # "Chicago, IL 60618"
        is_listed = (previous.text in _BEFORE_A_CODE or following.text in _AFTER_A_CODE) and not is_address
        return token.printed.isupper() and (is_listed or not may_be_shouted)
