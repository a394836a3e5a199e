"""Sets aside the words that only describe money, materials, publicity and the like."""

from rightsdesk.reading.words.tokens import Token, Tokens, at, has, skip
from rightsdesk.rights.scope import Axis

_NOMINALS = ("label", "work", "exploit", "label_padding", "rights", "exclusive", "non_exclusive", "others", "holdback")
_PARTIES = ("licensor", "licensee", "both_parties")


def core_of(tokens: Tokens) -> list[Token]:
    """The same tokens, with those that belong to a harmless topic tagged "aside".

    In "receipts from SVOD exploitation of the Picture", only the receipts are being spoken of.
    """
    core = list(tokens)
    reached = -1
    for index, token in enumerate(tokens):
        if "topic" not in token.tags or token.is_("label"):
            continue
        if token.is_("deliver") and _delivers_to_viewers(tokens, index):
            core[index] = token.retagged("exploit")
            continue
        if _stands_beside_exploiting(tokens, index):
            core[index] = token.retagged()
            continue
        start = _modifiers_start(tokens, index, reached)
        end = _complement_end(tokens, index) if index >= reached else reached
        for inside in range(start, end if index >= reached else index + 1):
            if not tokens[inside].is_("topic", *_PARTIES, "possessive", "preposition", "article"):
                core[inside] = tokens[inside].retagged("aside")
        core[index] = token.retagged(*(tag for tag in token.tags if tag.startswith("topic")))
        reached = max(reached, end)
    return core


def topic_of(tokens: Tokens) -> str:
    """What a statement is about, if it is about something harmless."""
    for token in tokens:
        if "topic" in token.tags:
            return min(tag for tag in token.tags if tag.startswith("topic: ")).removeprefix("topic: ")
    return ""


def _delivers_to_viewers(tokens: Tokens, index: int) -> bool:
    """ "Deliver the Title by SVOD"."""
    near = tokens[max(0, index - 4) : index + 10]
    platform = any(token.label and token.label.axis is Axis.PLATFORM and not token.label.loose for token in near)
    return (
        platform
        and has(near, "work")
        and not any(token.is_("topic", "licensee") and not token.is_("deliver") for token in tokens[index : index + 10])
    )


def _stands_beside_exploiting(tokens: Tokens, index: int) -> bool:
    """In "exhibit or promote the Picture" and "the Picture or any clip", the rights are still the subject."""
    before = skip(tokens, index - 1, "topic", "joiner", ",", "article", step=-1)
    after = skip(tokens, index + 1, "topic", "joiner", ",")
    joined_before = at(tokens, before + 1).is_("joiner", ",") and at(tokens, before).is_("exploit", "work")
    joined_after = at(tokens, after - 1).is_("joiner", ",") and at(tokens, after).is_("exploit")
    if joined_before and at(tokens, before).is_("work"):
        return at(tokens, before + 1).is_("joiner") and at(tokens, skip(tokens, before - 1, "article", step=-1)).is_(
            "exploit", "authorize"
        )
    if not (joined_before or joined_after):
        return False
    object_at = skip(tokens, index + 1, "topic", "joiner", ",", "exploit", "adverb", "authorize")
    object_at = skip(tokens, object_at + (at(tokens, object_at).text == "of"), "article")
    return not at(tokens, object_at).is_("topic")


def _modifiers_start(tokens: Tokens, index: int, floor: int) -> int:
    """ "SVOD and AVOD receipts", "exclusive jurisdiction", "release any trailer"."""
    start = index
    while start > max(0, floor, index - 12):
        token = tokens[start - 1]
        listed = (
            token.is_("joiner", ",")
            and tokens[start].is_("label", "exploit")
            and at(tokens, start - 2).is_("label", "exploit")
        )
        verb_object = token.is_("article") and at(tokens, start - 2).is_(
            "exploit", "authorize", "restrain", "reserve", "holdback"
        )
        possessed = token.is_("possessive") and at(tokens, start - 2).is_("work")
        compound = start == index and not token.tags and at(tokens, start - 2).is_("label")
        if not (token.is_(*_NOMINALS) or compound or listed or verb_object or possessed):
            break
        if token.is_("label", "work") and at(tokens, skip(tokens, start - 2, "article", "label", step=-1)).text in (
            "in",
            "by",
            "on",
            "via",
        ):
            return start if not at(tokens, index + 1).is_("edge", ",", "preposition", "joiner") else start - 1
        start -= 1
    return start


def _complement_end(tokens: Tokens, index: int) -> int:
    """ "Trailers for the Picture in France", "advertise the Picture"."""
    end = index + 1
    while True:
        token = at(tokens, end)
        linked = token.is_("preposition") or (end == index + 1 and token.is_("article", "work", "label"))
        start = skip(tokens, end + token.is_("preposition"), "article")
        if at(tokens, start).is_(*_PARTIES) and at(tokens, start + 1).is_("possessive"):
            start += 2
        if (
            not linked
            or not at(tokens, start).is_(*_NOMINALS)
            or at(tokens, start).is_("exclusivity")
            or (token.text == "to" and start == end + 1 and at(tokens, start).is_("exploit"))
        ):
            return end
        end = start + 1
        while at(tokens, end).is_("label", "label_padding", "work") or (
            at(tokens, end).is_("joiner", ",")
            and at(tokens, end - 1).is_("label")
            and at(tokens, skip(tokens, end, "joiner", ",", "article")).is_("label")
        ):
            end += 1
