"""Whether a statement stops something, says that nothing does, or neither."""

from typing import NamedTuple

from rightsdesk.reading.words.tokens import Tokens, at, find, has, skip

_BAR_WORDS = frozenset({"restrain", "holdback", "exclude", "away", "keep", "elapse"})
STANCE_WORDS = _BAR_WORDS | {"negation", "excused"}
_ACTS = ("exploit", "authorize", "joiner", ",", "others", "quantity", "before")
_KEEP_REACH = 8


class Stance(NamedTuple):
    forbids: bool = False
    """As in "shall not exhibit" and "shall refrain"."""
    frees: bool = False
    """As in "nothing restricts" and "no holdback applies"."""
    cue: int = 0
    """The index of the word that says so."""

    @property
    def neutral(self) -> bool:
        return not (self.forbids or self.frees)


NEUTRAL = Stance()


def stance_of(core: Tokens) -> Stance:
    negation, excused = find(core, "negation"), find(core, "excused")
    bar = next((i for i, token in enumerate(core) if token.tags & _BAR_WORDS and _is_bar(core, i)), None)
    if excused is not None and (negation is None or negation > excused):
        return Stance(frees=bar is not None, cue=excused)
    if negation is not None and any(frees(core, negation) for frees in (_nothing_stops, _denies_bar, _bar_misses)):
        return Stance(frees=True, cue=negation)
    cues = [index for index in (bar, negation) if index is not None]
    return Stance(forbids=True, cue=min(cues)) if cues else NEUTRAL


def _nothing_stops(core: Tokens, negation: int) -> bool:
    """As in "nothing in this Agreement prevents"."""
    if not core[negation].is_("nothing"):
        return False
    verb = find(core, "grant", "exploit", "authorize", start=negation)
    end = None if verb is None else find(core, ",", start=verb)
    return has(core[negation + 1 : end], "restrain", "hinder", "negation")


def _denies_bar(core: Tokens, negation: int) -> bool:
    """As in "is not restricted", but not "shall not exhibit it during the holdback"."""
    bar = find(core, "restrain", "holdback", "hinder", "restriction", start=negation + 1)
    if bar is None or core[negation].is_("before", "until", "others"):
        return False
    between = core[negation + 1 : bar]
    if core[bar].is_("breach"):
        return not has(between, "condition")
    names_period = core[bar].is_("holdback", "that_period") and has(between, "during")
    names_cells = core[bar].is_("restriction") and has(core[negation:bar], "label")
    return not (has(between, *_ACTS) or names_period or names_cells)


def _bar_misses(core: Tokens, negation: int) -> bool:
    """As in "the holdback does not apply to"."""
    verb = at(core, skip(core, negation + 1, "adverb", "be", "modal"))
    return verb.is_("covers") and has(core[:negation], "holdback", "restriction")


def _is_bar(core: Tokens, index: int) -> bool:
    """It forbids with no "not"."""
    token = core[index]
    return (
        token.is_("restrain", "holdback")
        # "Others are excluded"
        or (token.is_("exclude") and at(core, skip(core, index - 1, "modal", "be", "adverb", step=-1)).is_("others"))
        # "Stays off SVOD"
        or (_is_staying_away(core, index) and at(core, skip(core, index + 1, "article")).is_("label", "others"))
        # "Keep the Title off"
        or (token.is_("keep") and has(core[index + 1 : index + 1 + _KEEP_REACH], "away"))
        # "Ninety days must pass before"
        or (token.is_("elapse") and at(core, index - 1).is_("modal") and has(core[index:], "before"))
    )


def _is_staying_away(core: Tokens, index: int) -> bool:
    token = core[index]
    return token.is_("away") and " " in token.text and token.text != "out of"
