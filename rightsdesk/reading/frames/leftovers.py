"""A statement that no frame read. It is harmless for a reason, or it is a doubt as wide as its words allow."""

from rightsdesk.reading.frames.account import ANYTHING, ITS_OWN, Account, open_axes
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import at, find, has, skip
from rightsdesk.rights.periods import ANY_TIME, END, START, Period
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Holdback, Labels, Term

_ENGLISH = (
    "article",
    "preposition",
    "modal",
    "be",
    "joiner",
    "topic",
    "negation",
    "label",
    "licensor",
    "licensee",
    "both_parties",
    "number",
)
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
    if (
        subject == "licensee"
        and not has_tag("others", "exclusive", "holdback", "first_showing", "enlarge", "renewal", "option")
        and not (has_tag("except") and has_tag("have"))
        and _obliges_or_permits(statement)
        and not _runs_past_window(statement)
    ):
        return "It binds only the licensee."
    if has_tag("prepare") and has_tag("permission") and not statement.outruns_window and not has_tag("exclusive"):
        return "It allows only talks and signing, not exploitation."
    if has_tag("excused") and not has_tag("restrain", "holdback", "exclusive"):
        return "It only excuses a party from a duty."
    if (
        statement.stance[0] == "frees"
        and has_tag("holdback", "restriction")
        and not has_tag("label", "quantity", "date", "except", "condition")
    ):
        return "It says that there is no holdback."
    if has_tag("restriction") and has_tag("attachment"):
        return ""
    if has_tag("conflicting", "residual") and not statement.outruns_window:
        return "It restates the grant."
    if has_tag("continues") and has_tag("reference", "this_clause") and not has_tag("to_rights", *_SHOWING):
        return "It is about courts and the contract itself."
    if (
        statement.stance[0] == "forbids"
        and subject != "licensee"
        and has_tag("quantity", "date")
        and statement.outruns_window
        and not (_sets_deadline(statement) and not has_tag("negation", "work"))
    ):
        return ""
    if has_tag("rights") and has_tag("reverts") and not has_tag("quantity", "date", "label", "negation"):
        return "It says only that the rights come back when the licence ends."
    if (
        subject == "licensor"
        and has_tag("licensee")
        and any(timing.widest and timing.widest.begins == END for timing in statement.timings)
    ):
        return ""
    if (
        not has_tag("negation", "others", "exclusive", "holdback", "permission")
        and not (statement.stance[0] and has_tag("work", "label"))
        and _sets_deadline(statement)
    ):
        return "It sets a deadline for doing something."
    if _mentions_in_passing(statement):
        return "It is not about rights, and uses one of their words only in passing."
    timed = (
        statement.outruns_window
        and has_tag("quantity", "date", "blank")
        and has_tag("window", "start_date", "end_date", "ends", "starts", "work", "others")
    )
    about_work = has_tag("work") and (
        statement.outruns_window or has_tag("others", "negation", "restrain", "away", "first")
    )
    if not (
        timed
        or about_work
        or has_tag("label", "exclusive", "holdback", "first_showing")
        or (has_tag("others") and has_tag("exploit", "rights", "window"))
    ):
        return "It says nothing about who may show the title, where or when."
    return ""


def _sets_deadline(statement: Statement) -> bool:
    core = statement.core
    due = any(
        token.text in ("within", "no later than", "not later than") and has(core[i : i + 4], "quantity")
        for i, token in enumerate(core)
    )
    return due and not (
        statement.has("label") and statement.has("exploit", "authorize") and statement.first_subject != "licensee"
    )


def _mentions_in_passing(statement: Statement) -> bool:
    """A sentence of words that aren't about rights, with a country or an "exclusive" in it."""
    about_rights = ("authorize", "grant", "rights", "exclusivity", "holdback", "restrain", "window", "quantity", "date")
    about_scope = (
        "exclude",
        "reserve",
        "covers",
        "means",
        "away",
        "territory_noun",
        "language_noun",
        "group",
        "summary",
        "attachment",
        "vague",
    )
    about_work = statement.has("work") and (statement.stance[0] or statement.has("exclusive", "exploit", "others"))
    shown = statement.has("exploit", "others") and statement.has("label") and statement.has("licensor", "others")
    if statement.names_platform or about_work or shown or statement.has(*about_rights, *about_scope):
        return False
    return statement.has("label", "exclusive") and statement.unknown_words > 2


def is_foreign(statement: Statement) -> bool:
    """The word lists are English, so their silence about another language proves nothing."""
    words = [token for token in statement.tokens if token.text[:1].isalpha()]
    if any(not word.text.isascii() and len(word.text) > 2 for word in words):
        return True
    return len(words) >= 6 and sum(word.is_(*_ENGLISH) for word in words) * 5 < len(words)


def _overrules_topic(statement: Statement) -> bool:
    """Money or a notice may be only a detail, a trigger or a lever."""
    has_tag, core = statement.has, statement.core
    if (
        has_tag("exclusivity", "holdback")
        and (statement.condition or has_tag("label", "window", "work"))
        and not (has_tag("holdback") and has_tag("topic: money"))
    ):
        return True
    exclusive = statement.find("exclusive")
    if exclusive is not None and has(core[max(0, exclusive - 3) : exclusive], "rights", "work", "window"):
        return True
    opening = statement.main_clause[: find(statement.main_clause, "topic")]
    if (
        has(opening, "modal", "be")
        and has(opening, "label")
        and (statement.names_platform or has(opening, "work", "rights", "covers", "exclude", "restrain"))
    ):
        return statement.first_subject != "licensee" or not _obliges_or_permits(statement)
    if has(opening, "work") and has(opening, "others"):
        return statement.first_subject != "licensee"
    if (
        has_tag("others")
        and has_tag("work")
        and has_tag("label")
        and has_tag("quantity", "date")
        and statement.first_subject == "licensor"
    ):
        return True
    # "Licensor shall supply no master to any rival SVOD service."
    tokens = statement.tokens
    shown = any(token.label and token.label.axis is Axis.PLATFORM for token in tokens) or (
        has_tag("exploit") and has_tag("work")
    )
    by_licensor = statement.first_subject != "licensee" and statement.stance[0] == "forbids"
    return by_licensor and shown and has(tokens, "others") and statement.topic in ("materials", "money")


def _obliges_or_permits(statement: Statement) -> bool:
    """Tells "Licensee shall report" from "Licensee shall enjoy" and "Licensee accepts that"."""
    verb = at(statement.core, skip(statement.core, (statement.find("licensee") or 0) + 1, "modal", "adverb", "idle"))
    benefits = (
        verb.is_("have", "be")
        and not verb.is_("keep")
        and (statement.outruns_window or statement.has("label"))
        and not statement.has("permission", "negation")
    )
    benefits |= statement.has("permission") and statement.has("label") and statement.has("have", "shared", "covers")
    return (
        not benefits
        and (statement.has("modal", "permission", "have") or not statement.has("label"))
        and not (statement.has("licensor") and statement.has("label", "quantity"))
    )


def _runs_past_window(statement: Statement) -> bool:
    later = any((period := timing.period or timing.widest) and period.begins == END for timing in statement.timings)
    return (
        later and statement.has("permission", "rights") and statement.has("exploit") and not statement.has("negation")
    )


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
    periods = [timing.period for timing in statement.timings if timing.period and not timing.widest]
    bounded = (
        statement.outruns_window
        and len(periods) == len(statement.timings)
        and not statement.has("vague", "attachment", "change", "negation")
    )
    readings: list[tuple[Term, ...]] = [
        (Holdback(cells, (*periods, *(Period(START, p.ends) for p in periods)) if bounded else (ANY_TIME,)),)
    ]
    if cuts := tuple(
        CarveOut(row.cells) for row in values.rows if any(labels != ITS_OWN for labels in row.labels.values())
    ):
        readings.append(cuts)
    elif statement.has("exclusivity"):
        readings.append((CarveOut(Cells(), exclusivity_only=True),))
    account.doubt(statement.spans[0], reason, *readings)
