"""Words that make a statement hang on something that the desk can't know."""

from rightsdesk.reading.words.tokens import PARTIES, Token, Tokens, after, at, has

_ROUTINE = ("reference", "this_clause", "agreement", "consent", "topic", "exclude", "reserve", "permission")
_KNOWN_PERIODS = ("window", "agreement", "that_period", "restriction")
_REACH = 6


def opens_condition(first: Token) -> bool:
    """As in "If Licensee", and in "Should Licensee", which supposes only at the start."""
    return "condition" in first.tags or first.text in ("should", "were")


def condition_in(tokens: Tokens, tags: frozenset[str]) -> Token | None:
    """`tags` are those of all the tokens, and spare most statements the search."""
    if "condition" not in tags and "provided" not in tags and not opens_condition(tokens[0]):
        return None
    for index, token in enumerate(tokens):
        supposes = "condition" in token.tags if index else opens_condition(token)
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
