"""Printed fields such as "Worldwide excluding US and Canada", split into labels."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rightsdesk.rights.terms import Labels

_LONGEST_NAME = 9  # in pieces, joiners included: "Saint Helena, Ascension and Tristan da Cunha" has five
_MOST_RESTARTS = 20
_EXCEPT = (
    r"\b(?:excluding|excl\b\.?|ex\b\.?|except(?: for)?|exclusive of|other than|but not|but excluding|save for|minus"
    r"|less|without)"
)
_BUT_WITH = r"\b(?:but including|plus)\b"
_PLUS = r"(?<!\d)\+|\+(?=\w)"  # "Season 2+" is one label
_PIECES = re.compile(
    rf"({_EXCEPT}(?!\w)|{_BUT_WITH}|\bincluding\b|\bincl\b\.?|[()\[\],;/&|\n]|{_PLUS}|\band\b|\bor\b)", re.IGNORECASE
)
_IS_EXCEPT = re.compile(_EXCEPT, re.IGNORECASE)
_IS_INCLUDING = re.compile(r"including|incl\.?", re.IGNORECASE)
_IS_BUT_WITH = re.compile(_BUT_WITH, re.IGNORECASE)
_TRAILING = re.compile(
    r"(?: (?:rights?|services?|countries|region|territories|territory|exhibition|only|language|versions?))+$"
)


class Split(NamedTuple):
    labels: Labels
    hedged: dict[str, tuple[str, ...]]
    """Excluded labels whose wording can be read another way, each with the names in any bracket after it."""
    trailing: tuple[str, ...] = ()
    """Excluded labels after the first, with no bracket to show where the exclusion ends."""


@lru_cache(maxsize=65536)
def label_key(label: str) -> str:
    """One spelling for case, accents, punctuation and a leading "the"."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", label.casefold()) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", re.sub("[.'\u2019]", "", plain).replace("&", " and "))
    return " ".join(words[1:] if words[:1] == ["the"] and len(words) > 1 else words) or label.strip()


def bare_key(key: str) -> str:
    """ "svod rights" and "dach countries" without their last word."""
    return _TRAILING.sub("", key) if len(key) < 200 else key


def split_labels(text: str, knows: Callable[[str], bool]) -> Labels:
    return split_field(text, knows).labels


def split_field(text: str, knows: Callable[[str], bool]) -> Split:
    """A name that `knows` accepts stays whole, whatever joiners it contains."""
    pieces = [piece for piece in _PIECES.split(text) if piece.strip() or piece == "\n"]
    lists = [_List()]
    hedged: dict[str, tuple[str, ...]] = {}
    trailing = []
    at = 0
    while at < len(pieces):
        piece, current = pieces[at].strip(), lists[-1]
        taken = 1
        if piece in ("(", "["):
            qualifies = len(lists) < _LONGEST_NAME and _qualifies_last(pieces, at)
            lists.append(_List(current.take_last() if qualifies else None))
        elif piece in (")", "]"):
            _close(lists, hedged)
        elif _IS_EXCEPT.fullmatch(piece):
            # "Excluding Canada except Quebec", but not "excluding Canada, excluding Peru".
            current.turned = bool(current.exclude) and not _PIECES.fullmatch(pieces[at - 1])
            current.excluding = True
        elif _IS_INCLUDING.fullmatch(piece):
            current.turned = True
        elif _IS_BUT_WITH.fullmatch(piece):
            current.restart()
        elif not _PIECES.fullmatch(pieces[at]):
            taken = _longest_name(pieces[at : at + _LONGEST_NAME], knows)
            if name := " ".join("".join(pieces[at : at + taken]).split()).strip(" .-\u2013\u2014:"):
                if len(lists) == 1 and current.exclude and not _IS_EXCEPT.fullmatch(pieces[at - 1]):
                    trailing.append(name)
                current.add(name)
                if current.excluding and current.turned:
                    hedged[name] = ()
        at += taken
    while len(lists) > 1:
        _close(lists, hedged)
    return Split(lists[0].labels(), hedged, tuple(trailing))


def has_exclusion(text: str) -> bool:
    return any(map(_IS_EXCEPT.fullmatch, _PIECES.findall(text)))


def _qualifies_last(pieces: list[str], at: int) -> bool:
    """True of the bracket in "Canada (French)" and "Canada, (excluding Quebec)", but not in "Peru, (US or Canada)"."""
    after_name = at > 0 and (pieces[at - 1] in ")]" or not _PIECES.fullmatch(pieces[at - 1]))
    return after_name or any(map(_IS_EXCEPT.fullmatch, pieces[at + 1 : at + 2]))


def _longest_name(pieces: list[str], knows: Callable[[str], bool]) -> int:
    for size in range(len(pieces), 1, -1):
        name = "".join(pieces[:size])
        ends_well = pieces[size - 1] == ")" or not _PIECES.fullmatch(pieces[size - 1])
        if ends_well and name.count("(") == name.count(")") and knows(name):
            return size
    return 1


class _List:
    def __init__(self, first: str | Labels | None = None) -> None:
        self.first = first
        self.include: list[str | Labels] = [first] if first else []
        self.exclude: list[str | Labels] = []
        self.excluding = False
        self.restarts = 0
        self.turned = False
        """An "including", or an exception to an exception, has been met."""

    def add(self, item: str | Labels) -> None:
        (self.exclude if self.excluding else self.include).append(item)

    def take_last(self) -> str | Labels | None:
        side = self.exclude if self.excluding else self.include
        return side.pop() if side else None

    def restart(self) -> None:
        # Each restart nests one deeper. Past the limit an exclusion is dropped, which can never clear wrongly.
        if self.exclude and self.restarts < _MOST_RESTARTS:
            self.include = [self.labels()]
            self.restarts += 1
        self.exclude, self.excluding = [], False

    def labels(self) -> Labels:
        if len(self.include) == 1 and not self.exclude and isinstance(self.include[0], Labels):
            return self.include[0]
        return Labels(tuple(self.include), tuple(self.exclude))


def _close(lists: list[_List], hedged: dict[str, tuple[str, ...]]) -> None:
    if len(lists) == 1:
        return
    inner = lists.pop()
    if inner.exclude and len(lists) < _LONGEST_NAME:
        lists[-1].add(inner.labels())
    else:
        # "Excluding Canada (French)" may leave the rest of Canada in.
        if lists[-1].excluding and isinstance(inner.first, str) and inner.include[1:] and not inner.turned:
            hedged[inner.first] = tuple(Labels(tuple(inner.include[1:])).named())
        for item in inner.include:
            lists[-1].add(item)
