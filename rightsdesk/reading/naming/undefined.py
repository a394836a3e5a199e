"""Names that are used and never defined: "the Adjacent Markets" is a territory that we can't resolve."""

from rightsdesk.reading.naming.entry import CUES
from rightsdesk.reading.naming.kinds import axis_of_noun
from rightsdesk.reading.words.tokens import AXIS_NOUNS, Label, Token, Tokens, at, has

_ABOUT_THE_GRANT = ("grant", "rights", "exploit", "authorize", "exclusive", "non_exclusive")
_PLAIN_MODIFIERS = (*_ABOUT_THE_GRANT, "licensor", "licensee", "article", "topic", "work")
_NOUNS = frozenset(AXIS_NOUNS)
_MOST_MODIFIERS = 3


def with_undefined_names(tokens: Tokens) -> list[Token]:
    result: list[Token] = []
    for token in tokens:
        if (
            _NOUNS.isdisjoint(token.tags)
            or not (modifiers := _modifiers(result, token))
            or (has(modifiers, *CUES) and _heads_a_list(tokens, len(result)))
        ):
            result.append(token)
        else:
            result[-len(modifiers) :] = [_name([*modifiers, token])]
    return result


def _heads_a_list(tokens: Tokens, noun: int) -> bool:
    """As in "Reserved Rights: AVOD" and "the Reserved Rights are AVOD"."""
    return at(tokens, noun + 1).is_(":") or (at(tokens, noun + 1).is_("be") and at(tokens, noun + 2).is_(":", "label"))


def _modifiers(earlier: Tokens, noun: Token) -> Tokens:
    """The capitalised words before a noun, if they make a name of it. A sentence's first word proves nothing."""
    if not noun.printed.istitle() or (noun.label and not noun.is_own_label):
        return ()
    start = len(earlier)
    while start and len(earlier) - start < _MOST_MODIFIERS and _is_title_word(earlier[start - 1]):
        start -= 1
    words = earlier[start:]
    if not start or has(words, "label", "limb", "topic") or all(word.is_(*_PLAIN_MODIFIERS) for word in words):
        return ()
    return words if words[0].clause is noun.clause else ()


def _is_title_word(token: Token) -> bool:
    return token.printed.istitle() and not token.is_("article", "preposition", "negation")


def _name(words: Tokens) -> Token:
    noun = words[-1]
    name = Token(" ".join(word.text for word in words), words[0].start, noun.end, noun.clause)
    axis = axis_of_noun(noun)
    assert axis is not None
    return name.retagged("label", "undefined", value=Label(axis, " ".join(name.printed.split())))
