"""Words that make a statement hang on something that the desk can't know."""

from rightsdesk.reading.words.tokens import PARTIES, Token, Tokens, after, at, has

_ROUTINE = ("reference", "this_clause", "agreement", "consent", "topic", "exclude", "reserve", "permission")
_KNOWN_PERIODS = ("window", "agreement", "that_period", "restriction")
_REACH = 6


def condition_in(tokens: Tokens) -> Token | None:
    for index, token in enumerate(tokens):
        supposes = "condition" in token.tags or (index == 0 and token.text in ("should", "were"))
        supposes |= token.text == "provided" and after(tokens, index, "article").is_(*PARTIES)
        if supposes and not _is_routine(tokens, index):
            return token
    return None


def _is_routine(tokens: Tokens, index: int) -> bool:
    """As in "subject to clause 4", "unless Licensee consents" and "while the Term runs"."""
    token, following = tokens[index], tokens[index + 1 : index + 1 + _REACH]
    if token.text == "subject to" and has(following, *_ROUTINE):
        return True
    if token.text == "unless" and has(following, "consent", "procure", "modal"):
        return True
    is_known = has(following[:3], *_KNOWN_PERIODS) or any(word.text == "license" for word in following[:2])
    return token.is_("during") and (is_known or at(tokens, index - 1).is_(","))
