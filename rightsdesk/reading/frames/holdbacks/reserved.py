"""A holdback on what a carve-out left with the licensor: "SVOD is reserved, but shall not be exercised for a year"."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from rightsdesk.reading.frames.carve_outs.cut import Cut
from rightsdesk.reading.frames.cells import ANYTHING, ITS_OWN
from rightsdesk.reading.frames.drafts import REACH, Drafts
from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.frames.holdbacks.showing import bars_reserved_rights
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row, Values
from rightsdesk.rights.scope import Axis


class Reserved(NamedTuple):
    values: Values
    """The promise's own, with the carve-out's cells where it names none."""
    is_certain: bool


def on_reserved_cells(promise: Promise, values: Values, drafts: Drafts) -> Reserved | None:
    """None when the promise points at no carve-out."""
    statement = promise.first
    if statement.has("exclusivity"):
        return None
    if _is_about_all_other_rights(statement, drafts):
        rows = [replace(row, labels={Axis.PLATFORM: ANYTHING} | row.labels) for row in values.rows]
        return Reserved(replace(values, rows=rows), is_certain=False)
    near = [cut for cut in drafts.cuts_before(statement, drafts.clauses_named_by(statement)) if cut.rows]
    if near and near[-1].is_followed_by(statement) and _leans_on_last_statement(statement):
        cuts, is_certain = near[-1:], statement.has("exploit", "authorize", "restrain")
    elif bars_reserved_rights(statement) or statement.has("those_rights", "that_place"):
        cuts, is_certain = near or list(islice(drafts.all_cuts(), REACH)), bars_reserved_rights(statement)
    else:
        return None
    rows = [filled for row in values.rows for filled in _filled(row, cuts)]
    return Reserved(replace(values, rows=rows), is_certain) if rows else None


def _is_about_all_other_rights(statement: Statement, drafts: Drafts) -> bool:
    """Whatever was not granted is reserved, though no carve-out names it."""
    before = statement.previous
    if before and before.has_all("residual", "reserve") and _leans_on_last_statement(statement):
        return True
    return not drafts.cuts and bars_reserved_rights(statement)


def _leans_on_last_statement(statement: Statement) -> bool:
    if statement.has("those_rights", "that_place"):
        return True
    return not statement.has("work") and (statement.continues_sentence or statement.has("pronoun"))


def _filled(row: Row, cuts: list[Cut]) -> list[Row]:
    """A promise that names its own platform is not about a reserved one."""
    named = {axis: labels for axis, labels in row.labels.items() if labels != ITS_OWN}
    open_rows = [cut_row for cut in cuts for cut_row in cut.rows if cut_row.labels.keys().isdisjoint(named)]
    return [replace(row, labels=cut_row.labels | named) for cut_row in open_rows]
