"""What the body of a definition takes in, and what it leaves out."""

from dataclasses import dataclass, field

from rightsdesk.reading.values.mentions import Mention, mentions
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Labels

Names = tuple[str | Labels, ...]
_LONGEST_ASIDE = 14
_FRESH_STARTS = (";", "proviso", ",", "joiner", "(", "condition")


@dataclass
class Members:
    included: Names = ()
    excluded: Names = ()
    in_force: list[Token] = field(default_factory=list)
    """The words that are no part of an exception."""
    on_demand: bool = False
    """It speaks of video on demand only by way of description."""


def members_of(body: Tokens, axis: Axis, describes_leaf: bool) -> Members:
    named = [mention for mention in mentions(body) if mention.axis is axis]
    left_out = _left_out(body, named)
    has_exact = any(not mention.loose and not left_out[mention.start] for mention in named)
    members = Members(in_force=[token for token, out in zip(body, left_out, strict=True) if not out])
    for mention in named:
        # "The Territory" is a member only where it heads the list, as in "the Territory and Monaco".
        heads_list = mention.names == (OWN,) and len(named) > 1 and not members.included
        names = tuple(name for name in mention.names if name != OWN or heads_list)
        if left_out[mention.start] or _is_said_to_be_out(body, mention):
            members.excluded += names
        elif mention.loose and (describes_leaf or (has_exact and _only_describes(body, mention))):
            members.on_demand |= "VOD" in names
        else:
            members.included += names
    return members


def _left_out(body: Tokens, named: list[Mention]) -> list[bool]:
    """For each token, whether it stands after "but not" or "excluding" and before the sentence turns again."""
    inside = {index for mention in named for index in range(mention.start, mention.end)}
    flags, out, depth, opened_at, listed = [], False, 0, 0, False
    for index, token in enumerate(body):
        depth += token.is_("(") - token.is_(")")
        if index in inside:
            listed |= out
        elif listed and out and (token.text == "but not" or _is_defining_verb(body, index)):
            out = listed = False  # "excludes SVOD but not AVOD", or ", which excludes PPV, comprises"
        elif token.is_("except", "exclude", "negation"):
            out, opened_at, listed = True, depth, False
        elif depth < opened_at or token.is_("proviso") or _ends_list(body, index):
            out, opened_at = False, 0
        elif listed and _adds_again(body, index):
            out = False
        flags.append(out)
    return flags


def _is_defining_verb(body: Tokens, index: int) -> bool:
    is_verb = body[index].is_("means", "covers") and body[index].text.endswith("s")
    return is_verb and at(body, index - 1).is_(",", "joiner", ")")


def _ends_list(body: Tokens, index: int) -> bool:
    """A semicolon, unless another limb follows it."""
    return body[index].is_(";") and not at(body, skip(body, index + 1, "joiner")).is_("limb")


def _adds_again(body: Tokens, index: int) -> bool:
    """As in "excluding Quebec, together with Monaco"."""
    return body[index].is_("joins_after_exception") or (body[index].is_("namely") and at(body, index - 1).is_(","))


def _is_said_to_be_out(body: Tokens, mention: Mention) -> bool:
    """As in "AVOD is not included" and "FAST falls outside it"."""
    start, end = mention.start, mention.end
    aside = find(body, ",", start=end + 1, stop=end + _LONGEST_ASIDE) if at(body, end).is_(",") else None
    rest_of_list = ("label", "joiner", ",", "article") if _opens_once_clause(body, start) else ()
    verb_at = skip(body, aside + 1 if aside else end, "label_padding", "modal", "be", "adverb", *rest_of_list)
    verb = at(body, verb_at)
    is_remark = verb.text in ("excluded", "excepted") and at(body, verb_at + 1).is_(")", "joiner", "edge", ",", ";")
    is_remark |= verb.text == "not" and at(body, verb_at + 1).text == "being"
    is_subject = has(body[end:verb_at], "be", "modal") or (verb.is_("exclude") and " " in verb.text) or is_remark
    if not (is_subject and verb.is_("exclude", "negation")):
        return False
    starts_afresh = bool(rest_of_list) or has(body[max(0, start - 3) : start], *_FRESH_STARTS)
    return starts_afresh or not has(body[:start], "means", "weakly_means")


def _opens_once_clause(body: Tokens, start: int) -> bool:
    """As in "what is left once Singapore and Brunei are taken away"."""
    return at(body, skip(body, start - 1, "label", "joiner", ",", "article", step=-1)).text in ("once", "when", "after")


def _only_describes(body: Tokens, mention: Mention) -> bool:
    """In "SVOD, that is streaming for a fee", streaming is a description; in "VOD other than TVOD" it is a member."""
    first = body[mention.start]
    is_narrowed = at(body, skip(body, mention.end, "label_padding", ",", "(")).is_("except")
    return not is_narrowed and (first.text == "internet" or not first.printed[:1].isupper())
