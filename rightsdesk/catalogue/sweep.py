"""Every pair of sales on every title, by the same policy as a single check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter

import numpy as np

from rightsdesk.catalogue.candidates import by_title, candidates
from rightsdesk.catalogue.catalogue import (
    Catalogue,
    Progress,
    has_rights_in,
    in_force,
    sales_in_force,
)
from rightsdesk.catalogue.coverage import check_title
from rightsdesk.catalogue.exposure import exposures
from rightsdesk.catalogue.findings import Incomplete, Pair, Query, Sweep, Uncovered
from rightsdesk.catalogue.lineage import Lineage
from rightsdesk.catalogue.reach import numbered, reach_of
from rightsdesk.catalogue.readings import might_clash, say_rejected
from rightsdesk.rights.answer import NO_CLAUSE, Review
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.policy import decide
from rightsdesk.rights.position import Position

_REPORT_EVERY = 2000


def sweep(catalogue: Catalogue, as_of: date, progress: Progress | None = None) -> Sweep:
    with collector_paused():
        return _sweep(catalogue, as_of, progress or (lambda done, total: None))


def clear_proposed(catalogue: Catalogue, proposed: Sequence[Row], as_of: date) -> Sweep:
    """What would be found about these rows if they joined the ledger. One with a row's id stands in for that row."""
    keys = {row.title_key for row in proposed}
    ids = {row.grant.reference for row in proposed} - {""}
    parents = {row.parent_grant for row in proposed} - {""}
    elsewhere = [row for row in catalogue.ledger.rows if row.grant.reference in parents] if parents else []
    ledger = catalogue.only(keys).ledger
    standing = [*ledger.rows, *(row for row in elsewhere if row.title_key not in keys or row.status == "void")]
    rows = (*(row for row in standing if row.grant.reference not in ids), *proposed)
    tracks = catalogue.tracks_rights_in or has_rights_in(proposed)
    found = sweep(replace(catalogue, ledger=replace(ledger, rows=rows), tracks_rights_in=tracks), as_of)
    ours = set(map(id, proposed))
    incomplete = [
        item if id(item.row) in ours else item._replace(might_hit=tuple(r for r in item.might_hit if id(r) in ours))
        for item in found.incomplete
    ]
    result = replace(
        found,
        conflicts=tuple(pair for pair in found.conflicts if id(pair.b) in ours),
        review=tuple(pair for pair in found.review if id(pair.b) in ours),
        queries=tuple(
            query for query in found.queries if (id(query.row) in ours if query.row else query.title_key in {*keys, ""})
        ),
        incomplete=tuple(item for item in incomplete if id(item.row) in ours or item.might_hit),
        coverage=tuple(item for item in found.coverage if id(item.row) in ours),
    )
    exposure, possible = exposures(catalogue.ledger.rows, result.live, ())
    return replace(result, exposure=exposure, possible_exposure=possible)


def _sweep(catalogue: Catalogue, as_of: date, progress: Progress) -> Sweep:
    rows = catalogue.ledger.rows
    sales = sales_in_force(catalogue, as_of)
    lineage = Lineage(rows)
    _, titles = numbered(map(attrgetter("title_key"), sales))
    reach = reach_of(list(map(attrgetter("grant"), sales)), catalogue.read, catalogue.vocabulary)
    lower, higher = candidates(titles, reach)
    to_cover = _titles_to_cover(catalogue)
    steps = len(lower) + len(to_cover)

    conflicts, review, possible = [], [], []
    hits: dict[int, list[Row]] = {}
    bound: dict[int, Position] = {}
    last_title = -1
    for done, (title, i, j) in enumerate(by_title(titles, lower, higher)):
        if not done % _REPORT_EVERY:
            progress(done, steps)
        if title != last_title:
            bound, last_title = {}, title
        a, b = sales[i], sales[j]
        if (a.parent_grant or b.parent_grant) and lineage.related(a, b):
            continue
        ours = bound.get(i) or bound.setdefault(i, catalogue.position(a))
        theirs = bound.get(j) or bound.setdefault(j, catalogue.position(b))
        answer = decide(ours, theirs, as_of, catalogue.policy)
        if answer.blocked:
            conflicts.append(Pair(a, b, answer))
        elif answer.review:
            review.append(pair := Pair(a, b, answer))
            if not pair.is_offer and min(reach.last[i], reach.last[j]) >= as_of.toordinal():
                possible.append(pair)
        elif answer.missing and might_clash(ours, theirs):
            hits.setdefault(id(a), []).append(b)
            hits.setdefault(id(b), []).append(a)

    coverage: list[Uncovered | Query] = []
    for done, key in enumerate(to_cover, len(lower)):
        if not done % (_REPORT_EVERY // 20):
            progress(done, steps)
        coverage += check_title(catalogue, key, lineage, as_of)
    progress(steps, steps)

    sizes = np.bincount(titles)
    result = Sweep(
        as_of,
        grants=len(rows) - list(map(attrgetter("status"), rows)).count("void"),
        titles=len(catalogue.titles),
        possible=int((sizes * (sizes - 1) // 2).sum()),
        examined=len(lower),
        conflicts=tuple(conflicts),
        review=tuple(review),
        queries=(*_rejected_titles(catalogue), *(item for item in coverage if isinstance(item, Query))),
        incomplete=tuple(
            Incomplete(row, missing, tuple(hits.get(id(row), ())))
            for row in rows
            if (missing := row.grant.missing) and in_force(row, as_of)
        ),
        coverage=tuple(item for item in coverage if isinstance(item, Uncovered)),
        rejected=catalogue.ledger.rejected,
        assumptions=catalogue.assumptions,
    )
    exposure, possible_exposure = exposures(rows, result.live, possible)
    return replace(result, exposure=exposure, possible_exposure=possible_exposure)


def _titles_to_cover(catalogue: Catalogue) -> list[str]:
    if catalogue.tracks_rights_in:
        return list(catalogue.by_title)
    return list(dict.fromkeys(row.title_key for row in filter(attrgetter("parent_grant"), catalogue.ledger.rows)))


def _rejected_titles(catalogue: Catalogue) -> Iterator[Query]:
    for key, rejected in catalogue.rejected_by_title.items():
        entries = tuple(Review(NO_CLAUSE, say_rejected(row), "", "CONFLICT_EXCLUSIVE_OVERLAP") for row in rejected)
        yield Query("rejected", catalogue.title_name(key) if key else "Every title", key, None, entries)
