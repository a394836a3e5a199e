"""A statement that no frame read. It is harmless for a reason, or it is a doubt as wide as its words allow."""

from rightsdesk.reading.account import ANYTHING, ITS_OWN, Account, open_axes
from rightsdesk.reading.statement import Statement
from rightsdesk.reading.tokens import has
from rightsdesk.rights.periods import ANY_TIME, END
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Holdback, Labels, Term

_ENGLISH = ("article", "preposition", "modal", "be", "joiner", "topic", "negation", "label", "licensor", "licensee", "number")
_SHOWING = ("label", "work", "exploit", "exclusive", "non_exclusive", "holdback")


def read_leftover(statement: Statement, account: Account) -> None:
    if reason := harmless_reason(statement):
        account.harmless(statement.spans[0], reason)
    else:
        unread(statement, account, "This speaks of rights, and the desk did not wholly understand it.")


def harmless_reason(statement: Statement) -> str:
    has_tag = statement.has
    if is_foreign(statement):
        return ""
    subject = statement.first_subject
    if statement.topic and not _overrules_topic(statement):
        return f"It is about {statement.topic}."
    if subject == "licensee" and not has_tag("others", "exclusive", "holdback", "first", "licensor") and not _runs_past_window(statement):
        return "It binds only the licensee."
    if has_tag("conflicting", "residual") and not statement.outruns_window:
        return "It restates the grant."
    timed = statement.outruns_window and has_tag("quantity", "date", "blank") and has_tag("window", "start_date", "end_date", "ends", "starts", "work", "others")
    about_work = has_tag("work") and (statement.outruns_window or has_tag("others", "negation", "restrain", "away", "first"))
    if not (timed or about_work or has_tag("label", "exclusive", "holdback") or (has_tag("others") and has_tag("exploit", "rights", "window"))):
        return "It says nothing about who may show the title, where or when."
    return ""


def is_foreign(statement: Statement) -> bool:
    """The word lists are English, so their silence about another language proves nothing."""
    words = [token for token in statement.tokens if token.text[:1].isalpha()]
    if any(not word.text.isascii() and len(word.text) > 2 for word in words):
        return True
    return len(words) >= 6 and sum(word.is_(*_ENGLISH) for word in words) * 5 < len(words)


def _overrules_topic(statement: Statement) -> bool:
    """Money or materials may be only the lever: "shall supply no master to any rival SVOD service"."""
    has_tag = statement.has
    if has_tag("exclusivity", "holdback") and has_tag("label", "window", "work") and not has(statement.core, "topic: money"):
        return True
    tokens = statement.tokens
    shown = any(token.label and token.label.axis is Axis.PLATFORM for token in tokens) or has_tag("exploit") and has_tag("work")
    by_licensor = statement.first_subject != "licensee" and statement.stance[0] == "forbids"
    return by_licensor and shown and has(tokens, "others") and statement.topic in ("materials", "money")


def _runs_past_window(statement: Statement) -> bool:
    later = any((period := timing.period or timing.widest) and period.begins == END for timing in statement.timings)
    return later and statement.has("permission", "rights") and statement.has("exploit") and not statement.has("negation")


def unread(statement: Statement, account: Account, reason: str) -> None:
    """It could hold back whatever it names, or take that out of the grant."""
    values = statement.values
    named: dict[Axis, list[Labels]] = {axis: [] for axis in Axis}
    for row in (*values.rows, *values.exceptions):
        for axis, labels in row.labels.items():
            named[axis].append(labels)
    unlisted = open_axes(statement.tokens) | ({Axis.TERRITORY} if is_foreign(statement) else set())
    cells = Cells()
    for axis in Axis:
        if axis in unlisted or (axis in (Axis.PLATFORM, Axis.LANGUAGE) and not named[axis]):
            cells = cells.with_labels(axis, ANYTHING)
        elif named[axis]:
            cells = cells.with_labels(axis, Labels((*named[axis], ITS_OWN)))
    readings: list[tuple[Term, ...]] = [(Holdback(cells, (ANY_TIME,)),)]
    if cuts := tuple(CarveOut(row.cells) for row in values.rows if any(labels != ITS_OWN for labels in row.labels.values())):
        readings.append(cuts)
    account.doubt(statement.spans[0], reason, *readings)
