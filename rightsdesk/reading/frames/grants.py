"""The words of the grant itself, to be compared with the deal summary."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.timing import Timing
from rightsdesk.reading.words.tokens import at, has, skip
from rightsdesk.rights.periods import ANY_TIME, END, NO_END, START, WHOLE_WINDOW, Period, Point
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, CarveOut, Cells, Enlargement, GrantWording, Labels


def is_grant_wording(statement: Statement) -> bool:
    """Clauses mention labels all the time. Only one that grants, or that says what is granted, can contradict the summary."""
    has_tag = statement.has
    basis = has_tag("exclusive", "non_exclusive")
    if (
        statement.stance[0]
        or has_tag("existing_deal", "first_showing")
        and not basis
        or (statement.sentence[0].is_("condition") and statement.condition)
    ):
        return False
    # A bare order such as "treat this grant as non-exclusive" is nobody's grant.
    if (
        not statement.core[0].tags
        and statement.unknown_words > 1
        and not statement.has("licensor", "licensee", "be", "modal", "label", "window")
    ):
        return False
    if states_window(statement):
        return True
    if statement.topic and not (
        (has_tag("label") and has_tag("grant", "rights", "exploit") and statement.names_platform)
        or (basis and has_tag("work"))
    ):
        return False
    if statement.topic and _grants_something_else(statement):
        return False
    if _is_field(statement):
        return True
    if any(
        token.is_("others") and at(statement.core, index - 1).text in ("to", "any", "a", "with")
        for index, token in enumerate(statement.core)
    ):
        return basis and has_tag("licensee") and has_tag("grant") and not statement.outruns_window
    if basis and has_tag("vague", "attachment", "blank") and has_tag("some_period") and not has_tag("grant"):
        return False
    if basis:
        return (
            has_tag("rights", "grant", "work")
            or statement.names_platform
            or (statement.unknown_words < 2 and not statement.topic)
        )
    if (
        not has_tag("label")
        or has_tag("others", "restriction")
        or any(
            timing.period and timing.period.ends.amount + timing.period.begins.amount for timing in statement.timings
        )
    ):
        return False
    holds = (
        has_tag("permission") and has_tag("exploit") or has_tag("have") and has_tag("rights", "except")
    ) and statement.first_subject == "licensee"
    gives = has_tag("grant") and has_tag("licensee", "licensor")
    return gives or (not statement.topic and (holds or has_tag("grant", "rights") and has_tag("be", "covers", "only")))


def _grants_something_else(statement: Statement) -> bool:
    """ "The exclusive right to sell advertising", "non-exclusive rights in clips"."""
    core = statement.core
    objects = [
        skip(core, index + 1, "preposition", "article", "aside", "rights", "joiner")
        for index, token in enumerate(core)
        if token.is_("rights")
    ]
    return (
        bool(objects)
        and all(
            at(core, index).is_("topic") or at(core, index + 1).is_("topic") and not at(core, index).tags
            for index in objects
        )
        and not has(core[: objects[0]], "label")
    )


def goes_on_granting(statement: Statement) -> bool:
    """ "It is valid for France, and runs from 1 May", after the grant itself."""
    others = (
        "others",
        "quantity",
        "exclude",
        "reserve",
        "except",
        "condition",
        "permission",
        "only",
        "away",
        "vague",
        "attachment",
    )
    return statement.has("label", "date") and not (statement.stance[0] or statement.topic or statement.has(*others))


def _is_field(statement: Statement) -> bool:
    """ "Media: SVOD", or a memo's bare list of labels."""
    colon = statement.find(":")
    if colon is not None and colon < 4:
        return statement.has("label") and not statement.topic
    return (
        statement.has("label")
        and statement.unknown_words < 2
        and not statement.has("modal", "be", "have", "topic", "others", "quantity", "licensor", "licensee")
    )


def states_window(statement: Statement) -> bool:
    """ "The Licence Period is 1 May 2027 to 30 April 2029"."""
    window = statement.find("window", "start_date", "end_date")
    leads = window is not None and not has(
        statement.core[:window], "preposition", "during", "after", "before", "licensor", "licensee", "quantity"
    )
    if (
        not leads
        or window is None
        or has(statement.core[: window + 2], "topic")
        or statement.has("others", "work", "exclusive")
    ):
        return False
    runs_on = (
        statement.has("until", "vague")
        and statement.has("continues", "ends", "exploit")
        and not statement.has("ends", "permission")
        or statement.has("vague")
    )
    return runs_on or (not statement.topic and statement.has("date", "quantity", "event", "no_end", "blank"))


def read_grant(statement: Statement, account: Account) -> None:
    values, spans = statement.values, statement.spans
    timings = statement.timings
    window, uncertain = _window(statement, timings)
    if states_window(statement) and (
        statement.has("vague") or (statement.has("until") and not statement.has("date", "quantity"))
    ):
        uncertain = Timing(0, 0, None, why="has no fixed end")
    grants = statement.has("exclusive", "non_exclusive") or (
        statement.has("grant") and statement.has("licensor", "licensee")
    )
    whole = grants or statement.core[0].is_("field") or (statement.has("rights") and statement.has("only"))
    for row in values.rows:
        labels = {axis: named for axis, named in row.labels.items() if not _is_outside(named)}
        cells = Cells(*(labels.get(axis) for axis in Axis))
        account.read(
            spans[0],
            "The grant, in the contract's words.",
            GrantWording(cells, row.exclusive, window, whole, spans=spans),
        )
        account.terms += [
            CarveOut(Cells().with_labels(axis, Labels(named.exclude)), spans=spans)
            for axis, named in labels.items()
            if named.exclude
        ]
    exclusivity_only = statement.has("non_exclusive") and statement.has("exclusive")
    cuts = [row.cells for row in values.exceptions if not any(OWN in labels.named() for labels in row.labels.values())]
    account.terms += [CarveOut(cells, exclusivity_only, spans=spans) for cells in cuts]
    if uncertain:
        account.doubt(spans[0], f"The licence period {uncertain.why}.", (Enlargement(window=Period(START, NO_END)),))
    if (
        statement.condition
        and statement.has("exclusive")
        and statement.condition.text not in ("subject to", "to the extent")
    ):
        readings = [(CarveOut(row.cells, exclusivity_only=True),) for row in values.rows[:1]]
        account.doubt(spans[0], f'The grant hangs on a condition ("{statement.condition.printed}").', *readings)


def _is_outside(labels: Labels) -> bool:
    return any(isinstance(item, Labels) and OWN in item.exclude for item in labels.include)


def _window(statement: Statement, timings: list[Timing]) -> tuple[Period | None, Timing | None]:
    """The licence period that it states, and the part of that which hangs on something unknown."""
    timings = [timing for timing in timings if timing.period != WHOLE_WINDOW]
    if not timings:
        return None, None
    hanging = [
        timing for timing in timings if timing.widest == ANY_TIME or timing.why.startswith(("hangs", "is blanked"))
    ]
    if hanging:
        # "On signature", and a bare "for two years", add nothing to the summary's dates.
        event = states_window(statement) and statement.has("event", "blank", "vague")
        return None, hanging[0] if event else None
    period = timings[0].period or timings[0].widest
    if len(timings) > 1 or period is None or period.begins.amount:
        return None, None
    if timings[0].period is None:
        is_end = has(statement.tokens, "end_date", "ends") and period.begins.day
        return (
            Period(START, Point("through", day=period.begins.day))
            if is_end
            else Period(period.begins, END)
            if period.begins.day
            else None
        ), None
    return (period if period.begins.anchor != "end" else Period(START, period.ends)), None
