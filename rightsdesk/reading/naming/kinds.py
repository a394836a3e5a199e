"""What kind of thing a definition gives a name to."""

from rightsdesk.reading.naming.entry import CUES, Entry, Kind, is_period_name, last_word
from rightsdesk.reading.words.tokens import AXIS_NOUNS, Token, Tokens, find, has
from rightsdesk.rights.scope import Axis

_TIMES = ("quantity", "date", "window", "blank", "event", "start_date", "attachment", "vague")
_LATEST_FIRST_LABEL = 8


def axis_of_noun(noun: Token) -> Axis | None:
    """The last word of a name shows its axis, as in "Adjacent Markets"."""
    return next((axis for tag, axis in AXIS_NOUNS.items() if tag in noun.tags), None)


def kind_of(entry: Entry, body: Tokens) -> Kind:
    """`body` is the entry's, with its own defined terms written out."""
    name, head = entry.name, last_word(entry.name)
    if name.label:
        return name.label.axis
    noun_axis, in_summary = axis_of_noun(head), name.is_("summary")
    axes = {token.label.axis for token in body if token.label and not token.is_own_label}
    only_times = not axes and not noun_axis and has(body, "quantity", "date")
    if not in_summary and has(body, *_TIMES) and (is_period_name(name) or only_times):
        return "" if head.is_("topic") else "period"
    if not in_summary and noun_axis is None and not _may_name_labels(entry, body):
        return ""
    if len(axes) > 1 and not (in_summary and noun_axis is None):
        noun_decides = noun_axis in axes and head.text != "rights" and not has(name.parts, *CUES)
        return noun_axis if noun_axis is not None and noun_decides else "cells"
    if axes:
        return next(token.label.axis for token in body if token.label and token.label.axis in axes)
    if has(body, "hints") and (head.is_("platform_noun") or in_summary):
        return Axis.PLATFORM
    return noun_axis if noun_axis and has(body, "attachment", "vague", "blank") else ""


def _may_name_labels(entry: Entry, body: Tokens) -> bool:
    """Tells a list of labels from a description that happens to mention one."""
    label, verb = find(body, "label"), find(body, "means") or find(body, "weakly_means") or 0
    if last_word(entry.name).is_("topic", "work", "licensor", "licensee"):
        return label == verb + 1 and all(token.is_("label", "joiner", ",", ";") for token in body[label:])
    return entry.inline or (label is not None and label - verb <= _LATEST_FIRST_LABEL)
