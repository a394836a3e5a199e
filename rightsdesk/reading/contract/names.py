"""Lists of territories, platforms or languages in running text. A list that is only partly known is no list."""

import re
from collections.abc import Mapping, Sequence

from rightsdesk.reading.values.mentions import mentions
from rightsdesk.reading.words.lexicon import Lexicon, PhraseTable, words_of
from rightsdesk.reading.words.tagging import is_caseless, tag, words_in
from rightsdesk.reading.words.tokens import Label, Token, Tokens, at
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY

_EVERYTHING = {Axis.TERRITORY: "Worldwide", Axis.PLATFORM: "All media", Axis.LANGUAGE: "All languages"}
_JOINERS = {"and", "or", "the", "a", "an", "of", "in", ",", "/", "&", ":", "(", ")", ";", '"', "-"}
_POSSESSIONS = re.compile(
    r"(?i)(?:and|,|,? including) (?:all )?its (?:territories|possessions)[\w ,]{0,32}?(?:possessions|territories)"
)


class Names:
    """Gives each list as a deal summary would print it."""

    def __init__(self, lexicon: Lexicon, words: Mapping[str, Sequence[str]], defined: Mapping[str, Axis]) -> None:
        self._lexicon = lexicon
        self._padding = _JOINERS.union(words["list_padding"])
        self._excepts = set(words["list_exception"])
        self._describes = set(words["list_describes"])
        self._defined = {" ".join(words_of(label)): (label, axis) for label, axis in defined.items()}
        self._table = PhraseTable()
        for key in self._defined:
            self._table.entry(tuple(key.split()) or ("",))

    def whole(self, axis: Axis, text: str) -> str | None:
        """The list that is all of a value's first sentence."""
        return _EVERYTHING[axis] if text.lower().strip(" .") == "all" else self._list(axis, self._tag(text), True)

    def closing(self, axis: Axis, text: str) -> str | None:
        """The list with which some words end. It must follow a word such as "in", and not an unknown name."""
        tokens = self._tag(text[-900:])
        for index in range(len(tokens)):
            lead = at(tokens, index - 1).text
            fits = lead in ("", "in", "within", "throughout", "for", "be", "is") or tokens[index].text == "throughout"
            if fits and (found := self._list(axis, tokens[index:], True)):
                return None if self._is_excepted(tokens, index) else found
        return None

    def mentions(self, axis: Axis, text: str) -> bool:
        return any(self._name(axis, token) for token in self._tag(text))

    def within(self, axis: Axis, text: str, leads: Sequence[str]) -> str | None:
        """The one list in a sentence, if it follows one of `leads` and nothing else on its axis is named."""
        tokens = self._tag(text)
        named = [index for index, token in enumerate(tokens) if self._name(axis, token)]
        for index in named:
            if self._is_led(axis, tokens, index, leads) and (found := self._list(axis, tokens[index:], False)):
                is_all = all(str(self._name(axis, tokens[other])) in found for other in named)
                return found if is_all and not self._is_excepted(tokens, index) else None
        return None

    def _is_led(self, axis: Axis, tokens: Tokens, index: int, leads: Sequence[str]) -> bool:
        """ "In the territory of France" names what is granted, and "shot in France" doesn't."""
        if self._name(axis, tokens[index]) == _EVERYTHING[axis]:
            return True
        while (before := at(tokens, index - 1)).text not in leads:
            if not (before.text and self._padding.issuperset(before.text.split())):
                return False
            index -= 1
        return at(tokens, index - 2).text not in self._describes

    def _tag(self, text: str) -> list[Token]:
        text = _POSSESSIONS.sub(" and its territories and possessions", text).replace("  ", " ")
        text = re.sub(r"(?i)\bPeoples?'? Republic", "People's Republic", text)
        tokens = tag(words_in(Clause("", text)), self._lexicon, is_caseless(text), self._table)
        # "Dubbed into French" and "French-speaking Belgium" are each one name in several words.
        for mention in reversed(mentions(tokens)):
            said = ", ".join(map(str, mention.names))
            if all(isinstance(name, str) for name in mention.names) and re.search(r"\(|-speaking", said):
                tokens[mention.start : mention.end] = [tokens[mention.start].retagged(value=Label(mention.axis, said))]
        return tokens

    def _name(self, axis: Axis, token: Token) -> str | None:
        label, defined_on = self._defined.get(token.text, ("", None))
        if defined_on is axis:
            return label
        if not token.label or token.label.axis is not axis or not isinstance(token.label.name, str):
            return None
        return (
            _EVERYTHING[axis] if token.label.name == EVERY else None if token.label.name[0] == "<" else token.label.name
        )

    def _is_excepted(self, tokens: Tokens, index: int) -> bool:
        return any(self._excepts.intersection(token.text.split()) for token in tokens[max(0, index - 4) : index])

    def _list(self, axis: Axis, tokens: Tokens, to_the_end: bool) -> str | None:
        included: dict[str, None] = {}
        excluded: dict[str, None] = {}
        side = included
        for index, token in enumerate(tokens):
            words = token.text.split()
            if name := self._name(axis, token):
                side[name] = None
            elif token.text == ".":
                break
            elif words[0] == "including" and side is included:
                if list(included) == [_EVERYTHING[axis]]:
                    # What follows is examples, unless an exception comes after them.
                    rest = [word for other in tokens[index + 1 :] for word in other.text.split()]
                    return None if {"except", "excluding", "than"} & set(rest) else _EVERYTHING[axis]
            elif self._excepts.intersection(words) and included and set(words) <= self._excepts | self._padding:
                side = excluded
            elif not self._padding.issuperset(words):
                goes_on = at(tokens, index - 1).text in ("and", "or", "(") or token.printed[0].isupper()
                if to_the_end or (
                    goes_on and not token.label and not token.text.endswith(("territory", "period", "term"))
                ):
                    return None
                break
        if not included or (side is excluded and not excluded):
            return None
        return ", ".join(included) + (f" excluding {', '.join(excluded)}" if excluded else "")
