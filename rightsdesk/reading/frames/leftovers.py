"""A statement that no frame read. It is harmless for a reason, or it is a doubt as wide as its words allow."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.cells import ANYTHING, ITS_OWN, as_carve_outs, open_axes
from rightsdesk.reading.frames.drafts import Drafts
from rightsdesk.reading.frames.harmless import harmless_reason
from rightsdesk.reading.frames.holdbacks.recognising import likely_promise
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import find, has
from rightsdesk.rights.periods import ANY_TIME, START, Period
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Holdback, Labels, Term

_NOT_UNDERSTOOD = "and the desk did not wholly understand it."


def read_leftover(statement: Statement, drafts: Drafts) -> None:
    if all(token.is_("reference", "continues", "modal", "adverb") for token in statement.core):
        drafts.account.harmless(statement.span, "It says only that another clause still applies.")
    elif (terms := drafts.terms_named_by(statement)) and not _opens_with_topic(statement):
        for term in terms:
            term.shaky = term.shaky or "Another clause may change it."
        doubt_widely(statement, drafts.account, f"It speaks of a holdback or a carve-out, {_NOT_UNDERSTOOD}")
    elif _may_change_own_clause(statement, drafts):
        doubt_widely(statement, drafts.account, f"It may change the term before it, {_NOT_UNDERSTOOD}")
    elif reason := harmless_reason(statement):
        drafts.account.harmless(statement.span, reason)
    elif not statement.is_foreign and (promise := likely_promise(statement)):
        drafts.add_promise(promise)
    else:
        doubt_widely(statement, drafts.account, f"This speaks of rights, {_NOT_UNDERSTOOD}")


def _opens_with_topic(statement: Statement) -> bool:
    """As in "the fee for clause 4", but not "on payment, clause 4 ends"."""
    main = statement.main_clause
    return bool(statement.topic) and not has(main[: find(main, "topic")], "reference")


def _may_change_own_clause(statement: Statement, drafts: Drafts) -> bool:
    """As in "Licensee may pay to add it back", after a carve-out or a holdback."""
    has_term = statement.clause in drafts.cuts or statement.clause in drafts.promises
    is_option = statement.has("option", "enlarge") and statement.has("permission", "condition", "modal")
    is_proviso = statement.opener.is_("proviso") and statement.has_all("licensee", "permission", "pronoun")
    return has_term and (is_option or is_proviso or _speaks_of_last_cut(statement, drafts))


def _speaks_of_last_cut(statement: Statement, drafts: Drafts) -> bool:
    """As in "it comes back when the music is cleared" and "the parties will revisit this after a year"."""
    cuts = drafts.cuts.get(statement.clause)
    if not cuts or not cuts[-1].is_followed_by(statement):
        return False
    points_back = any(token.text in ("it", "this", "that") for token in statement.core)
    return points_back and (statement.turns_on_event or statement.has("quantity", "condition"))


def doubt_widely(statement: Statement, account: Account, reason: str) -> None:
    """It could hold back whatever it names, or take that out of the grant."""
    readings: list[tuple[Term, ...]] = [(Holdback(_widest_cells(statement), _widest_periods(statement)),)]
    if cuts := as_carve_outs(statement.values.rows):
        readings.append(cuts)
    elif statement.has("exclusivity", "non_exclusive", "shared"):
        readings.append((CarveOut(Cells(), exclusivity_only=True),))
    account.doubt(statement.span, reason, *readings)


def _widest_cells(statement: Statement) -> Cells:
    rows = (*statement.values.rows, *statement.values.exceptions)
    unlisted = open_axes(statement.tokens) | ({Axis.TERRITORY} if statement.is_foreign else set())
    cells = Cells()
    for axis in Axis:
        named = [row.labels[axis] for row in rows if axis in row.labels]
        if axis in unlisted or (axis in (Axis.PLATFORM, Axis.LANGUAGE) and not named):
            cells = cells.with_labels(axis, ANYTHING)
        elif named:
            cells = cells.with_labels(axis, Labels((*named, ITS_OWN)))
    return cells


def _widest_periods(statement: Statement) -> tuple[Period, ...]:
    certain = [timing.period for timing in statement.timings if timing.period and not timing.widest]
    all_are_certain = statement.outruns_window and len(certain) == len(statement.timings)
    if not all_are_certain or statement.has(
        "vague", "attachment", "change", "negation", "option", "condition", "afterwards"
    ):
        return (ANY_TIME,)
    return (*certain, *(Period(START, period.ends) for period in certain))
