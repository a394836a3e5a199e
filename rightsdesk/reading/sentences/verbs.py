"""The signs that a run of words says something, and doesn't just name things."""

from rightsdesk.reading.words.tokens import Token

VERBS = ("grant", "reserve", "exclude", "covers", "have", "restrain", "continues", "renewal", "change", "means")
_STANCES = ("negation", "exclude", "reserve", "restrain", "permission", "holdback")
PREDICATES = ("modal", "be", "exclusive", "non_exclusive", *_STANCES)
_FINITE = {"is", "are", "was", "were", "remains", "remain", "stays", "becomes", "has", "have", "cannot", "grants"}


def is_finite(token: Token) -> bool:
    """As in "shall", "is" and "reserves", but not "reserving" or the noun "licences"."""
    if token.text in _FINITE or "modal" in token.tags:
        return True
    return token.text.partition(" ")[0].endswith("s") and token.is_(*VERBS) and not token.is_("rights", "option")
