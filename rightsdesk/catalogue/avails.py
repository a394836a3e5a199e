"""What can still be sold. A cell is free on a day when it is held and a new sale would conflict with nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from rightsdesk.catalogue.asking import Asked, understand
from rightsdesk.catalogue.catalogue import Catalogue, Progress
from rightsdesk.catalogue.claims import Claim, Claims, claims_on
from rightsdesk.catalogue.overlay import joined, members_of, overlay
from rightsdesk.catalogue.patches import Patch, overlap, without
from rightsdesk.catalogue.question import Avails, Question, Slice
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.days import LAST, Days
from rightsdesk.rights.scope import EVERYTHING, Box, with_mask

_REPORT_EVERY = 100
_HELD, _BLOCKED, _WITHHELD = -1, -2, -3
"""What a layer is. A doubtful claim goes by its place in the list."""

Run = tuple[int, int]


@dataclass
class _Found:
    free: list[Slice] = field(default_factory=list)
    blocked: list[Slice] = field(default_factory=list)
    review: list[Slice] = field(default_factory=list)
    offers: list[Slice] = field(default_factory=list)
    too_short: list[Slice] = field(default_factory=list)
    all_free: bool = True


def avails(catalogue: Catalogue, question: Question, as_of: date, progress: Progress | None = None) -> Avails:
    asked = understand(question, catalogue.vocabulary)
    keys = list(dict.fromkeys(map(catalogue.find_title, question.titles)) or catalogue.titles)
    found = _Found()
    with collector_paused():
        for done, key in enumerate(keys):
            if progress and not done % _REPORT_EVERY:
                progress(done, len(keys))
            claims = claims_on(catalogue, key, asked.patches, question, as_of)
            if asked.beyond:
                _add_loose(claims, claims_on(catalogue, key, asked.beyond, question, as_of), asked)
            _settle(found, catalogue.title_name(key), key, claims, asked, question)
    wanted = {*keys, ""}
    return Avails(
        question,
        as_of,
        "NONE" if not found.free else "ALL" if found.all_free else "PART",
        tuple(patch.box for patch in asked.patches),
        len(keys),
        free=tuple(found.free),
        blocked=tuple(found.blocked),
        review=tuple(found.review),
        offers=tuple(found.offers),
        too_short=tuple(found.too_short),
        rejected=tuple(row for row in catalogue.ledger.rejected if row.title_key in wanted),
        assumptions=(*catalogue.assumptions, *asked.assumptions),
    )


def _add_loose(claims: Claims, beyond: Claims, asked: Asked) -> None:
    """Whatever stands in the way of the cells that a label might also take in is a doubt about the answer."""

    def as_asked(box: Box) -> Box:
        for label in asked.loose:
            if box[label.axis] & label.more:
                box = with_mask(box, label.axis, box[label.axis] | label.leaf)
        return box

    everywhere = {claim.reason for claim in claims.doubtful + claims.unsettled if claim.row is None}
    for claim in beyond.blocked + beyond.doubtful + beyond.unsettled:
        if claim.reason in everywhere:
            continue
        # What blocks the certain members on a day has nothing more to say about that day.
        same = [known for known in claims.blocked if known.reason == claim.reason and known.row is claim.row]
        told = [Patch(EVERYTHING.bounds(), days) for known in same for _, days in known.patches]
        reasons = [x.reason for x in asked.loose if any(box[x.axis] & x.more for box, _ in claim.patches)]
        claim = claim._replace(reason=" ".join([*reasons, claim.reason]))
        if within := overlap([Patch(as_asked(box), days) for box, days in claim.patches], asked.patches):
            claims.doubtful.append(claim._replace(patches=within))
        elif news := without(claim.patches, told):
            claims.unsettled.append(claim._replace(patches=news))


def _settle(found: _Found, title: str, key: str, claims: Claims, asked: Asked, question: Question) -> None:
    layers = [(_HELD, patch) for patch in claims.held]
    layers += [(_BLOCKED, patch) for claim in claims.blocked if claim.row for patch in claim.patches]
    layers += [(_WITHHELD, patch) for claim in claims.unsettled for patch in claim.patches]
    layers += [(index, patch) for index, claim in enumerate(claims.doubtful) for patch in claim.patches]
    free: dict[Run, list[Box]] = {}
    short: dict[Run, list[Box]] = {}
    in_doubt: dict[int, list[Patch]] = {}
    for box, period in asked.patches:
        for covering, parts in overlay(box, [patch.box for _, patch in layers]).items():
            days, doubts = _free_days([layers[index] for index in members_of(covering)])
            for index, doubtful in doubts:
                in_doubt.setdefault(index, []).extend(Patch(part, doubtful) for part in parts)
            whole = days == period
            for first, last in days.runs:
                useful = (whole or not question.whole_period) and (
                    last == LAST or last - first + 1 >= question.shortest_days
                )
                (free if useful else short).setdefault((first, last), []).extend(parts)
            found.all_free &= whole
    found.all_free &= not short

    def slices(claims: list[Claim]) -> list[Slice]:
        return [piece for claim in claims for piece in _slices(title, key, _by_run(claim.patches), claim)]

    found.free += _slices(title, key, free, Claim([], ""))
    found.too_short += _slices(title, key, short, Claim([], "Free, but not for long enough."))
    found.blocked += slices(claims.blocked)
    found.review += slices(
        claims.unsettled + [claims.doubtful[n]._replace(patches=in_doubt[n]) for n in sorted(in_doubt)]
    )
    found.offers += slices(claims.offers)


def _free_days(layers: list[tuple[int, Patch]]) -> tuple[Days, list[tuple[int, Days]]]:
    """For cells under these layers: the free days, and the days that each doubt keeps from being free."""
    runs: dict[int, list[Run]] = {}
    for kind, patch in layers:
        runs.setdefault(kind, []).extend(patch.days.runs)
    unblocked = Days(runs.pop(_HELD, ())) - Days(runs.pop(_BLOCKED, ()))
    if not runs:
        return unblocked, []
    doubts = [(kind, days) for kind in runs if kind != _WITHHELD and (days := unblocked & Days(runs[kind]))]
    return unblocked - Days(run for some in runs.values() for run in some), doubts


def _by_run(patches: list[Patch]) -> dict[Run, list[Box]]:
    boxes: dict[Run, list[Box]] = {}
    for box, days in patches:
        for run in days.runs:
            boxes.setdefault(run, []).append(box)
    return boxes


def _slices(title: str, key: str, boxes: dict[Run, list[Box]], claim: Claim) -> Iterator[Slice]:
    for first, last in sorted(boxes):
        opens, closes = date.fromordinal(first), date.fromordinal(last)
        for box in joined(boxes[first, last]):
            yield Slice(title, key, box, opens, closes, claim.reason, claim.row, claim.clause, claim.quote)
