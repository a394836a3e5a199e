"""A model's reading is a claim. It becomes a term only if the clause's own words bear it out."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date

from rightsdesk.rights import periods
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.periods import Period, Unit
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, CarveOut, Cells, Definition, Holdback, Labels, Span, Term
from rightsdesk.rights.vocabulary import Vocabulary

_AXES = (Axis.TERRITORY, Axis.PLATFORM, Axis.LANGUAGE)
_OWN_NAME = re.compile(r"(?:licensed )?(?:territory|territories|media|rights|platforms?|languages?)")
_COUNTED = {"after_end": periods.after_end, "before_start": periods.before_start, "from_start": periods.from_start}
_LONGEST_NAME = 7  # in words


class Unsupported(Exception):
    """Why a claim was refused."""


@dataclass(frozen=True, slots=True)
class Claim:
    kind: str
    quote: str
    territories: tuple[str, ...] = ()
    platforms: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    excepted: tuple[str, ...] = ()
    defines: str = ""
    period: str = "none"
    amount: int = 0
    unit: Unit = "days"
    until: str = ""


def check_claim(claim: Claim, clause: Clause, vocabulary: Vocabulary, gap: str) -> Term:
    """Raises `Unsupported`. `gap` marks words that the model was not shown."""
    span = _find(claim.quote, clause, gap)
    cells = Cells()
    for axis, names in zip(_AXES, (claim.territories, claim.platforms, claim.languages), strict=True):
        if names:
            cells = cells.with_labels(axis, Labels(tuple(_named(name, axis, span, vocabulary) for name in names)))
    unless = tuple(_exception(name, span, vocabulary) for name in claim.excepted)
    if claim.kind in ("holdback", "licensee_holdback"):
        return Holdback(cells, (_period(claim, span),), unless, claim.kind != "holdback", spans=(span,))
    if not any(cells):
        raise Unsupported("It names no territory, platform or language.")
    if claim.kind == "definition":
        return _definition(claim.defines, cells, unless, span)
    return CarveOut(cells, claim.kind == "exclusivity_carve_out", unless, spans=(span,))


def _find(quote: str, clause: Clause, gap: str) -> Span:
    """Word for word. Only line breaks and spacing may differ, since the clause is sent on one line."""
    parts = [r"\s+".join(map(re.escape, part.split())) for part in quote.split(gap)]
    whole = r"(?<!\w)" + ".{1,200}?".join(parts) + r"(?!\w)"
    usable = any(parts) and len(parts) <= 4 and len(quote) <= 2 * len(clause.text)
    if not (usable and (match := re.search(whole, clause.text, re.DOTALL))):
        raise Unsupported("Its quote is not in the clause.")
    return Span(clause, match.start(), match.end(), "model")


def _named(name: str, axis: Axis, span: Span, vocabulary: Vocabulary) -> str:
    """The quote must hold the name, or another spelling of it."""
    entry = vocabulary.find(axis, name)
    is_quoted = _has_phrase(span.quote, name)
    if is_quoted and _OWN_NAME.fullmatch(label_key(name)):
        return OWN
    if entry is None and any(vocabulary.find(other, name) for other in _AXES):
        raise Unsupported(f'"{name}" is not a {axis.name.lower()}.')
    if is_quoted or (entry and any(vocabulary.find(axis, phrase) == entry for phrase in _phrases(span.quote))):
        return name.strip()
    raise Unsupported(f'"{name[:60]}" is not in its quote.')


def _has_phrase(quote: str, name: str) -> bool:
    if len(name.strip()) <= 3:  # "IN" and "NO" are countries; "in" and "no" are not
        return name.strip() in _phrases(quote)
    return f" {label_key(name)} " in f" {label_key(quote)} "


def _phrases(quote: str) -> list[str]:
    words = re.findall(r"[^\W_]+", quote.replace(".", ""))
    phrases = (" ".join(words[at : at + size]) for at in range(len(words)) for size in range(1, _LONGEST_NAME + 1))
    return [phrase for phrase in phrases if len(phrase) > 3 or phrase.isupper()]


def _exception(name: str, span: Span, vocabulary: Vocabulary) -> Cells:
    if (axis := next((axis for axis in _AXES if vocabulary.find(axis, name)), None)) is None:
        raise Unsupported(f'It excepts "{name[:60]}", which is not in the house vocabulary.')
    return Cells().with_labels(axis, Labels((_named(name, axis, span, vocabulary),)))


def _definition(label: str, cells: Cells, unless: tuple[Cells, ...], span: Span) -> Definition:
    if not _has_phrase(span.quote, label):
        raise Unsupported("The word that it defines is not in its quote.")
    (axis, labels), *others = [(axis, labels) for axis in _AXES if (labels := cells.on(axis))]
    less = [excepted.on(axis) for excepted in unless]
    if others or None in less:
        raise Unsupported("Its definition mixes territories, platforms and languages.")
    return Definition(axis, label.strip(), replace(labels, exclude=tuple(filter(None, less))), spans=(span,))


def _period(claim: Claim, span: Span) -> Period:
    if claim.period == "whole_window":
        return periods.WHOLE_WINDOW
    if claim.period == "until_date":
        return periods.until(_quoted_date(claim.until, span.quote))
    if claim.period not in _COUNTED:
        raise Unsupported("It gives the holdback no period.")
    if not _has_length(span.quote, claim.amount, claim.unit):
        raise Unsupported(f"Its period, {claim.amount} {claim.unit}, is not in its quote.")
    return _COUNTED[claim.period](claim.amount, claim.unit)


def _has_length(quote: str, amount: int, unit: Unit) -> bool:
    """The number must stand right before its unit, so "30 business days" supports no count of days."""
    from text_to_num import alpha2digit

    text = re.sub(r"\b(?:an?|the first)\s+(?=day|week|month|year)", "1 ", quote.lower())
    text = alpha2digit(re.sub(r"-(?=day|week|month|year)", " ", text), "en", threshold=0)
    length = rf"(?<![\d.,]){amount}\)?[\s-]*(?:(?:calendar|consecutive|full|clear)\s+)?{unit.removesuffix('s')}"
    return amount > 0 and bool(re.search(length, text))


def _quoted_date(text: str, quote: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Unsupported("Its end date is not a date.") from None
    number, month = rf"0?{day.day}(?:st|nd|rd|th)?", rf"{calendar.month_abbr[day.month]}[a-z]*\.?"
    spelt = rf"\b(?:{day}|(?:{number}[\s-]+(?:(?:day\s+)?of\s+)?{month}|{month}\s+{number})[\s,-]+{day.year})\b"
    if not re.search(spelt, quote, re.IGNORECASE):
        raise Unsupported("Its end date is not in its quote.")
    return day
