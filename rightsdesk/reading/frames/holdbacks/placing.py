"""Files a promise as a new holdback, or as the other half of the one before."""

from rightsdesk.reading.frames.carve_outs.cut import CutKind
from rightsdesk.reading.frames.drafts import Drafts
from rightsdesk.reading.frames.harmless import harmless_reason
from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.frames.holdbacks.recognising import only_names_holdback, promise_in
from rightsdesk.reading.sentences.statement import Statement

LEAVES_FREE = "It says what the holdback leaves free."
_MOST_STATEMENTS = 30


def place_promise(statement: Statement, earlier: list[Promise], drafts: Drafts) -> bool:
    """False when the statement promises no holdback."""
    promise = promise_in(statement)
    if not promise:
        return False
    _drop_bare_permission(statement, drafts)
    last = earlier[-1] if earlier else None
    if last and last.first.clause is statement.clause and len(last.statements) < _MOST_STATEMENTS:
        if _are_one_promise(last, promise):
            last.add(statement)
            last.by_licensee = promise.by_licensee
            return True
    elif last and not promise.is_timed and statement.has("that_period"):
        promise.amends = last
    if not promise.is_timed:
        _take_period_set_out_first(promise, drafts)
    drafts.add_promise(promise)
    return True


def _drop_bare_permission(statement: Statement, drafts: Drafts) -> None:
    """In "Licensor may license others, but not until June", the permission is only the holdback's other face."""
    cuts = drafts.cuts.get(statement.clause)
    if not cuts or cuts[-1].kind is not CutKind.LIKELY_EXCLUSIVITY:
        return
    if cuts[-1].is_followed_by(statement) and statement.outruns_window:
        drafts.account.read(cuts.pop().first.span, LEAVES_FREE)


def _are_one_promise(last: Promise, promise: Promise) -> bool:
    """They belong together, and only one of them has a period."""
    before, statement = last.statements[-1], promise.first
    is_tied = statement.sentence is before.sentence or statement.has("that_period", "restriction")
    same_party = only_names_holdback(before) or last.by_licensee == promise.by_licensee
    return (is_tied or before.has("holdback")) and same_party and not (last.is_timed and promise.is_timed)


def _take_period_set_out_first(promise: Promise, drafts: Drafts) -> None:
    """As in "A gap of 90 days follows the Term. During it ..."."""
    statement, before = promise.first, promise.first.previous
    if not (before and drafts.is_last_unplaced(before) and before.timings):
        return
    if statement.has("that_period") or (statement.continues_sentence and before.timings[0].start < 2):
        promise.add(before)
        if not harmless_reason(before):
            drafts.unplaced.pop()
