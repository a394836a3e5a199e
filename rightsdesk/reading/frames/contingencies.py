"""Options, renewals, waivers and amendments. The desk can't know whether they took effect, so each is a doubt."""

from rightsdesk.reading.frames.account import ANYTHING, Account
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.tokens import at, find, has, skip
from rightsdesk.rights.periods import ANY_TIME, END, NO_END, START, Period, Point
from rightsdesk.rights.terms import CarveOut, Cells, Enlargement, Term


def read_contingency(statement: Statement, account: Account) -> bool:
    """False when the statement holds none."""
    span = statement.spans[0]
    if _moves_window(statement):
        account.doubt(span, "The licence period may move.", (Enlargement(window=ANY_TIME),))
        return True
    if _may_keep_longer(statement):
        account.doubt(span, "The licence may be renewed or extended.", (Enlargement(window=Period(START, NO_END)),))
        return True
    if _may_claim_more(statement):
        account.doubt(span, "An option could add to this grant.", _taken_up(statement))
        return True
    if not statement.has("option", "renewal", "existing_deal"):
        return False
    if _is_denied(statement):
        if statement.has("label", "exploit", "exclusive", "holdback"):
            return False
        account.harmless(span, "It rules out an option or a renewal.")
    elif _renews(statement):
        longer = Enlargement(window=Period(START, _renewed_until(statement)))
        account.doubt(span, "The licence may be renewed or extended.", (longer,))
    elif statement.has("option") and (
        statement.has("label", "exclusive") or (statement.has("work", "rights") and not statement.topic)
    ):
        account.doubt(span, "An option could add to this grant.", _taken_up(statement), *_given_back(statement))
    elif statement.has("existing_deal") and statement.has("condition", "except", "exclude"):
        account.doubt(
            span,
            "The grant gives way to earlier deals that are not listed here.",
            (CarveOut(Cells(), exclusivity_only=True),),
        )
    else:
        return False
    return True


def _moves_window(statement: Statement) -> bool:
    """ "The Term is postponed", "may bring forward the start of the Term"."""
    index = statement.find("moves")
    if index is None or statement.has("others", "label") or has(statement.core[max(0, index - 4) : index], "negation"):
        return False
    core = statement.core
    before = skip(core, index - 1, "modal", "be", "adverb", "permission", step=-1)
    after = skip(core, index + 1, "article", "starts", "ends", "preposition", "time_padding")
    is_subject = at(core, before).is_("window", "start_date", "end_date") and not at(
        core, skip(core, before - 1, "article", step=-1)
    ).is_("after", "before")
    return is_subject or (
        at(core, after).is_("window", "start_date", "end_date") and not at(core, index + 1).is_("preposition")
    )


def _may_keep_longer(statement: Statement) -> bool:
    """ "Licensee can keep the Title for a second year"."""
    index = statement.find("permission")
    if index is None or not statement.has("quantity") or statement.subject(index) != "licensee":
        return False
    verb_at = skip(statement.core, index + 1, "adverb", "idle")
    return at(statement.core, verb_at).is_("keep", "have") and at(
        statement.core, skip(statement.core, verb_at + 1, "article")
    ).is_("work", "rights")


def _may_claim_more(statement: Statement) -> bool:
    """The licensee may do something other than exploit with a territory or a platform: "may reclaim Ireland"."""
    index = statement.find("permission")
    if (
        index is None
        or not statement.has("label")
        or statement.has("negation")
        or statement.subject(index) != "licensee"
    ):
        return False
    core = statement.core
    aside = find(core, ",", start=index + 2) if at(core, index + 1).is_(",") else None
    verb_at = skip(core, (aside or index) + 1, "adverb", "idle", "continues", "preposition", "only")
    is_object = at(core, skip(core, verb_at + 1, "article", "rights", "preposition")).is_("label")
    return is_object and not at(core, verb_at).is_(
        "exploit", "authorize", "topic", "label_padding", "article", "window", "label", "aside"
    )


def _is_denied(statement: Statement) -> bool:
    index = statement.find("option", "renewal")
    if index is None:
        return False
    before = statement.core[max(0, index - 6) : index]
    by_agreement = (
        statement.has("consent") and statement.has("only", "except", "both_parties") and not statement.has("quantity")
    )
    return (has(before, "negation") and not has(statement.core[:index], "condition")) or (
        by_agreement and not statement.has("condition")
    )


def _renews(statement: Statement) -> bool:
    index = statement.find("renewal")
    if index is None or statement.has("holdback", "restriction"):
        return False
    token = statement.core[index]
    if token.is_("continues") and statement.has("exclusive") and not statement.has("option", "permission", "condition"):
        return False
    extends_to = token.is_("continues") and (statement.has("label") and not statement.has("window", "quantity", "date"))
    about = statement.has("window", "agreement", "rights", "exclusive", "work") or not has(
        statement.core[:index], "topic"
    )
    object_at = skip(statement.core, index + 1, "article", "preposition", "aside")
    is_topic = (
        at(statement.core, object_at).is_("topic")
        and not at(statement.core, object_at).is_("event")
        and not statement.has("window")
    )
    return about and not extends_to and not is_topic and not at(statement.core, index - 1).is_("topic")


def _renewed_until(statement: Statement) -> Point:
    """One stated length bounds a renewal; a notice period is no such length."""
    tokens = statement.tokens
    found = list(moments(tokens))
    lengths = [
        m.length
        for m in found
        if m.length
        and not has(tokens[m.end : m.end + 3], "before", "topic", "possessive")
        and not has(tokens[m.start : m.end], "idle")
    ]
    if (
        len(lengths) != 1
        or statement.has("repeated", "date", "vague")
        or lengths[0].amount is None
        or lengths[0].business
    ):
        return NO_END
    return Point("end", lengths[0].amount, lengths[0].unit)


def _taken_up(statement: Statement) -> tuple[Term, ...]:
    later = any(
        timing.widest and timing.widest.begins == END or timing.period and timing.period.begins == END
        for timing in statement.timings
    ) or not statement.has("label", "exclusive")
    window = Period(START, NO_END) if later or statement.has("afterwards") else None
    rows = statement.values.rows
    cells = [row.cells for row in rows if row.labels] or [
        Cells(platform=ANYTHING, territory=ANYTHING)
        if statement.has("others", "vague", "attachment", "some_territory")
        else Cells()
    ]
    return tuple(
        Enlargement(each, not statement.has("non_exclusive") or statement.has("exclusive"), window) for each in cells
    )


def _given_back(statement: Statement) -> list[tuple[Term, ...]]:
    """The licensor's option may take rights away instead."""
    index = statement.find("option") or 0
    return (
        [tuple(CarveOut(row.cells) for row in statement.values.rows)]
        if statement.subject(index) == "licensor" and not statement.has("licensee")
        else []
    )
