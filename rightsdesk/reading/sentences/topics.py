"""Sets aside the words that only describe money, materials, publicity and the like."""

from rightsdesk.reading.words.tokens import PARTIES, Token, Tokens, after, at, before, find, find_all, has, skip
from rightsdesk.rights.scope import Axis

_NOMINALS = ("label", "work", "exploit", "label_padding", "rights", "exclusive", "non_exclusive", "others", "holdback")
_NEVER_ASIDE = ("topic", *PARTIES, "possessive", "preposition", "article")
_ACTS = ("exploit", "authorize", "restrain", "reserve", "holdback")
_MOST_MODIFIERS = 12


def core_of(tokens: Tokens) -> list[Token]:
    """The same tokens, with those that belong to a harmless topic tagged "aside".

    In "receipts from SVOD exploitation of the Picture", only the receipts are being spoken of.
    """
    core = list(tokens)
    reached = -1
    for index in find_all(tokens, "topic"):
        token = tokens[index]
        if "label" in token.tags:
            continue
        if "grant" in token.tags and before(tokens, index, "adverb", "negation").is_("modal", *PARTIES):
            core[index] = token.retagged("grant", "authorize")  # "Licensor awards AVOD rights"
        elif "deliver" in token.tags and _delivers_to_viewers(tokens, index):
            core[index] = token.retagged("exploit")
        elif _stands_beside_exploiting(tokens, index):
            core[index] = token.retagged()
        else:
            if index >= reached:
                start, reached = _modifiers_start(tokens, index, reached), _complement_end(tokens, index)
                for inside in range(start, reached):
                    if not tokens[inside].is_(*_NEVER_ASIDE):
                        core[inside] = tokens[inside].retagged("aside")
            core[index] = token.retagged(*[tag for tag in token.tags if tag.startswith("topic")])
    return core


def topic_of(tokens: Tokens) -> str:
    """What a statement is about, if it is about something harmless."""
    index = find(tokens, "topic")
    if index is None:
        return ""
    return min(tag for tag in tokens[index].tags if tag.startswith("topic: ")).removeprefix("topic: ")


def _delivers_to_viewers(tokens: Tokens, index: int) -> bool:
    """As in "deliver the Title by SVOD", but not "deliver the SVOD master to Licensee"."""
    ahead = tokens[index : index + 10]
    near = [*tokens[max(0, index - 4) : index], *ahead]
    names_platform = any(token.label and token.names(Axis.PLATFORM) and not token.label.loose for token in near)
    hands_over = any(token.is_("topic", "licensee") and not token.is_("deliver") for token in ahead)
    return names_platform and has(near, "work") and not hands_over


def _stands_beside_exploiting(tokens: Tokens, index: int) -> bool:
    """In "exhibit or promote the Picture" and "the Picture or any clip", the rights are still the subject."""
    left = skip(tokens, index - 1, "topic", "joiner", ",", "article", step=-1)
    right = skip(tokens, index + 1, "topic", "joiner", ",")
    joined_left = at(tokens, left + 1).is_("joiner", ",") and at(tokens, left).is_("exploit", "work")
    joined_right = at(tokens, right - 1).is_("joiner", ",") and at(tokens, right).is_("exploit")
    # As in "the trailer or the Film".
    if at(tokens, index + 1).is_("joiner") and after(tokens, index + 1, "article").is_("work"):
        return not at(tokens, skip(tokens, index + 2, "article") + 1).is_("modal", "be", "possessive")
    if joined_left and at(tokens, left).is_("work"):
        return at(tokens, left + 1).is_("joiner") and before(tokens, left, "article").is_("exploit", "authorize")
    if not (joined_left or joined_right):
        return False
    object_at = skip(tokens, index + 1, "topic", "joiner", ",", "exploit", "adverb", "authorize")
    object_at = skip(tokens, object_at + (at(tokens, object_at).text == "of"), "article")
    return not at(tokens, object_at).is_("topic")


def _modifiers_start(tokens: Tokens, index: int, floor: int) -> int:
    """As in "SVOD and AVOD receipts", "exclusive jurisdiction" and "release any trailer"."""
    start = index
    while start > max(0, floor, index - _MOST_MODIFIERS) and _modifies(tokens, start - 1, index):
        is_place_or_means = before(tokens, start - 1, "article", "label").text in ("in", "by", "on", "via")
        if is_place_or_means and tokens[start - 1].is_("label", "work"):
            # The label belongs to the topic in "by SVOD advertising,", and not in "in France fees are".
            ends_phrase = at(tokens, index + 1).is_("edge", ",", "preposition", "joiner")
            return start - ends_phrase
        start -= 1
    return start


def _modifies(tokens: Tokens, index: int, topic: int) -> bool:
    token, previous = tokens[index], at(tokens, index - 1)
    if token.is_(*_NOMINALS):
        return True
    if not token.tags:  # "SVOD subscriber fees"
        return index + 1 == topic and previous.is_("label")
    joins_list = (
        token.is_("joiner", ",") and previous.is_("label", "exploit") and tokens[index + 1].is_("label", "exploit")
    )
    opens_object = token.is_("article") and previous.is_(*_ACTS)
    return joins_list or opens_object or (token.is_("possessive") and previous.is_("work"))


def _complement_end(tokens: Tokens, index: int) -> int:
    """As in "trailers for the Picture in France" and "advertise the Picture"."""
    end = index + 1
    while at(tokens, end).is_("preposition") or (end == index + 1 and at(tokens, end).is_("article", "work", "label")):
        start = skip(tokens, end + tokens[end].is_("preposition"), "article")
        if at(tokens, start).is_(*PARTIES) and at(tokens, start + 1).is_("possessive"):
            start += 2
        noun = at(tokens, start)
        is_infinitive = tokens[end].text == "to" and start == end + 1 and noun.is_("exploit")
        if not noun.is_(*_NOMINALS) or noun.is_("exclusivity") or is_infinitive:
            break
        end = start + 1
        while at(tokens, end).is_("label", "label_padding", "work") or _joins_labels(tokens, end):
            end += 1
    return end


def _joins_labels(tokens: Tokens, index: int) -> bool:
    follows_label = at(tokens, index).is_("joiner", ",") and at(tokens, index - 1).is_("label")
    return follows_label and after(tokens, index, "joiner", ",", "article").is_("label")
