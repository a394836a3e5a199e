"""Records each promise as terms, with a doubt for whatever it leaves open."""

from dataclasses import replace

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.cells import as_carve_outs
from rightsdesk.reading.frames.drafts import REACH, Drafts
from rightsdesk.reading.frames.harmless import BINDS_LICENSEE
from rightsdesk.reading.frames.holdbacks.extent import Extent, extent_of
from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.frames.holdbacks.reserved import on_reserved_cells
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Values
from rightsdesk.reading.values.timing import base_in
from rightsdesk.reading.words.tokens import has, spans_of
from rightsdesk.rights.periods import START
from rightsdesk.rights.terms import CarveOut, Doubt, Span
from rightsdesk.rights.vocabulary import Vocabulary

_LONGEST_SENTENCE = 400
_WHOSE = "The desk could not tell which party makes this promise."


def settle_promises(drafts: Drafts, vocabulary: Vocabulary) -> None:
    for promises in drafts.promises.values():
        clause_base = base_in([token for promise in promises[:REACH] for token in promise.tokens])
        for promise in promises:
            values = promise.values(clause_base or base_in(promise.first.sentence[:_LONGEST_SENTENCE]))
            spans = _spans(promise)
            if not promise.is_timed and all(map(_looks_back, promise.statements)):
                drafts.account.harmless(spans[0], "It is a warranty about the past.")
                continue
            reserved = None if promise.by_licensee else on_reserved_cells(promise, values, drafts)
            if reserved and reserved.is_certain:
                values = reserved.values
            elif reserved:
                possible = extent_of(promise, reserved.values, spans, vocabulary).possible
                drafts.account.doubt(spans[0], "This holdback may cover rights that are reserved.", tuple(possible))
            record = _record_licensees if promise.by_licensee else _record_licensors
            record(promise, values, extent_of(promise, values, spans, vocabulary), spans[0], drafts.account)


def _spans(promise: Promise) -> tuple[Span, ...]:
    """Its own words, and those that it amends in another clause."""
    spans, amended = spans_of(promise.tokens, promise.first.clause), promise.amends
    return (*spans, amended.first.span) if amended and amended.first.clause is not spans[0].clause else spans


def _looks_back(statement: Statement) -> bool:
    """As in "has not licensed", with no "and will not"."""
    cue = statement.stance.cue
    return statement.before(cue).text in ("has", "have") and not has(statement.core[cue:], "modal", "permission")


def _record_licensors(promise: Promise, values: Values, extent: Extent, span: Span, account: Account) -> None:
    account.read(span, "A holdback.", *extent.stated)
    if extent.reasons:
        reasons = " ".join(dict.fromkeys(extent.reasons))
        account.doubt(span, f"This looks like a holdback. {reasons}", tuple(extent.possible))
    unread_exception = "It has an exception that was not understood." if values.unread_exception else ""
    whose = _WHOSE if promise.party_unsure else ""
    if extent.stated and (shaky := promise.shaky or whose or promise.why_conditional or unread_exception):
        account.doubt(span, f"This holdback may not bind. {shaky}", (), replaces=tuple(extent.stated))
    if _may_shorten_exclusivity(promise.first, values):
        cuts = tuple(CarveOut(row.cells, exclusivity_only=True) for row in values.rows)
        account.doubt(span, "Exclusivity may end before the licence window does.", cuts)


def _may_shorten_exclusivity(statement: Statement, values: Values) -> bool:
    """As in "exclusive for the first year"."""
    if not statement.has("exclusive") or statement.has("continues") or statement.stance.forbids:
        return False
    periods = [timing.period for timing in values.timings if timing.period]
    return bool(periods) and all(period.begins == START and period.ends.anchor != "end" for period in periods)


def _is_guessed(promise: Promise) -> bool:
    """Its subject, or the one that its "it" stands for, could be either party."""
    before = promise.first.previous
    is_lent = before is not None and before.has("guessed") and not has(promise.tokens, "licensee")
    return is_lent or has(promise.tokens, "guessed")


def _record_licensees(promise: Promise, values: Values, extent: Extent, span: Span, account: Account) -> None:
    """Its doubts leave the words marked as harmless, unless the party itself is in doubt."""
    account.terms += extent.stated
    account.harmless(span, BINDS_LICENSEE)
    if extent.reasons and extent.possible:
        reason = "The licensee promises not to exploit something, and the desk could not tell exactly what."
        account.doubts.append(Doubt(span, reason, (tuple(extent.possible),)))
    is_for_ever = not values.timings and not promise.has("that_period", "until", "before")
    if is_for_ever and (cuts := as_carve_outs(values.rows)):
        reason = "The licensee may never use these rights, so they may be left out of the grant."
        account.doubts.append(Doubt(span, reason, (cuts,)))
    if promise.party_unsure or _is_guessed(promise):
        licensors = tuple(replace(term, by_licensee=False) for term in extent.possible)
        account.doubt(span, _WHOSE, licensors)
