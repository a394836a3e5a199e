"""The line above a clause, in the forms that people type, and the names in a keyed `CLAUSE:` line."""

import re
from typing import NamedTuple

_LONGEST = 400
_DASH = r"[-\u2010-\u2015\u2212]"
_GAP = rf"(?:[\s,:;/|*]|{_DASH})*+"
_WORD = r"(?:(?:sub-?)?(?:clause|section|article|paragraph)s?\b|(?:cl|sec|art|para)\b\.?|§+)[\s:]*+(?:no\.\s*)?"
_PAPER = r"(?:schedule|sched|sch|annex|exhibit|appendix|rider|recital|amendment|addendum|side\s+letter)\b\.?"
_LIMBS = r"(?:\(\w{1,4}\)|\s\((?:[a-z]|[ivx]{1,4}|\d\d?)\)|\.\w{1,4}\b)*"
_NUMBER = rf"(?:[a-z]{{1,9}}(?:{_DASH}|\.)?){{0,2}}\d\w*+(?:(?:[./]|{_DASH}(?=\d))\w++)*+{_LIMBS}"
_NAMED = rf"(?:[a-z]{_DASH})?{_PAPER}(?:\s*+(?:no\.\s*)?(?:{_NUMBER}|(?:[a-z]|[ivx]+)\b))?(?:,?\s+{_WORD}{_NUMBER})?"
_REF = rf'(?:"(?P<quoted>[^"]+)"|(?P<ref>{_NAMED}|{_NUMBER}|[a-z]{_DASH}[\w.]*\w{_LIMBS}|[ivx]+\b(?:\.\w+)*{_LIMBS}))'
_GRANT = r"(?:grant|contract|deal)\s+(?P<side>[a-z])\b(?:['\u2019]s)?"
_BULLET = r"(?:[#*\u2022\[]+\s*+|-\s+|\d\d?[.)]\s+(?=grant))?"
_FORMS = [
    re.compile(_BULLET + form, re.IGNORECASE)
    for form in (
        rf"{_GRANT}(?:\s*\([^()]*\))?{_GAP}(?:{_WORD})?{_REF}",
        rf"{_GRANT}{_GAP}(?:unnumbered\s+clause|clause(?=\s*(?:\(|$)))",
        rf"(?:{_WORD})?{_REF}{_GAP}(?:of\s+|in\s+|from\s+|\()?{_GRANT}\)?",
        rf"(?P<side>[ab])[,:]?\s+{_WORD}{_REF}",
        rf"(?P<word>{_WORD})?{_REF}",
    )
]
_GROUP = re.compile(
    rf"{_BULLET}(?:(?:clauses|extracts)\s+(?:from|of|for)\s+)?{_GRANT}"
    rf"(?:{_GAP}(?:(?:clause\s+)?extracts|clauses|contract|\([^()]*\)))?[\s*]*+(?::[\s*]*+|$)",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[\s,.:*]*+(?:\(((?:[^()]|\([^()]*\))*+)\)|\[([^\[\]]*)\])")
_PUNCTUATION = re.compile(rf"(?:[\s:.,*\]|]|{_DASH})++")
_SIDE_OF_REF = re.compile(rf"([ab])(?:{_DASH}|\.?\d)", re.IGNORECASE)
_KEYED = re.compile(
    r"(?<!\S)CLAUSE\s{0,9}:\s{0,9}(?:HOLDBACK|CARVE-?OUT|DEFINITION|[A-Z_-]{1,30}(?=\s{1,9}\S{1,40}\s{1,9}GRANT\s))"
    r"(?:(?:\s{1,9}(?P<ref>\S{1,40}))?\s{1,9}GRANT\s{1,9}(?P<side>\w)\b)?",
    re.IGNORECASE,
)


class Header(NamedTuple):
    side: str
    """The grant's letter, which may be neither A nor B; "" if the header names none."""
    ref: str
    heading: str
    text_at: int
    """Where the clause's own words begin on this line."""
    is_full: bool = False
    """It says "Grant A" in so many words."""
    is_set_off: bool = False
    """A heading, punctuation or the line's end parts it from what follows, so it is no start of a sentence."""
    says_clause: bool = False
    is_group: bool = False
    """Only "Grant A", above several clauses."""


class Keyed(NamedTuple):
    at: int
    side: str
    ref: str


def read_header(line: str) -> Header | None:
    opening = line[:_LONGEST]
    for form in _FORMS:
        if match := form.match(opening):
            parts = match.groupdict()
            ref = parts.get("quoted") or tidy_ref(parts.get("ref") or "")
            if parts.get("quoted") and not (parts.get("side") or parts.get("word")):
                return None
            bracketed = _HEADING.match(opening, match.end())
            after = bracketed.end() if bracketed else match.end()
            text_at = gap.end() if (gap := _PUNCTUATION.match(line, after)) else after
            heading = " ".join((bracketed[1] or bracketed[2] or "").split()) if bracketed else ""
            set_off = bool(bracketed or line[after:text_at].strip().strip(",") or text_at == len(line))
            side = (parts.get("side") or side_of(ref)).upper()
            return Header(side, ref, heading, text_at, bool(parts.get("side")), set_off, bool(parts.get("word")))
    if match := _GROUP.match(opening):
        return Header(match["side"].upper(), "", "", match.end(), is_full=True, is_set_off=True, is_group=True)
    return None


def read_keyed(line: str) -> Keyed | None:
    match = _KEYED.search(line) if ":" in line else None
    return Keyed(match.start(), (match["side"] or "").upper(), tidy_ref(match["ref"] or "")) if match else None


def with_keyed_side(text: str, side: str) -> str:
    """A stored grant's keyed lines, naming the side that it takes in this request."""
    return _KEYED.sub(lambda match: match[0][:-1] + side if match["side"] else match[0], text)


def side_of(ref: str) -> str:
    match = _SIDE_OF_REF.match(ref)
    return match[1].upper() if match else ""


def tidy_ref(ref: str) -> str:
    """One spelling whatever the letter case: "a-3 (C)" is "A-3(c)", and "SCHEDULE ii" is "Schedule II"."""

    def cased(word: re.Match[str]) -> str:
        if word.string[word.start() - 1 : word.start()] == "(":
            return word[0].lower()
        return word[0].upper() if len(word[0]) < 3 or not word[0].lower().strip("ivx") else word[0].capitalize()

    return re.sub("[A-Za-z]+", cased, re.sub(_DASH, "-", " ".join(ref.split()).replace(" (", "(")))
