"""Values that one clause borrows from another: "the means listed in clause 4.4"."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal

from rightsdesk.reading.unread import LONGEST_WRITTEN_OUT
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.quantities import UNITS_BY_SIZE, with_quantities
from rightsdesk.reading.words.tokens import Token, Tokens, at, before, find_all, has, skip
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.scope import Axis

Wanted = Axis | Literal["period", "those"]
"""What a reference supplies: labels on one axis, a period, or whatever the other clause lists."""
Expand = Callable[[Tokens], list[Token]]

_NUMBER = re.compile(r"\d+(?:\.\d+)*[a-z]?(?:\s?\([a-z]{1,4}\))*")
_LIMB = re.compile(r"\([a-z]{1,4}\)")
_SIDE_OR_SPACE = re.compile(r"^[ab]-|\s")
_ATTACHMENT = re.compile(r"(?:schedule|exhibit|annex|appendix|rider) \w+", re.IGNORECASE)
# A noun may be in several of these lists, and the first wins.
_NOUNS = {"territory_noun": Axis.TERRITORY, "language_noun": Axis.LANGUAGE, "platform_noun": Axis.PLATFORM}
_MOST_CLAUSES = 9
_MOST_TOKENS = 400


class References:
    def __init__(self, tokens: Mapping[Clause, Tokens]) -> None:
        self.lent: set[tuple[Clause, int]] = set()
        """Where the borrowed tokens stand."""
        self._tokens = tokens
        self._by_number: dict[str, list[Clause]] = {}
        for clause in tokens:
            for number in (_SIDE_OR_SPACE.sub("", clause.ref.lower()), *_attachment_titles(clause, tokens[clause])):
                self._by_number.setdefault(number, []).append(clause)
        self._following = False
        self._borrowed: dict[tuple[str, Wanted], list[Token]] = {}
        self._is_about_rights = cache(lambda clause: _is_about_rights(tokens[clause]))
        self._cited = cache(lambda clause, limbs: _limbs(tokens[clause], limbs)[:_MOST_TOKENS])

    def targets(self, reference: Token) -> list[Clause]:
        if reference.is_("attachment"):
            return self._by_number.get(reference.text, [])
        found = []
        for number in _NUMBER.findall(reference.text.replace(" (", "(")):
            found += self._by_number.get(number) or self._by_number.get(number.partition("(")[0], [])
        return found

    def followed(self, tokens: list[Token], expand: Expand, remember: bool) -> list[Token]:
        """References are followed one step only. `remember` says that `expand` will always give the same answer."""
        if self._following or not has(tokens, "reference", "attachment"):
            return tokens
        result: list[Token] = []
        for token in tokens:
            may_lend = "reference" in token.tags or ("attachment" in token.tags and self.targets(token))
            if not may_lend or len(result) > LONGEST_WRITTEN_OUT:
                result.append(token)
            elif (phrase := _wanted(result)) is None or token.clause in self.targets(token):
                result.append(token.retagged("reference", "to_rights") if self._points_at_rights(token) else token)
            elif values := self._borrow(token, phrase[1], expand, remember):
                pointing = [word.retagged("time_padding", "label_padding") for word in result[phrase[0] :]]
                result[phrase[0] :] = [*pointing, *values]
            else:
                result.append(token if phrase[1] == "those" else token.retagged("attachment"))
        return result

    def _points_at_rights(self, token: Token) -> bool:
        others = (clause for clause in self.targets(token) if clause is not token.clause)
        return token.is_("reference") and any(map(self._is_about_rights, others))

    def _borrow(self, reference: Token, wanted: Wanted, expand: Expand, remember: bool) -> list[Token]:
        key = (reference.text, wanted)
        if remember and key in self._borrowed:
            return self._borrowed[key]
        limbs, clauses = frozenset(_LIMB.findall(reference.text)), self.targets(reference)[:_MOST_CLAUSES]
        self._following = True
        source = [token for clause in clauses for token in expand(self._cited(clause, limbs))]
        self._following = False
        values = _period_in(source) if wanted == "period" else _labels_in(source, wanted, reference.text)
        self.lent |= {(value.clause, value.start) for value in values}
        if remember:
            self._borrowed[key] = values
        return values


def _attachment_titles(clause: Clause, tokens: Tokens) -> set[str]:
    """An extract may be a schedule: by its number, its heading or its own words, as in "this Schedule 2"."""
    own_words = [tokens[i].text for i in find_all(tokens, "attachment") if not i or tokens[i - 1].text == "this"]
    return {
        title.lower() for text in (f"{clause.ref} {clause.heading}", *own_words) for title in _ATTACHMENT.findall(text)
    }


def _is_about_rights(tokens: Tokens) -> bool:
    return has(tokens, "exclusive", "holdback", "others") and has(tokens, "label", "work")


def _wanted(earlier: Tokens) -> tuple[int, Wanted] | None:
    """Where a phrase such as "the countries listed in" begins, and what it asks for."""
    last = len(earlier) - 1
    if not at(earlier, last).is_("preposition"):
        return None
    points = at(earlier, last - 1).is_("pointer")
    index = skip(earlier, last - 1, "pointer", "be", "adverb", "pronoun", step=-1)
    index -= at(earlier, index).text in ("that", "as")
    noun = at(earlier, index)
    if noun.is_("some_period") or (points and noun.is_("holdback")):
        return (index - 2 if at(earlier, index - 2).text == "number" else index), "period"
    if noun.is_("listed_things"):
        sets_scope = before(earlier, index, "article", "preposition").is_(
            "except", "exclude", "reserve", "covers", "edge"
        )
        is_subject = at(earlier, index - 1).text == "the" and at(earlier, index - 2).text == "that"
        return (index, "those") if points and (sets_scope or is_subject) else None
    return next(((index, axis) for tag, axis in _NOUNS.items() if noun.is_(tag)), None)


def _limbs(tokens: Tokens, markers: frozenset[str]) -> Tokens:
    """The limbs with these markers, or the whole clause if it has none of them."""
    if markers.isdisjoint(token.text for token in tokens):
        return tokens
    kept, inside = [], False
    for token in tokens:
        inside = token.text in markers if token.is_("limb") else inside
        if inside:
            kept.append(token)
    return kept


def _period_in(source: Tokens) -> list[Token]:
    if counted := _count_in(source):
        return counted
    if found := [moment for moment in moments(source) if moment.kind != "event" or moment.relation != "from"]:
        return [token for moment in found for token in source[moment.start : moment.end]]
    # "The number of days is 150."
    unit = next((token for token in source if token.text in UNITS_BY_SIZE), None)
    numbers = [token for token in source if token.is_("number")]
    if not unit or len(numbers) != 1:
        return []
    return with_quantities([numbers[0], Token(unit.text, numbers[0].start, numbers[0].end, unit.clause)])


def _count_in(source: Tokens) -> list[Token]:
    """As in "The number of months for the Rest Period is six"."""
    verbs = find_all(source, "be")
    unit = at(source, 3)
    if not verbs or at(source, 1).text != "number" or unit.text not in UNITS_BY_SIZE:
        return []
    numeral = [token for token in source[verbs[-1] + 1 :] if token.text != "."]
    last = at(numeral, len(numeral) - 1)
    counted = with_quantities([*numeral, Token(unit.text, last.start, last.end, last.clause)])
    return counted if len(counted) == 1 and counted[0].is_("quantity") else []


def _labels_in(source: Tokens, wanted: Wanted, cited: str) -> list[Token]:
    """With any words that leave the list open."""
    if wanted == "those" and len({token.label.axis for token in source if token.label}) > 1:
        labels = [index for index, token in enumerate(source) if token.label]
        listing = source[labels[0] : labels[-1] + 1]
        return [token for token in listing if token.is_("label", "joiner", "preposition", ",")]
    values = []
    for token in source:
        leaves_open = token.is_("except", "vague", "blank") or (token.is_("attachment") and token.text != cited)
        if leaves_open or (token.label and wanted in (token.label.axis, "those")):
            values += [token, token.retagged("joiner")] if token.label else [token]
    if not has(values, "label"):
        return []
    return values[:-1] if values[-1].is_("joiner") else values
