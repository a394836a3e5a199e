"""Values that one clause borrows from another: "the means listed in clause 4.4"."""

import re
from collections.abc import Callable, Mapping

from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.quantities import with_quantities
from rightsdesk.reading.words.tokens import Token, Tokens, at, has, skip
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.scope import Axis

_NUMBER = re.compile(r"\d+(?:\.\d+)*[a-z]?(?:\s?\([a-z]{1,4}\))*")
_LIMB = re.compile(r"\([a-z]{1,4}\)")
_ATTACHMENT = re.compile(r"(?:schedule|exhibit|annex|appendix|rider) \w+", re.IGNORECASE)
_NOUNS = {"territory_noun": Axis.TERRITORY, "language_noun": Axis.LANGUAGE, "platform_noun": Axis.PLATFORM}


class References:
    def __init__(self, tokens: Mapping[Clause, Tokens]) -> None:
        self._tokens = tokens
        self._by_number: dict[str, list[Clause]] = {}
        for clause in tokens:
            self._by_number.setdefault(re.sub(r"^[ab]-|\s", "", clause.ref.lower()), []).append(clause)
            # An extract may be a schedule: by its number, its heading or its own words.
            titles = [
                f"{clause.ref} {clause.heading}",
                *(
                    token.text
                    for index, token in enumerate(tokens[clause])
                    if token.is_("attachment") and (not index or tokens[clause][index - 1].text == "this")
                ),
            ]
            for title in {found.lower() for title in titles for found in _ATTACHMENT.findall(title)}:
                self._by_number.setdefault(title, []).append(clause)
        self._following = False
        self.lent: set[tuple[Clause, int]] = set()
        """Where the borrowed tokens stand."""

    def targets(self, reference: Token) -> list[Clause]:
        if reference.is_("attachment"):
            return self._by_number.get(reference.text, [])
        found = []
        for number in _NUMBER.findall(reference.text.replace(" (", "(")):
            found += self._by_number.get(number) or self._by_number.get(number.partition("(")[0], [])
        return found

    def followed(self, tokens: list[Token], expand: Callable[[Tokens], list[Token]]) -> list[Token]:
        if self._following or not has(tokens, "reference", "attachment"):
            return tokens
        result: list[Token] = []
        for token in tokens:
            wanted = (
                _wanted(result) if token.is_("reference") or (token.is_("attachment") and self.targets(token)) else None
            )
            if wanted is None or token.clause in self.targets(token):
                binding = token.is_("reference") and any(
                    has(self._tokens[c], "exclusive", "holdback", "others") and has(self._tokens[c], "label", "work")
                    for c in self.targets(token)
                    if c is not token.clause
                )
                result.append(token.retagged("reference", "to_rights") if binding else token)
                continue
            start, kind = wanted
            self._following = True
            source = [
                part for clause in self.targets(token)[:9] for part in expand(_limbs(self._tokens[clause], token)[:400])
            ]
            self._following = False
            values = _values(source, kind, token.text)
            self.lent |= {(value.clause, value.start) for value in values}
            if values:
                result[start:] = [*(word.retagged("time_padding", "label_padding") for word in result[start:]), *values]
            else:
                result.append(token if kind == "those" else token.retagged("attachment"))
        return result


def _wanted(before: Tokens) -> tuple[int, Axis | str] | None:
    """What a reference is said to supply, and where that phrase begins."""
    index = len(before) - 1
    if not at(before, index).is_("preposition"):
        return None
    pointer = at(before, index - 1).is_("pointer")
    index = skip(before, index - 1, "pointer", "be", "adverb", "pronoun", step=-1)
    index -= at(before, index).text in ("that", "as")
    noun = at(before, index)
    if noun.is_("some_period", "holdback") and (pointer or noun.is_("some_period")):
        return index - 2 * (at(before, index - 2).text == "number"), "period"
    if noun.is_("listed_things"):
        return (
            (index, "those")
            if pointer
            and at(before, skip(before, index - 1, "article", "preposition", step=-1)).is_(
                "except", "exclude", "reserve", "covers", "edge"
            )
            else None
        )
    axis = next((axis for name, axis in _NOUNS.items() if noun.is_(name)), None)
    return (index, axis) if axis else None


def _limbs(tokens: Tokens, reference: Token) -> Tokens:
    wanted = set(_LIMB.findall(reference.text))
    if not wanted & {token.text for token in tokens}:
        return tokens
    kept, inside = [], False
    for token in tokens:
        inside = token.text in wanted if token.is_("limb") else inside
        kept += [token] if inside else []
    return kept


def _values(source: Tokens, kind: Axis | str, cited: str) -> list[Token]:
    if kind == "period":
        found = [moment for moment in moments(source) if moment.kind != "event" or moment.relation != "from"]
        if found:
            return [token for moment in found for token in source[moment.start : moment.end]]
        # "The number of days is 150."
        return _bare_number(source)
    labels = [index for index, token in enumerate(source) if token.label]
    if kind == "those" and len({token.label.axis for token in source if token.label}) > 1:
        return [
            token for token in source[labels[0] : labels[-1] + 1] if token.is_("label", "joiner", "preposition", ",")
        ]
    values = []
    for token in source:
        if (
            token.is_("except", "vague", "blank")
            or (token.is_("attachment") and token.text != cited)
            or (token.label and kind in (token.label.axis, "those"))
        ):
            values += [token, token.retagged("joiner")] if token.label else [token]
    return values[:-1] if has(values, "label") and values[-1].is_("joiner") else values if has(values, "label") else []


def _bare_number(source: Tokens) -> list[Token]:
    unit = next((token for token in source if token.text in ("days", "weeks", "months", "years")), None)
    numbers = [token for token in source if token.is_("number")]
    return (
        with_quantities([numbers[0], Token(unit.text, numbers[0].start, numbers[0].end, unit.clause)])
        if unit and len(numbers) == 1
        else []
    )
