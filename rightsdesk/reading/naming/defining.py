"""Definitions that are made with a verb, or as a memo's line: "Benelux means", "Territory:"."""

from collections.abc import Mapping

from rightsdesk.reading.naming.entry import CUES, Entry
from rightsdesk.reading.naming.names import defining_verb, is_quoted, value_follows
from rightsdesk.reading.sentences.segment import is_lower_case
from rightsdesk.reading.words.tokens import Token, Tokens, after, at, before, find, find_all, has, skip

__all__ = ["Entry", "goes_on_defining", "stated_definitions"]

_SIDES = ("licensor", "licensee")
_BASES = ("exclusive", "non_exclusive")
_OPERATIVE = ("quantity", "date", "window", *_BASES, "others", "holdback", "restrain", "reserve", "option")
_MEMO_MARKS = (":", "-")
_WORDS_FOR_A_NAME = ("term", "expression", "definition", "phrase")
_LONGEST_LOOSE_DEFINITION = 60


def stated_definitions(sentence: Tokens, uses: Mapping[str, int]) -> tuple[list[Entry], Tokens]:
    """The definitions that a sentence makes with a verb, and the sentence again if it does more than define."""
    heads = [index for index in find_all(sentence, "defined") if _defines(sentence, index, uses)]
    heads = [index for index in heads if is_quoted(sentence[index])] or _unquoted_heads(sentence, heads)
    if not heads:
        return [], sentence
    first = sentence[heads[0]]
    is_field = at(sentence, heads[0] + 1).is_(":") and len(first.parts) == 1 and first.parts[0].is_("field")
    does_more = is_field or _is_operative(sentence, first, uses)
    cuts = zip(heads, [0, *heads[1:]], [*heads[1:], len(sentence)], strict=True)
    entries = [_entry(sentence[start:end], head - start, does_more) for head, start, end in cuts]
    if not does_more:
        return entries, ()
    own_words = [first.retagged("field")] if is_field else first.parts or [first]
    return entries, [*sentence[: heads[0]], *own_words, *sentence[heads[0] + 1 :]]


def goes_on_defining(sentence: Tokens) -> bool:
    """As in "It does not include TVOD", straight after a definition."""
    subject = skip(sentence, 0, "idle", ",", ":", "adverb")
    is_pronoun = at(sentence, subject).text in ("it", "this", "that", "they")
    is_pronoun |= at(sentence, subject).is_("label") and sentence[-1].text == "it"  # "France is not part of it"
    points_back = at(sentence, len(sentence) - 2).text in ("that", "this")
    ends_in_its_name = points_back and sentence[-1].text in _WORDS_FOR_A_NAME
    if ends_in_its_name and has(sentence, "label") and not has(sentence, *_SIDES, "exploit", "authorize", "quantity"):
        return True
    if not is_pronoun and at(sentence, subject + 1).text not in _WORDS_FOR_A_NAME:
        return False
    lists = has(sentence, "means", "covers", "exclude", "adds") and has(sentence, "label")
    return lists and not has(sentence, *_SIDES, *_BASES, "quantity", "rights")


def _unquoted_heads(sentence: Tokens, names: list[int]) -> list[int]:
    """The first name, and any that opens a limb of its own: "(a) East means ...; and (b) West means"."""
    later = [
        index
        for index in names[1:]
        if before(sentence, index, "article", "joiner").is_("limb", ";")
        and after(sentence, index, "modal").is_("means", "be")
    ]
    return [*names[:1], *later] or _loosely_defined(sentence)


def _entry(whole: Tokens, head: int, inline: bool) -> Entry:
    name, says_means = whole[head], has(whole, "means")
    # A label may be one of its own members: "France means France and Monaco".
    body = [token for token in whole if token.text != name.text or (says_means and token.label and token is not name)]
    adjusts = has(body, "adds", "exclude", "negation") and not has(body, "means") and not _is_listed_first(body)
    # "Mexico is part of North America" names one member, not all.
    names_member = has(whole[:head], "label") and has(whole[max(0, head - 4) : head], "covers", "member_of")
    return Entry(name, body, whole, adds=(adjusts or names_member) and not has(body, "only"), inline=inline)


def _is_listed_first(body: Tokens) -> bool:
    """In "Benelux covers Belgium, and not Luxembourg", the list is whole."""
    lead = body[: find(body, "label") or 0]
    return has(lead, "weakly_means") and not has(lead, "adds", "exclude", "negation")


def _is_operative(sentence: Tokens, name: Token, uses: Mapping[str, int]) -> bool:
    """A promise or a grant doesn't stop being one because it sits in a definition."""
    if has(sentence, *_BASES) and has(sentence, "licensee") and has(sentence, "grant"):
        return True
    is_unused = uses.get(name.text, 0) < 2 and not is_quoted(name) and not has(sentence, "means")
    binds_others = has(sentence, "negation", "restrain") and has(sentence, "licensor", "others")
    forbids = binds_others and has(sentence, "authorize", "exploit", "label")
    return has(sentence, "quantity", "date") and (is_unused or forbids)


def _defines(sentence: Tokens, index: int, uses: Mapping[str, int]) -> bool:
    name = sentence[index]
    if name.is_("window", *_SIDES, "party_name") or (name.is_own_label and _may_change(sentence)):
        return False
    verb_at = defining_verb(sentence, index) or -1
    verb = at(sentence, verb_at)
    if verb.is_("means"):
        return True
    if _is_operative_heading(name, verb, uses):
        return False
    if is_quoted(name):
        return _defines_quoted(sentence, index, verb)
    is_mid_line = index > 1 and not sentence[index - 1].is_(";", "limb", ":", ",")
    if (
        (verb.text in _MEMO_MARKS and is_mid_line)
        or not verb.is_("weakly_means")
        or not value_follows(sentence, verb_at)
    ):
        return False
    denies = verb.is_("exclude") or has(sentence[index:verb_at], "negation")
    if not name.label:
        return not denies or name.is_("summary")
    first_member = at(sentence, find(sentence, "label", start=verb_at) or -1)
    return first_member.names(name.label.axis) and not (denies and name.is_own_label)


def _may_change(sentence: Tokens) -> bool:
    """As in "From 1 May, the Territory includes Spain"."""
    return has(sentence, "date", "quantity", "option", "condition", "permission") and not has(sentence, "means")


def _is_operative_heading(name: Token, verb: Token, uses: Mapping[str, int]) -> bool:
    """As in "Holdback: 90 days", and "Excluded Territories: Ireland" when nothing else uses that name."""
    if not has(name.parts, *CUES) or name.is_("summary"):
        return False
    is_one_word = len(name.parts) == 1 and " " not in name.parts[0].text
    return uses.get(name.text, 0) < 2 or (verb.text in _MEMO_MARKS and is_one_word)


def _defines_quoted(sentence: Tokens, index: int, verb: Token) -> bool:
    if verb.is_("weakly_means"):
        return True
    follows_another = any(token.is_("defined") and is_quoted(token) for token in sentence[max(0, index - 60) : index])
    if follows_another:
        return at(sentence, index + 1).is_("quantity", "date")
    only_lists = has(sentence, "label") and not has(sentence, *_SIDES, *_BASES, "quantity")
    grants = has(sentence, "grant") and has(sentence, *_SIDES)
    return has(sentence, "means", "naming") or only_lists or (has(sentence, "weakly_means", "covers") and not grants)


def _loosely_defined(sentence: Tokens) -> list[int]:
    """A sentence that only sets a group's name beside a list of members defines it, whatever its verb."""
    if len(sentence) > _LONGEST_LOOSE_DEFINITION or has(sentence, *_OPERATIVE):
        return []
    groups = [index for index in find_all(sentence, "group") if _is_printed_as_name(sentence[index])]
    names = find_all(sentence, "summary") or groups
    if not names or not _has_members(sentence, sentence[names[0]]) or _is_in_list(sentence, names[0]):
        return []
    return names[:1] if _only_explains(sentence, names[0]) else []


def _is_printed_as_name(token: Token) -> bool:
    return not token.printed.islower() or is_lower_case(token.clause.text)


def _has_members(sentence: Tokens, name: Token) -> bool:
    members = [token for token in sentence if token.label and token.text != name.text and not token.is_own_label]
    return bool(members) and (not name.label or all(member.names(name.label.axis) for member in members))


def _is_in_list(sentence: Tokens, index: int) -> bool:
    """As in "Benelux and France"."""
    if at(sentence, index - 1).is_("joiner") and at(sentence, index - 2).is_("label"):
        return True
    return at(sentence, index + 1).is_("joiner", ",") and after(sentence, index, "joiner", ",", "article").is_("label")


def _only_explains(sentence: Tokens, name: int) -> bool:
    """It says what the name covers, and nobody gives or takes anything."""
    if has(sentence, "means"):
        return True
    if has(sentence, "negation", "exclude") and has(sentence, "rights", "grant"):
        return False
    if has(sentence, "naming"):
        return True
    party_acts = has(sentence, *_SIDES) and has(sentence, "grant", "modal", "have", "permission")
    describes = sentence[name].is_("summary") or has(sentence, "weakly_means", "covers", "only", "be")
    return describes and not party_acts and not has(sentence[:name], "topic")
