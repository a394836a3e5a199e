"""Drops what only sets the scene, as in "Although this licence is non-exclusive,"."""

from rightsdesk.reading.sentences.pronouns import with_pronouns_resolved
from rightsdesk.reading.sentences.verbs import VERBS, is_finite
from rightsdesk.reading.words.tokens import PARTIES, Token, Tokens, at, find, has, skip

_REACH = 60
_CONJUNCTIONS = ("though", "because", "if", "inasmuch as", "given that")


def without_concessions(tokens: Tokens) -> Tokens:
    """An "although" that comes after the main verb limits it, so that one becomes a proviso."""
    index = find(tokens, "concession")
    if index is None:
        return tokens
    kept, dropped = list(tokens[:index]), list[Token]()
    while index < len(tokens):
        token = tokens[index]
        if token.is_("concession") and (end := _concession_end(tokens, index)):
            dropped += tokens[index + 1 : end]
            index = end
        elif token.text in ("although", "though", "even though") and has(kept[-_REACH:], "modal", "be", *VERBS):
            kept.append(token.retagged("proviso"))
        else:
            kept.append(token)
        index += 1
    return with_pronouns_resolved(_with_party(kept, dropped), dropped, follows_permission=False) if kept else kept


def _with_party(tokens: Tokens, dropped: Tokens) -> Tokens:
    """In "Although Licensee keeps AVOD, it must not", it is the licensee."""
    party = at(dropped, skip(dropped, 0, "article"))
    if tokens[0].text != "it" or not party.is_(*PARTIES) or has(dropped[:3], "possessive"):
        return tokens
    return [tokens[0].retagged(*party.tags), *tokens[1:]]


def _concession_end(tokens: Tokens, index: int) -> int | None:
    """The comma or bracket that closes it, unless it may matter."""
    has_own_verb = tokens[index].text.endswith(_CONJUNCTIONS) or at(tokens, index + 1).text == "that"
    if has_own_verb and _follows_main_verb(tokens, index):
        return None
    for end in range(index + 1, min(index + _REACH, len(tokens))):
        token = tokens[end]
        runs_into_promise = not has_own_verb and token.is_("modal", "negation") and tokens[end - 1].text != "that"
        if runs_into_promise or token.is_(";", ":", "limb", "holdback", "quantity"):
            return None
        if token.is_(",", ")") and not _is_inside_list(tokens, end):
            return end
    return None


def _follows_main_verb(tokens: Tokens, index: int) -> bool:
    """Not so in "agrees that, although", where the main verb is yet to come."""
    return at(tokens, index - 2).text != "that" and any(map(is_finite, tokens[max(0, index - _REACH) : index]))


def _is_inside_list(tokens: Tokens, comma: int) -> bool:
    """As in "France, Belgium and"."""
    between_labels = at(tokens, comma - 1).is_("label") and at(tokens, comma + 1).is_("label")
    return between_labels and at(tokens, comma + 2).is_(",", "joiner")
