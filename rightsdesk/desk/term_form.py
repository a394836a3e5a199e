"""A term as a person fills it in on a form."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from rightsdesk.rights import periods
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.labels import split_labels
from rightsdesk.rights.periods import Period, Point, Unit
from rightsdesk.rights.scope import AXES, Axis
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Cells, Definition, Holdback, Labels, Term
from rightsdesk.rights.vocabulary import Vocabulary

Kind = Literal["holdback", "restraint", "carve_out", "exclusivity_carve_out", "definition"]
When = Literal["after_end", "before_start", "from_start", "whole_window", "between", "any_time"]

KINDS: dict[Kind, str] = {
    "holdback": "A holdback: the licensor keeps others out",
    "restraint": "A promise by the licensee not to exploit",
    "carve_out": "An exception from the grant",
    "exclusivity_carve_out": "An exception from the exclusivity only",
    "definition": "A definition",
}
WHENS: dict[When, str] = {
    "after_end": "For a time after the window ends",
    "before_start": "For a time before the window starts",
    "from_start": "For a time from the window's start",
    "whole_window": "For the whole window",
    "between": "Between two dates",
    "any_time": "At any time",
}
COUNTED = {"after_end": periods.after_end, "before_start": periods.before_start, "from_start": periods.from_start}


@dataclass(frozen=True)
class TermForm:
    kind: Kind
    cells: tuple[str, str, str, str] = ("", "", "", "")
    """As typed, in the order of `Axis`. A definition fills exactly one."""
    when: When = "after_end"
    amount: int | None = None
    unit: Unit = "days"
    first: date | None = None
    last: date | None = None
    label: str = ""


def form_like(terms: Iterable[Term]) -> TermForm:
    """A start from what the desk half read, so that a holdback on Free TV isn't saved as one on the grant's own."""
    for term in terms:
        if isinstance(term, Holdback | CarveOut):
            content, territory, platform, languages = map(_typed, term.cells)
            if isinstance(term, Holdback):
                kind: Kind = "restraint" if term.by_licensee else "holdback"
            else:
                kind = "exclusivity_carve_out" if term.exclusivity_only else "carve_out"
            return TermForm(kind, (content, territory, platform, languages))
    return TermForm("holdback")


def _typed(labels: Labels | None) -> str:
    """Blank unless the labels are plain names."""
    if labels is None or not all(isinstance(n, str) and n not in (OWN, EVERY) for n in labels.include + labels.exclude):
        return ""
    return " excluding ".join(", ".join(map(str, side)) for side in (labels.include, labels.exclude) if side)


def term_from(form: TermForm, vocabulary: Vocabulary) -> Term:
    named = {axis: _labels(axis, text, vocabulary) for axis, text in zip(AXES, form.cells, strict=True) if text.strip()}
    cells = Cells(*map(named.get, AXES))
    if form.kind in ("holdback", "restraint"):
        return Holdback(cells, (_period(form),), by_licensee=form.kind == "restraint")
    if form.kind == "definition":
        if not form.label.strip() or len(named) != 1:
            raise InputError("Give the defined word, and what it means in exactly one of the four boxes.")
        ((axis, labels),) = named.items()
        return Definition(axis, form.label.strip(), labels)
    if not named:
        raise InputError("Name what is excepted: a territory, a platform, a language or some content.")
    return CarveOut(cells, exclusivity_only=form.kind == "exclusivity_carve_out")


def _labels(axis: Axis, text: str, vocabulary: Vocabulary) -> Labels:
    labels = split_labels(text, lambda label: bool(vocabulary.find(axis, label)))
    if not labels.include:
        raise InputError(f'"{text}" names no {axis.name.lower()} to start from. Try "Worldwide excluding France".')
    return labels


def _period(form: TermForm) -> Period:
    if form.when in COUNTED:
        if not form.amount or form.amount < 0:
            raise InputError("Say how long it lasts.")
        return COUNTED[form.when](form.amount, form.unit)
    if form.when == "between":
        if not (form.first and form.last and form.first <= form.last):
            raise InputError("Give a first day, and a last day that is not before it.")
        return Period(Point("on", day=form.first), Point("through", day=form.last))
    return periods.WHOLE_WINDOW if form.when == "whole_window" else periods.ANY_TIME
