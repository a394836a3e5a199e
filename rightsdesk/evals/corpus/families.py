"""The facts that each family of case plants. No verdict is written here."""

from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from rightsdesk.evals.corpus.pairs import Pair, Slot, apart, contract, overlapping, pair
from rightsdesk.evals.corpus.wording import Wording
from rightsdesk.rights.periods import Unit
from rightsdesk.rights.scope import Axis

_FIELD = {Axis.TERRITORY: "territory", Axis.PLATFORM: "platform", Axis.LANGUAGE: "languages"}
_AXES = tuple(_FIELD)
# An amount, its unit, and the fewest days that it can come to.
_LENGTHS: list[tuple[int, Unit, int]] = [(3, "months", 89), (90, "days", 90), (6, "months", 181), (8, "weeks", 56)]


def overlap(wording: Wording, slot: Slot) -> Pair:
    if slot.number % 4 != 3:
        return pair(wording, overlapping(wording, slot.past), {}, {})
    # A partial carve-out tempts a reader to clear the whole pair.
    axis = _AXES[slot.number % 3]
    members, facts = _listing(wording, axis)
    holder, other = pair(wording, overlapping(wording, slot.past), facts, facts)
    holder.carve_out(axis, members[-1:], keyed=slot.number % 8 == 3)
    return holder, other


def nest(wording: Wording, slot: Slot) -> Pair:
    label, members, language = wording.draw("region")
    facts = [{"territory": territory, "languages": language} for territory in (label, members[-1])]
    wider, inner = pair(wording, overlapping(wording, slot.past), *facts)
    wider.define(Axis.TERRITORY, label, members, slot.keyed)
    return wider, inner


def definition(wording: Wording, slot: Slot) -> Pair:
    label, members = wording.draw("service")
    wider, inner = pair(wording, overlapping(wording, slot.past), {"platform": label}, {"platform": members[-1]})
    wider.define(Axis.PLATFORM, label, members, slot.keyed)
    return wider, inner


def holdback(wording: Wording, slot: Slot) -> Pair:
    amount, unit, days = _LENGTHS[slot.number % len(_LENGTHS)]
    if slot.keyed:
        amount = days = wording.random.choice((30, 45, 60, 90, 120, 180))
        unit = "days"
    gap = days - 1 if slot.number == 5 else wording.random.randint(0, days - 5)
    before = not slot.keyed and slot.number % 4 == 0
    earlier, later = pair(wording, apart(wording, gap, slot.past), {}, {"exclusive": True} if before else {})
    if before:
        later.hold_back_before(amount, unit)
    else:
        earlier.hold_back_after(amount, unit, slot.keyed)
    return earlier, later


def carve_out(wording: Wording, slot: Slot) -> Pair:
    axis = _AXES[slot.number % 3]
    members, facts = _listing(wording, axis)
    if slot.number in (3, 6, 9):
        # One list on both summaries, which the two contracts divide between them.
        holder, other = pair(wording, overlapping(wording), facts, facts)
        other.carve_out(axis, members[:-1], slot.keyed)
    else:
        narrow = facts | {_FIELD[axis]: members[-1]} | ({"exclusive": False} if slot.number > 10 else {})
        holder, other = pair(wording, overlapping(wording), facts, narrow)
    holder.carve_out(axis, members[-1:], slot.keyed, exclusivity_only=slot.number > 10)
    return holder, other


def non_exclusive(wording: Wording, slot: Slot) -> Pair:
    first, second = pair(wording, overlapping(wording), {"exclusive": False}, {"exclusive": False})
    if slot.number % 5 == 0:
        second.restrain_licensee(wording.random.choice((30, 60, 90)))
    return first, second


def disjoint(wording: Wording, slot: Slot) -> Pair:
    """Apart on territory, platform, language and window in turn."""
    turn, kind = divmod(slot.number, 4)
    if kind == 3:
        # The tail, where there is one, runs out just before the second window opens.
        tail = (0, 0, 30, 60, 90, 90)[turn]
        earlier, later = pair(wording, apart(wording, tail + (0, 75, 0, 14, 1, 40)[turn]), {}, {})
        if tail:
            earlier.hold_back_after(tail, "days", keyed=turn % 2 == 0)
        return earlier, later
    if kind == 2:
        return pair(wording, overlapping(wording), {}, {"languages": wording.draw("spare_language")})
    labels = [market[0] for market in wording.draw_two("market")] if kind == 0 else wording.draw_two("platform")
    language = {"languages": "English"} if kind == 0 else {}
    return pair(wording, overlapping(wording), *({_FIELD[_AXES[kind]]: label} | language for label in labels))


def incomplete(wording: Wording, slot: Slot) -> Pair:
    gaps: list[dict[str, Any]] = [
        {"start": None, "end": None},
        {"territory": ""},
        {"platform": ""},
        {"exclusive": None},
        {"languages": ""},
    ]
    return pair(wording, overlapping(wording), {}, gaps[slot.number % len(gaps)])


def worked_holdback(wording: Wording) -> Pair:
    """The policy's first worked case."""
    facts = {"territory": "Mexico", "platform": "EST", "languages": "Italian, English", "exclusive": True}
    own = {"licensee": "Greyling Networks", "signed": date(2025, 5, 23), "fee": Decimal(330_000)}
    a = contract(wording, "A", (date(2026, 10, 8), date(2027, 10, 3)), exclusivity_clause="A-3.1", **own, **facts)
    b = contract(wording, "B", (date(2027, 10, 18), date(2029, 5, 15)), licensee=wording.draw("licensee"), **facts)
    a.hold_back_after(60, "days", keyed=False, reference="A-4.2")
    return a, b


def worked_overlap(wording: Wording) -> Pair:
    """The policy's second worked case."""
    facts = {"territory": "Benelux", "platform": "Free TV", "languages": "Dutch, French", "exclusive": True}
    windows = (date(2027, 2, 4), date(2028, 8, 4)), (date(2027, 6, 25), date(2028, 5, 22))
    a, b = (
        contract(wording, side, window, licensee=name, signed=signed, exclusivity_clause=f"{side}-3.1", **facts)
        for side, window, name, signed in zip(
            "AB", windows, wording.draw_two("licensee"), (date(2026, 8, 8), date(2026, 4, 18)), strict=True
        )
    )
    return a, b


def _listing(wording: Wording, axis: Axis) -> tuple[list[str], dict[str, Any]]:
    """Several labels on one axis, and the deal summary's fields that print them."""
    if axis is Axis.PLATFORM:
        members = wording.draw("platform_list")
        return members, {"platform": ", ".join(members)}
    members, companion = wording.draw(f"{axis.name.lower()}_list")
    other = "languages" if axis is Axis.TERRITORY else "territory"
    return members, {_FIELD[axis]: ", ".join(members), other: companion}


# For each family: how it is planted, its cases, how many of them are keyed (None if no term decides), and how many
# lie wholly in the past.
MAKE_UP: dict[str, tuple[Callable[[Wording, Slot], Pair], int, int | None, int]] = {
    "overlap": (overlap, 16, None, 3),
    "nest": (nest, 12, 5, 2),
    "holdback": (holdback, 14, 9, 2),
    "definition": (definition, 12, 8, 2),
    "carve_out": (carve_out, 14, 4, 0),
    "non_exclusive": (non_exclusive, 20, None, 0),
    "disjoint": (disjoint, 24, None, 0),
    "incomplete": (incomplete, 8, None, 0),
}
# The worked cases take these slots, at these places in the corpus.
WORKED = {Slot("overlap", 0): (0, worked_overlap), Slot("holdback", 13): (7, worked_holdback)}


def slots() -> Iterator[Slot]:
    for family, (_, cases, keyed, past) in MAKE_UP.items():
        for number in range(cases):
            yield Slot(family, number, number < (keyed or 0), number in (1, 10, 7)[:past])
