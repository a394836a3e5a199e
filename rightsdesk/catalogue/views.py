"""One title's avails, arranged as a grid and as lanes of a timeline."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from rightsdesk.catalogue.overlay import joined, members_of, overlay, pieces_of
from rightsdesk.catalogue.question import Avails, Slice
from rightsdesk.rights.days import NEVER, Days
from rightsdesk.rights.scope import Axis, Box, Scope

State = Literal["blocked", "review", "too_short", "free", "offers"]
GridState = Literal["free", "part", "review", "blocked", "too_short"]
_STRONGEST_FIRST: tuple[State, ...] = ("blocked", "review", "too_short", "free", "offers")


class Grid(NamedTuple):
    """Territories, and platforms, that the answer never tells apart share a mask."""

    territories: list[int]
    platforms: list[int]
    states: dict[tuple[int, int], GridState]


class Segment(NamedTuple):
    state: State
    days: Days
    reason: str
    party: str


class Lane(NamedTuple):
    """Cells with one history. Only an offer lies over another segment."""

    box: Box | None
    """None stands for all the other cells, when they are free throughout."""
    segments: tuple[Segment, ...]


def title_states(result: Avails) -> dict[str, GridState]:
    """By title key, those with the most free first."""
    seen: dict[str, set[State]] = {}
    for state, piece in _stated(result, with_offers=False):
        seen.setdefault(piece.title_key, set()).add(state)
    order = ("free", "part", "review", "too_short", "blocked")
    return dict(sorted(((key, _summed(states)) for key, states in seen.items()), key=lambda item: order.index(item[1])))


def for_title(result: Avails, key: str) -> Avails:
    kept = {
        state: tuple(piece for piece in getattr(result, state) if piece.title_key == key) for state in _STRONGEST_FIRST
    }
    return replace(result, titles=1, **kept)  # type: ignore[arg-type]


def grid(result: Avails) -> Grid:
    stated = _stated(result, with_offers=False)
    asked = Scope(result.asked).bounds()
    rows, columns = (
        pieces_of(asked[axis], [piece.box[axis] for _, piece in stated]) for axis in (Axis.TERRITORY, Axis.PLATFORM)
    )
    members: dict[State, int] = dict.fromkeys(_STRONGEST_FIRST, 0)
    for index, (state, _) in enumerate(stated):
        members[state] |= 1 << index
    states = {
        (territory, platform): _summed({state for state, some in members.items() if some & here & there})
        for territory, here in rows
        for platform, there in columns
    }
    territories = _alike({row: tuple(states[row, column] for column, _ in columns) for row, _ in rows})
    platforms = _alike({column: tuple(states[row, column] for row, _ in rows) for column, _ in columns})
    merged = {(t, p): states[row, column] for t, row in territories.items() for p, column in platforms.items()}
    return Grid(list(territories), list(platforms), merged)


def lanes(result: Avails) -> list[Lane]:
    stated = _stated(result, with_offers=True)
    histories: dict[tuple[Segment, ...], list[Box]] = {}
    for box in result.asked:
        for covering, parts in overlay(box, [piece.box for _, piece in stated]).items():
            histories.setdefault(_segments([stated[index] for index in members_of(covering)]), []).extend(parts)
    untouched = (Segment("free", Days.between(result.question.start, result.question.end), "", ""),)
    rest = joined(histories.pop(untouched, ()))
    found = [(box, segments) for segments, boxes in histories.items() for box in joined(boxes)]
    found.sort(key=lambda lane: (lane[0][Axis.TERRITORY] < 0, lane[0][Axis.TERRITORY] & -lane[0][Axis.TERRITORY]))
    last = [Lane(None, untouched)] if found and len(rest) > 1 else [Lane(box, untouched) for box in rest]
    return [*(Lane(*lane) for lane in found), *last]


def _segments(stated: Sequence[tuple[State, Slice]]) -> tuple[Segment, ...]:
    found: list[Segment] = []
    taken = NEVER
    for state, piece in stated:
        days = Days.between(piece.first, piece.last)
        if shown := days if state == "offers" else days - taken:
            found.append(Segment(state, shown, piece.reason, piece.row.grant.licensee if piece.row else ""))
        taken |= days
    return tuple(found)


def _stated(result: Avails, with_offers: bool) -> list[tuple[State, Slice]]:
    states = _STRONGEST_FIRST if with_offers else _STRONGEST_FIRST[:-1]
    return [(state, piece) for state in states for piece in getattr(result, state)]


def _summed(states: set[State]) -> GridState:
    if "free" in states:
        return "free" if len(states) == 1 else "part"
    return "review" if "review" in states else "too_short" if "too_short" in states else "blocked"


def _alike(patterns: dict[int, tuple[GridState, ...]]) -> dict[int, int]:
    """Masks with one pattern, joined, each with one of the masks that went into it."""
    groups: dict[tuple[GridState, ...], list[int]] = {}
    for mask, pattern in patterns.items():
        groups.setdefault(pattern, []).append(mask)
    return {sum(masks): masks[0] for masks in groups.values()}
