"""Lifts out what is said of a party in passing: "Licensor, which may license AVOD, will not license SVOD"."""

from rightsdesk.reading.sentences.verbs import is_finite
from rightsdesk.reading.words.tokens import PARTIES, Tokens, after, at, find_all, has, skip

_LONGEST = 30


def with_aside_apart(tokens: Tokens) -> list[Tokens]:
    """The aside and then the rest, each with the party as its subject; or the sentence as it is."""
    party = skip(tokens, 0, "article")
    relative = skip(tokens, party + 2, "preposition")
    opens = at(tokens, party).is_(*PARTIES) and at(tokens, party + 1).is_(",")
    if not opens or at(tokens, relative).text not in ("which", "who", "whom"):
        return [tokens]
    commas = [index for index in find_all(tokens[: relative + _LONGEST], ",") if index > relative]
    close = next((index for index in commas if is_finite(after(tokens, index, "adverb"))), None)
    if close is None or not has(tokens[relative:close], "label"):
        return [tokens]
    subject = tokens[: party + 1]
    aside = [*subject, *tokens[relative + 1 : close]] if relative == party + 2 else tokens[relative + 1 : close]
    return [aside, [*subject, *tokens[close + 1 :]]]
