"""Which combinations of a contract's other readings are worth trying."""

from collections.abc import Sequence
from itertools import product
from math import prod

from rightsdesk.rights.terms import CarveOut, Doubt, Enlargement, Holdback, Term

Choice = tuple[int, ...]
"""For each doubt, 0 for the stated reading or 1 + the index of another."""

_MOST_COMBINATIONS = 48
_MOST_CHOICES = 250


def choices(doubts: Sequence[Doubt]) -> list[Choice] | None:
    """The stated readings come first. None when there are too many to try."""
    sizes = [len(doubt.readings) + 1 for doubt in doubts]
    if prod(sizes) <= _MOST_COMBINATIONS:
        return list(product(*map(range, sizes)))
    # A reading that only takes more, or only less, can be tried alone; and nothing is stricter than all the strict
    # ones at once. Only doubts that may pull both ways, such as a definition's, must be tried in every combination.
    one_way = [n for n, doubt in enumerate(doubts) if _pulls_one_way(doubt)]
    singles = [{n: k} for n in one_way for k in range(1, sizes[n])]
    strictest = {
        n: k + 1 for n in one_way for k, terms in enumerate(doubts[n].readings) if _is_stricter(doubts[n], terms)
    }
    for n in one_way:
        sizes[n] = 1
    if prod(sizes) * (len(singles) + 2) > _MOST_CHOICES:
        return None
    return [
        tuple(changes.get(n, k) for n, k in enumerate(choice))
        for changes in ({}, *singles, strictest)
        for choice in product(*map(range, sizes))
    ]


def _pulls_one_way(doubt: Doubt) -> bool:
    stricter = [_is_stricter(doubt, terms) for terms in doubt.readings]
    milder = [_is_milder(doubt, terms) for terms in doubt.readings]
    return sum(stricter) <= 1 and all(map(any, zip(stricter, milder, strict=True)))


def _is_stricter(doubt: Doubt, reading: Sequence[Term]) -> bool:
    return _all(reading, Holdback, Enlargement) and _all(doubt.replaces, CarveOut)


def _is_milder(doubt: Doubt, reading: Sequence[Term]) -> bool:
    return _all(reading, CarveOut) and _all(doubt.replaces, Holdback)


def _all(terms: Sequence[Term], *kinds: type[Term]) -> bool:
    return all(isinstance(term, kinds) for term in terms)
