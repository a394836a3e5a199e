"""Whether a statement promises a holdback, and whose promise it is."""

from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.frames.holdbacks.showing import forbids_showing
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import find, find_all, has
from rightsdesk.rights.periods import WHOLE_WINDOW, Period


def promise_in(statement: Statement) -> Promise | None:
    if statement.stance.forbids and forbids_showing(statement):
        if statement.has("exclusivity") and _exclusivity_is_timed(statement):
            return Promise([statement])
        return _prohibition(statement)
    if statement.stance.frees or not (_exclusivity_is_timed(statement) or permits_part_of_the_time(statement)):
        return None
    return Promise([statement], by_licensee=statement.first_subject == "licensee" and not statement.has("exclusive"))


def likely_promise(statement: Statement) -> Promise | None:
    """Others, a way of showing and a length of time make a holdback, even with a verb that isn't listed."""
    has_tag = statement.has
    has_the_parts = has_tag("label", "work") and has_tag("others", "licensor") and has_tag("quantity", "date")
    if not has_the_parts or statement.topic or not statement.stance.neutral or _gives_or_allows(statement):
        return None
    if all(timing.period in (None, WHOLE_WINDOW) for timing in statement.timings):
        return None
    return Promise([statement], shaky="Its wording was not wholly understood.")


def only_names_holdback(statement: Statement) -> bool:
    """As in "there is a holdback", which doesn't say who must keep it."""
    verbs = [i for i in find_all(statement.core, "restrain") if not statement.before(i).is_("article")]
    return statement.has("holdback") and not (verbs or statement.has("negation"))


def permits_part_of_the_time(statement: Statement) -> bool:
    return permits_only_later(statement) or _permits_except(statement)


def permits_only_later(statement: Statement) -> bool:
    """As in "Licensor may license AVOD only after the first year"."""
    return statement.has("only") and _permits_showing(statement) and statement.outruns_window


def _permits_except(statement: Statement) -> bool:
    """As in "Licensor may license SVOD, except during the six months after the Term"."""
    index = statement.find("except")
    if index is None or not _permits_showing(statement):
        return False
    return any(index < timing.start <= index + 2 and timing.period for timing in statement.timings)


def _permits_showing(statement: Statement) -> bool:
    return statement.has("permission") and statement.has("exploit", "authorize") and not statement.topic


def _prohibition(statement: Statement) -> Promise:
    core, cue = statement.core, statement.stance.cue
    if core[cue].is_("holdback"):
        # "You get a clear run: we won't let anyone else" is our promise.
        cue = statement.find("negation", start=cue) or cue
    subject = statement.subject(cue)
    promise = Promise([statement], by_licensee=subject == "licensee" and not _enjoys_holdback(statement, cue))
    if promise.by_licensee and not _is_licensees_own_act(statement, cue):
        # "Licensee is assured that no rival will show it" names the licensee, but binds the other side.
        promise.by_licensee, promise.party_unsure = not statement.has("others", "licensor"), True
    elif promise.by_licensee and _joins_licensor(statement, cue):
        promise.party_unsure = True
    speaker = statement.before(cue, "modal", "adverb", "preposition")
    is_unknown_name = not speaker.tags and speaker.printed[:1].isupper()
    if not subject and is_unknown_name and not statement.has("others", "be"):
        promise.shaky = f'The desk could not tell which party "{speaker.printed}" is.'
    return promise


def _joins_licensor(statement: Statement, cue: int) -> bool:
    """As in "Licensee shall refrain from cutting it, and Licensor from licensing it"."""
    return any(
        statement.before(index, "article").is_("joiner", ";") and not statement.after(index).is_("possessive")
        for index in find_all(statement.core, "licensor")
        if index > cue
    )


def _is_licensees_own_act(statement: Statement, cue: int) -> bool:
    """Nothing but helping verbs stands between the licensee and a "not" that governs a way of showing."""
    core = statement.core
    party = max((index for index in range(cue) if core[index].is_("licensee")), default=None)
    if party is None:
        return not statement.has("licensor") or statement.has("consent")
    if any(token.text in ("its", "our", "your") for token in core[cue:]):
        return True
    between = core[party + 1 : cue]
    between = between[: find(between, ",", "authorize")]
    if has(between, "procure"):
        return not has(between, "permission")
    verb = statement.after(cue, "adverb", "idle", "preposition", "be", "modal", "have")
    if verb.is_("shared") or not (verb.tags or statement.has("exploit", "authorize")):
        return False
    return not has(between, "work", "label", "others", "possessive") and all(token.tags for token in between)


def _enjoys_holdback(statement: Statement, cue: int) -> bool:
    """As in "Licensee has a holdback", as against "Licensee shall observe a holdback"."""
    receives = statement.has("have", "permission", "grant", "others", "be") and not statement.has("observe", "negation")
    return statement.core[cue].is_("holdback") and receives


def _gives_or_allows(statement: Statement) -> bool:
    """As in "grants to Licensee", "Licensor may" and "Licensor will release"."""
    verb = statement.after(statement.find("licensor") or 0, "modal", "adverb")
    gives = statement.has_all("grant", "licensee") and not statement.has("others")
    allows = statement.has("permission", "grant") and verb.is_("permission", "authorize")
    return gives or allows or verb.is_("exploit")


def _exclusivity_is_timed(statement: Statement) -> bool:
    """As in "exclusivity continues for 90 days after the Term"."""
    has_tag = statement.has
    if not has_tag("exclusive") or has_tag("option"):
        return False
    if statement.topic and not has_tag("exclusivity", "label", "work"):
        return False
    periods = [period for period in statement.periods if period != WHOLE_WINDOW]
    is_prolonged = has_tag("continues") and not statement.has_all("grant", "licensor", "from")
    times_the_grant = (
        has_tag("grant", "rights", "have", "label")
        and not (has_tag("exclusivity", "first") or is_prolonged)
        and not any(token.text.startswith("the only") for token in statement.core)
    )
    return any(map(_leaves_window, periods)) if times_the_grant else bool(periods)


def _leaves_window(period: Period) -> bool:
    ends_apart = period.ends.anchor == "end" and period.ends.amount != 0
    return period.begins.anchor == "end" or ends_apart or period.begins.amount < 0
