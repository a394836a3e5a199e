"""Options, renewals and earlier deals. The desk can't know whether they took effect, so each is a doubt."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.cells import ANYTHING
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.tokens import PARTIES, Tokens, at, find_all, has, skip
from rightsdesk.rights.periods import ANY_TIME, END, NO_END, START, Period, Point
from rightsdesk.rights.terms import CarveOut, Cells, Enlargement, Term

_RENEWAL = "The licence may be renewed or extended."
_OPTION = "An option could add to this grant."
_WINDOW = ("window", "start_date", "end_date")
_NOT_CLAIMING = ("exploit", "authorize", "topic", "label_padding", "article", "window", "label", "aside")


def read_contingency(statement: Statement, account: Account) -> bool:
    """False when the statement holds none."""
    if _moves_window(statement):
        account.doubt(statement.span, "The licence period may move.", (Enlargement(window=ANY_TIME),))
    elif _may_keep_longer(statement) or _may_run_on(statement):
        account.doubt(statement.span, _RENEWAL, (Enlargement(window=Period(START, NO_END)),))
    elif _may_claim_more(statement):
        account.doubt(statement.span, _OPTION, _taken_up(statement))
    elif _is_denied(statement):
        if statement.has("label", "exploit", "exclusive", "holdback"):
            return False
        account.harmless(statement.span, "It rules out an option or a renewal.")
    elif _renews(statement):
        account.doubt(statement.span, _RENEWAL, (Enlargement(window=Period(START, _renewed_until(statement))),))
    elif _is_option_over_rights(statement):
        account.doubt(statement.span, _OPTION, _taken_up(statement), *_given_back(statement))
    elif statement.has("existing_deal") and statement.has("condition", "except", "exclude"):
        reason = "The grant gives way to earlier deals that are not listed here."
        account.doubt(statement.span, reason, (CarveOut(Cells(), exclusivity_only=True),))
    else:
        return False
    return True


def _moves_window(statement: Statement) -> bool:
    """As in "the Term is postponed" and "may bring forward the start of the Term"."""
    verb = statement.find("moves")
    if verb is None or statement.has("others", "label") or has(statement.leading_up_to(verb, 4), "negation"):
        return False
    helpers = ("modal", "be", "adverb", "permission")
    subject = skip(statement.core, verb - 1, *helpers, step=-1)
    is_counted_from = statement.before(subject, "article").is_("after", "before")
    if statement.before(verb, *helpers).is_(*_WINDOW) and not is_counted_from:
        return True
    moved = statement.after(
        verb, "article", "starts", "ends", "preposition", "time_padding", "first", "joiner", "last", "some_period"
    )
    return moved.is_(*_WINDOW) and not statement.after(verb).is_("preposition")


def _may_keep_longer(statement: Statement) -> bool:
    """As in "Licensee can keep the Title for a second year"."""
    may = statement.find("permission", "wish")
    if may is None or not statement.has("quantity"):
        return False
    keeps = statement.after(may, "adverb", "idle").is_("keep", "have")
    kept = statement.after(skip(statement.core, may + 1, "adverb", "idle"), "article")
    return keeps and kept.is_("work", "rights") and statement.subject(may) == "licensee"


def _may_run_on(statement: Statement) -> bool:
    """As in "the Term continues until recoupment" and "a day is added to the Term", whatever else it is about."""
    core = statement.core
    for index in find_all(core, "window", "end_date", "rights") if statement.has("continues", "member_of") else ():
        lead = skip(core, index - 1, "article", "possessive", "licensee", "exclusive", "time_padding", step=-1)
        if _is_added_to(core, lead) and core[index].is_(*_WINDOW) and statement.has("quantity", "time_padding"):
            return True
        is_subject = not at(core, lead).is_("during", "condition", "preposition", "after", "before", "until")
        is_licence = core[index].is_(*_WINDOW) or statement.before(index).is_("exclusive")
        goes_on = statement.after(index, "modal", "adverb", "be").is_("continues")
        hangs = statement.condition is not None or (statement.has("until") and not statement.has("date", "quantity"))
        if is_subject and is_licence and goes_on and hangs:
            return True
    return False


def _is_added_to(core: Tokens, link: int) -> bool:
    words = [token.text for token in core[max(0, link - 4) : link + 1]]
    return " ".join(words).endswith(("added to", "added to the end of", "added on to"))


def _may_claim_more(statement: Statement) -> bool:
    """The licensee may do something other than exploit with a territory or a platform: "may reclaim Ireland"."""
    may = statement.find("permission")
    if may is None or not statement.has("label") or statement.has("negation"):
        return False
    end_of_aside = statement.find(",", start=may + 2) if statement.after(may).is_(",") else None
    verb = skip(statement.core, (end_of_aside or may) + 1, "adverb", "idle", "continues", "preposition", "only")
    if not statement.after(verb, "article", "rights", "preposition").is_("label"):
        return False
    return not statement.core[verb].is_(*_NOT_CLAIMING) and statement.subject(may) == "licensee"


def _is_denied(statement: Statement) -> bool:
    """As in "there is no option" and "may be renewed only by consent"."""
    index = statement.find("option", "renewal")
    if index is None:
        return False
    if has(statement.leading_up_to(index, 6), "negation") and not has(statement.core[:index], "condition"):
        return True
    needs_agreement = statement.has("consent") and statement.has("only", "except", "both_parties")
    return needs_agreement and not statement.has("quantity", "condition")


def _renews(statement: Statement) -> bool:
    index = statement.find("renewal")
    if index is None or statement.has("holdback", "restriction") or _renews_a_topic(statement, index):
        return False
    # "The exclusivity extends for 90 days" is a holdback, and "the grant extends to Belgium" is a grant.
    runs_on = statement.has("exclusive") and not statement.has("option", "permission", "condition")
    extends_to = statement.has("label") and not statement.has("window", "quantity", "date")
    return not (statement.core[index].is_("continues") and (runs_on or extends_to))


def _renews_a_topic(statement: Statement, index: int) -> bool:
    """As in "renew the insurance" and "the guarantee is renewed"."""
    if statement.core[index].text.endswith(("term", "period", "window")):
        return False
    renewed = statement.after(index, "article", "preposition", "aside")
    if renewed.is_("topic") and not renewed.is_("event") and not statement.has("window"):
        return True
    names_licence = statement.has("window", "agreement", "rights", "exclusive", "work")
    return statement.before(index).is_("topic") or (not names_licence and has(statement.core[:index], "topic"))


def _is_option_over_rights(statement: Statement) -> bool:
    option = statement.find("option")
    if option is None:
        return False
    names_rights = statement.has("label", "exclusive") or (statement.has("work", "rights") and not statement.topic)
    names_more = statement.has("window", "territory_noun") or (
        statement.has("quantity") and statement.core[0].is_("option")
    )
    is_someones = statement.before(option).is_("possessive")
    is_manner = is_someones and statement.before(option, "possessive", *PARTIES).text == "at"
    if is_manner and statement.topic and not names_rights:  # "shall at Licensor's election return or destroy"
        return False
    return names_rights or (names_more and not has(statement.core[:option], "topic"))


def _renewed_until(statement: Statement) -> Point:
    """One stated length bounds a renewal; a notice period is no such length."""
    tokens = statement.tokens
    lengths = [
        moment.length
        for moment in moments(tokens)
        if moment.length
        and not has(tokens[moment.end : moment.end + 3], "before", "topic", "possessive")
        and not has(tokens[moment.start : moment.end], "idle")
    ]
    if len(lengths) != 1 or statement.has("repeated", "date", "vague"):
        return NO_END
    length = lengths[0]
    return NO_END if length.amount is None or length.business else Point("end", length.amount, length.unit)


def _taken_up(statement: Statement) -> tuple[Term, ...]:
    periods = [period for timing in statement.timings for period in (timing.period, timing.widest) if period]
    follows_window = statement.has("afterwards") or any(period.begins == END for period in periods)
    window = Period(START, NO_END) if follows_window or not statement.has("label", "exclusive") else None
    is_open = statement.has("others", "vague", "attachment", "some_territory")
    unnamed = Cells(platform=ANYTHING, territory=ANYTHING) if is_open else Cells()
    named = [row.cells for row in statement.values.rows if row.labels]
    exclusive = statement.has("exclusive") or not statement.has("non_exclusive")
    return tuple(Enlargement(cells, exclusive, window) for cells in named or [unnamed])


def _given_back(statement: Statement) -> list[tuple[Term, ...]]:
    """The licensor's option may take rights away instead."""
    if statement.has("licensee") or statement.subject(statement.find("option") or 0) != "licensor":
        return []
    return [tuple(CarveOut(row.cells) for row in statement.values.rows)]
