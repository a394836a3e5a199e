"""Records the grant's wording as terms, with a doubt for whatever it leaves open."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.cells import ANYTHING, open_axes
from rightsdesk.reading.frames.grants.recognising import BASIS, states_window
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row
from rightsdesk.reading.values.timing import Gap, Timing
from rightsdesk.reading.words.tokens import has
from rightsdesk.rights.periods import ANY_TIME, END, NO_END, START, WHOLE_WINDOW, Period, Point
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, CarveOut, Cells, Enlargement, GrantWording, Labels


def read_grant(statement: Statement, account: Account) -> None:
    values, spans, span = statement.values, statement.spans, statement.span
    window, whole = _window(statement), _is_whole_grant(statement)
    still_held = statement.has("exclusive") and statement.has("non_exclusive", "shared")
    for row in values.rows:
        labels = {axis: named for axis, named in row.labels.items() if not _is_outside_own(named)}
        wording = GrantWording(Cells(*(labels.get(axis) for axis in Axis)), row.exclusive, window, whole, spans=spans)
        left_out = [Cells().with_labels(axis, Labels(named.exclude)) for axis, named in labels.items() if named.exclude]
        account.read(span, "The grant, in the contract's words.", wording)
        account.terms += [CarveOut(cells, still_held, spans=spans) for cells in left_out]
    account.terms += [CarveOut(r.cells, still_held, spans=spans) for r in values.exceptions if not _names_own(r)]
    if unlisted := _unlisted(statement):
        account.doubt(span, "The grant does not list all that it covers.", unlisted)
    is_for_a_part = window is None and statement.has("first", "last") and statement.outruns_window
    if is_for_a_part and statement.has("non_exclusive"):
        wordings = tuple(term for term in account.terms if term.spans == spans)
        account.doubt(span, "The grant may be non-exclusive for only part of the time.", (), replaces=wordings)
    if why := _why_window_is_open(statement):
        account.doubt(span, f"The licence period {why}.", (Enlargement(window=Period(START, NO_END)),))
    condition = statement.condition
    if condition and statement.has("exclusive") and condition.text not in ("subject to", "to the extent"):
        readings = [(CarveOut(row.cells, exclusivity_only=True),) for row in values.rows[:1]]
        account.doubt(span, f'The grant hangs on a condition ("{condition.printed}").', *readings)


def _unlisted(statement: Statement) -> tuple[Enlargement, ...]:
    """What "in German and in [***]" may add."""
    if not (statement.has("blank", "vague") and statement.has("label")) or states_window(statement):
        return ()
    exclusive = statement.has("exclusive")
    return tuple(Enlargement(Cells().with_labels(axis, ANYTHING), exclusive) for axis in open_axes(statement.core))


def _is_whole_grant(statement: Statement) -> bool:
    """It sets out all that is granted, and doesn't just mention a part."""
    gives = statement.has("grant") and statement.has("licensor", "licensee")
    return gives or statement.has(*BASIS) or statement.core[0].is_("field") or statement.has_all("rights", "only")


def _is_outside_own(labels: Labels) -> bool:
    """As in "outside the Territory"."""
    return any(isinstance(item, Labels) and OWN in item.exclude for item in labels.include)


def _names_own(row: Row) -> bool:
    return any(OWN in labels.named() for labels in row.labels.values())


def _own_timings(statement: Statement) -> list[Timing]:
    return [timing for timing in statement.timings if timing.period != WHOLE_WINDOW]


def _is_undated(timing: Timing) -> bool:
    return timing.widest == ANY_TIME or timing.why in (Gap.UNDATED_EVENT, Gap.BLANK)


def _window(statement: Statement) -> Period | None:
    """The licence period that it states."""
    timings = _own_timings(statement)
    if len(timings) != 1 or _is_undated(timings[0]):
        return None
    period = timings[0].period or timings[0].widest
    if period is None or period.begins.amount:
        return None
    if timings[0].period:
        return Period(START, period.ends) if period.begins.anchor == "end" else period
    if not period.begins.day:
        return None
    # A lone date is the last day in "ends on 1 May", and otherwise the first.
    if has(statement.tokens, "end_date", "ends"):
        return Period(START, Point("through", day=period.begins.day))
    return Period(period.begins, END)


def _why_window_is_open(statement: Statement) -> str:
    if not states_window(statement):
        return ""
    if statement.has("vague") or (statement.has("until") and not statement.has("date", "quantity")):
        return "has no fixed end"
    if sum(token.is_("date") for token in statement.core) > 1 and statement.has("continues", "change", "moves"):
        return "" if len(_own_timings(statement)) == 1 else "is given more than once"
    if not has(statement.tokens, "event", "blank"):
        return ""  # "On signature", and a bare "for two years", add nothing to the summary's dates.
    return next((timing.why for timing in _own_timings(statement) if _is_undated(timing)), "")
