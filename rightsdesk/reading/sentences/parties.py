"""Who is the subject of a promise."""

from typing import Literal

from rightsdesk.reading.words.tokens import Token, Tokens, after, at, before, find, find_all, has, skip

Role = Literal["licensor", "licensee", "both_parties", ""]
ROLES: tuple[Role, ...] = ("licensor", "licensee", "both_parties")
_ACTS = ("restrain", "keep", "permission", "wish", "reserve", "grant", "exploit", "authorize")
_VERBAL = ("modal", "negation", "be", "have", *_ACTS)


def role_of(token: Token) -> Role:
    return next((role for role in ROLES if role in token.tags), "")


def subject_of(tokens: Tokens, cue: int) -> Role:
    """The party that does, or mustn't do, what the word at `cue` says."""
    outsider_acts = before(tokens, cue, "modal", "adverb", "be", "label", "label_padding").is_("others")
    if outsider_acts and not has(tokens[:cue], "procure"):
        return ""
    parties = find_all(tokens, *ROLES)
    named = [index for index in parties if index < cue and not _is_oblique(tokens, index)]
    if named and tokens[named[-1]].is_("both_parties") and (role := _role_after_colon(tokens, cue)):
        return role
    agent = next((index for index in parties if index >= cue and _is_agent(tokens, index)), None)
    if agent is not None and (not named or _is_passive(tokens, cue)):
        return role_of(tokens[agent])
    if not named:
        return _role_after_verb(tokens, cue)
    if acting := [index for index in named if _is_acting(tokens, index)]:
        return role_of(tokens[acting[-1]])
    # In "Licensee goes first: no other outlet gets it", the licensee has promised nothing.
    return "" if has(tokens[cue:], "others", "licensor") else role_of(tokens[named[0]])


def _inverted_subject(tokens: Tokens, cue: int) -> int | None:
    """As in "at no time during the Term shall Licensor"."""
    subjects = (skip(tokens, modal + 1, "article") for modal in find_all(tokens, "modal") if modal >= cue)
    return next((index for index in subjects if role_of(at(tokens, index))), None)


def _role_after_colon(tokens: Tokens, cue: int) -> Role:
    """As in "Each party will refrain as follows: Distributor, from"."""
    colon = find(tokens, ":", start=cue)
    return role_of(after(tokens, colon, "article")) if colon else ""


def _role_after_verb(tokens: Tokens, cue: int) -> Role:
    """As in "neither party", "nor shall Licensor" and "it shall not be open to Licensor"."""
    index = skip(tokens, cue + 1, "modal", "article", "be", "permission", "adverb")
    if not role_of(at(tokens, index)) and (party := _inverted_subject(tokens, cue)) is not None:
        index = party
    return (
        "" if at(tokens, cue).is_("others") or at(tokens, index + 1).is_("possessive") else role_of(at(tokens, index))
    )


def _is_passive(tokens: Tokens, cue: int) -> bool:
    return after(tokens, cue, "adverb", "modal").is_("be") or at(tokens, cue).text.endswith(("ed", "held", "kept"))


def _is_acting(tokens: Tokens, party: int) -> bool:
    """A verb follows it, and it isn't the one promised, as it is in "promises Licensee not to"."""
    has_verb = after(tokens, party, "adverb").is_(*_VERBAL) or at(tokens, party + 1).text == "to"
    return has_verb and before(tokens, party, "article").text not in ("promises", "guarantees")


def _is_agent(tokens: Tokens, party: int) -> bool:
    """As in "by the Licensor"."""
    return before(tokens, party, "article").text == "by" and not at(tokens, party + 1).is_("possessive")


def _is_oblique(tokens: Tokens, party: int) -> bool:
    """As in "Licensee's", "to Licensee" and "other than Licensee"."""
    previous, following = before(tokens, party, "article"), at(tokens, party + 1)
    if following.is_("possessive") or tokens[party].text in ("our", "your", "us"):
        return True
    if previous.is_("negation") and previous.is_("others"):  # "no one but Licensee"
        return True
    return previous.is_("preposition") or (previous.is_("except", "before") and not following.is_("modal"))
