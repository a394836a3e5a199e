"""What a sentence is about, judged by its cues. This finds terms for a person to read, and decides nothing."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from rightsdesk.reading.contract.sentences import Sentence
from rightsdesk.rights.encumbrance import EncumbranceKind

Kind = Literal["grant", "exclusivity", "term", "holdback", "carve_out", "definition", "unread"] | EncumbranceKind

_QUALITIES = ("licence_quality", "non_exclusive", "exclusive")
_FEWEST_WORDS = 6  # anything shorter is a heading or a line of a contents page
_CONTENTS_LINE = re.compile(r"(?:\. ?){5}")


def kinds_of(sentence: Sentence, before: Sentence | None) -> Iterator[Kind]:
    if not sentence.cues or sentence.text.count(" ") < _FEWEST_WORDS - 1:
        return
    if sentence.opens_with("means", 8) or _CONTENTS_LINE.search(sentence.text):
        return
    for kind, fits in _RULES:
        if fits(sentence):
            yield kind
    if before and before.clause is sentence.clause and _carries_on(sentence, before):
        yield "first_refusal"


def _denied(s: Sentence, cue: str) -> bool:
    return s.then("disclaims", cue, 30) or s.then("negation", cue, 3) or s.has("recital")


def grants(s: Sentence) -> bool:
    return _grants_outright(s) or _confers(s) or _sets_scope(s)


def _grants_outright(s: Sentence) -> bool:
    if not s.has("grants") or _denied(s, "grants"):
        return False
    if s.has("licenses") or any(s.then("grants", cue, 70) for cue in ("licence", "right_to_use", "grant_named")):
        return True
    to_exploit = s.then("grants", "right", 70) and s.then("grants", "exploit", 80)
    return (to_exploit or s.then("grants", "right", 6) or s.then("grants", "sublicenses", 8)) and not s.has(
        "first_refusal"
    )


def _confers(s: Sentence) -> bool:
    """A grant without the verb: "shall have the right to use"."""
    if s.opens_with("off_topic", 20) or any(_denied(s, cue) for cue in ("right_to_use", "holds", "grant")):
        return False
    described = any(s.then(quality, noun, 8) for quality in _QUALITIES for noun in ("licence", "right_to_use"))
    to_exploit = s.then("holds", "right", 4) and s.then("right", "exploit", 12)
    if s.under("grant_heading"):
        is_plain = s.has("grants", "grant") and not s.has("negation", "disclaims", "condition")
        if s.has("may_use") or to_exploit or is_plain:
            return True
    return (
        s.then("holds", "right_to_use", 9)
        or (described and s.has("holds", "exploit", "grant"))
        or (to_exploit and s.then("exclusive", "right", 3))
    )


def _sets_scope(s: Sentence) -> bool:
    """What a licence granted elsewhere takes in, or where it stops."""
    if s.has("off_topic", "recital"):
        return False
    if s.opens_with("grant_named", 8):
        return s.has("includes") or any(s.then("grant_named", quality, 8) for quality in _QUALITIES)
    takes_in = s.then("grant_named", "includes", 12) and s.then("includes", "right", 6)
    return takes_in or (s.then("negation", "exploit", 3) and s.then("exploit", "beyond_scope", 25))


def is_exclusive(s: Sentence) -> bool:
    if s.has("recital") or s.then("disclaims", "exclusive", 30):
        return False
    if any(s.then("exclusive", cue, 12) for cue in ("licence", "right", "right_to_use")):
        held = s.then("holds", "exclusive", 6) and s.has("exploit", "right_to_use", "exercise", "negotiates")
        if s.has("grants", "grant", "appoints") or (held and not s.has("off_topic")):
            return True
    if s.has("off_topic"):
        return False
    return (
        s.then("exclusive", "role", 5)
        or (s.has("appoints", "grants") and s.has("exclusive", "exclusively"))
        or s.near("deals", "exclusively", 6)
        or s.then("grant_named", "exclusive", 25)
        or s.then("holds", "exclusive", 3)
        or (s.under("exclusivity", "exclusive") and s.has("exclusive", "exclusively", "lets_in"))
        or (s.has("exclusivity") and s.has("deals", "negation"))
    )


def _keeps_others_out(s: Sentence) -> bool:
    if s.has("off_topic", "assigns", "recital", "sublicenses") or s.then("condition", "negation", 8):
        return False
    if s.then("disclaims", "negation", 30):
        return False
    return s.then("negation", "lets_in", 6) and any(s.then("lets_in", cue, 22) for cue in ("others", "rival"))


def could_hold_back(s: Sentence) -> bool:
    """A second witness for the reader, which meets far more boilerplate in a whole contract than in an extract."""
    if s.has("holdback") or s.under("holdback") or _keeps_others_out(s):
        return True
    forbids = s.then("negation", "shows", 14) or s.then("negation", "lets_in", 6)
    outlasts = s.has("exclusive", "exclusivity") and s.has("further", "extends")
    return not s.has("off_topic") and s.has("work", "others", "shows") and (forbids or outlasts)


def _first_refusal(s: Sentence) -> bool:
    if s.under("first_refusal") and s.has("negotiates", "exercise", "needs_leave", "condition"):
        return True
    return s.has("first_refusal") or (s.has("negotiation") and s.has("condition"))


def _carries_on(s: Sentence, before: Sentence) -> bool:
    """The steps of a first refusal are set out in the sentences after it."""
    return (
        not _first_refusal(s)
        and before.has("first_refusal", "negotiation", "option")
        and s.has("negotiates", "exercise")
    )


def _option(s: Sentence) -> bool:
    if s.has("first_refusal", "shares") or _renews(s):
        return False
    return s.has("option") or (s.then("exercise", "any_option", 4) and not s.has("off_topic"))


def _most_favoured(s: Sentence) -> bool:
    compares = s.has("peers", "others")
    return s.has("most_favoured") or (compares and (s.has("better", "also_gets") or s.under("most_favoured")))


def _change_of_control(s: Sentence) -> bool:
    if s.has("control_change"):
        return s.has("terminates", "needs_leave", "deemed", "assigns", "on_event")
    if s.has("terminates"):
        return s.has("takeover", "sale_of_business") or s.under("control_change")
    if s.has("takeover") and s.has("assigns") and s.has("deemed", "needs_leave"):
        # Leave to assign on a merger is in most contracts, and ties nobody's hands.
        return not s.has("without_leave") or s.has("rival", "deemed")
    return s.has("takeover") and s.has("needs_leave") and s.opens_with("supposing", 3)


def _renews(s: Sentence) -> bool:
    if s.has("off_topic") or s.opens_with("recital", 1):
        return False
    extends_it = s.then("extends", "the_term", 3) and not s.has("negation")
    if extends_it and s.has("needs_leave", "further"):
        return True
    if s.has("renews"):
        return s.has("further", "length") if s.has("the_term") else s.has("further") and s.has("length")
    if (extends_it and s.near("extends", "may_choose", 4)) or (s.has("the_term") and s.has("rolls_over")):
        return True
    return s.near("extends", "the_term", 12) and s.near("extends", "further", 30) and s.has("length")


def sets_term(s: Sentence) -> bool:
    if s.has("off_topic") or s.opens_with("supposing", 1) or s.then("later_term", "runs", 12):
        return False
    return s.opens_with("the_term", 16) and s.then("the_term", "runs", 8)


_RULES: tuple[tuple[Kind, Callable[[Sentence], bool]], ...] = (
    ("grant", grants),
    ("exclusivity", lambda s: is_exclusive(s) or _keeps_others_out(s)),
    ("first_refusal", _first_refusal),
    ("option", _option),
    ("most_favoured", _most_favoured),
    ("change_of_control", _change_of_control),
    ("renewal", _renews),
    ("sublicence", lambda s: s.has("sublicenses") and not s.has("off_topic")),
)
