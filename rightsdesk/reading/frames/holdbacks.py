"""Holdbacks: who promises to keep whom out of which cells, and for how long."""

from dataclasses import dataclass, field, replace

from rightsdesk.reading.frames.account import ANYTHING, ITS_OWN, Account, hinted_platforms, open_axes
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.mentions import is_nationality
from rightsdesk.reading.values.rows import Row, Values, values_in
from rightsdesk.reading.values.timing import Base, Timing, base_in
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip, spans_of
from rightsdesk.rights.periods import ANY_TIME, START, WHOLE_WINDOW, Period
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Cells, Doubt, Holdback, Labels, Span, Term
from rightsdesk.rights.vocabulary import Group, Vocabulary


@dataclass(eq=False)
class Promise:
    """One holdback, which may run over several statements."""

    statements: list[Statement]
    by_licensee: bool = False
    amends: "Promise | None" = None
    """An earlier promise, whose cells and starting point it takes where it names none."""
    unless: list[Cells] = field(default_factory=list)
    shaky: str = ""
    """Why it may not bind after all."""
    may_grow: str = ""
    """Why it may last longer."""

    @property
    def tokens(self) -> list[Token]:
        joined: list[Token] = []
        for statement in self.statements:
            joined += [*([statement.tokens[0].retagged(";")] if joined else []), *_without_asides(statement.tokens)]
        return joined

    @property
    def is_timed(self) -> bool:
        return any(statement.timings for statement in self.statements)

    def values(self, nearby: Base | None) -> Values:
        values = values_in(self.tokens, (base_in(self.amends.tokens) if self.amends else None) or nearby)
        earlier = self.amends.values(nearby).rows if self.amends else []
        for row in values.rows if earlier else ():
            like = next((old for old in earlier if old.labels.items() & row.labels.items()), earlier[0])
            row.labels = like.labels | row.labels
            row.timings = row.timings or like.timings
        return values


def promise_in(statement: Statement) -> Promise | None:
    stance, cue = statement.stance
    if stance == "forbids" and _is_about_showing(statement):
        if statement.has("exclusivity") and _exclusivity_runs_on(statement):
            return Promise([statement])
        # "You get a clear run: we won't let anyone else" is our promise.
        cue = (statement.find("negation", start=cue) or cue) if statement.core[cue].is_("holdback") else cue
        subject = statement.subject(cue)
        benefits = statement.core[cue].is_("holdback") and not statement.has("observe", "negation")
        promise = Promise(
            [statement],
            by_licensee=subject == "licensee"
            and not (benefits and (statement.has("have", "permission", "grant", "others", "be"))),
        )
        speaker = at(statement.core, skip(statement.core, cue - 1, "modal", "adverb", "preposition", step=-1))
        if not subject and not speaker.tags and speaker.printed[:1].isupper() and not statement.has("others", "be"):
            promise.shaky = f'The desk could not tell which party "{speaker.printed}" is.'
        return promise
    if stance != "frees" and (
        _exclusivity_runs_on(statement) or permits_only_later(statement) or permits_except(statement)
    ):
        return Promise(
            [statement], by_licensee=statement.first_subject == "licensee" and not statement.has("exclusive")
        )
    return None


def likely_promise(statement: Statement) -> Promise | None:
    """Others, a way of showing and a length of time make a holdback, even with a verb that isn't listed."""
    measured = statement.has("quantity", "date") and any(
        timing.period not in (None, WHOLE_WINDOW) for timing in statement.timings
    )
    showing = statement.has("label", "work") and statement.has("others", "licensor")
    verb = at(statement.core, skip(statement.core, (statement.find("licensor") or 0) + 1, "modal", "adverb"))
    if (
        not (measured and showing)
        or (statement.has("grant") and statement.has("licensee") and not statement.has("others"))
        or statement.topic
        or statement.stance[0]
        or statement.has("permission", "grant")
        and verb.is_("permission", "authorize")
        or verb.is_("exploit")
    ):
        return None
    return Promise([statement], shaky="Its wording was not wholly understood.")


def _is_about_showing(statement: Statement) -> bool:
    core, has_tag = statement.core, statement.has
    if has_tag("conflicting") and not statement.outruns_window:
        return False
    if not statement.outruns_window and not has_tag("holdback") and not _governs_an_act(core, statement.stance[1]):
        return (
            has_tag("label")
            and not (statement.topic or statement.unknown_words > 1)
            and (bool(statement.timings) or has_tag("work", "that_period"))
        )
    if has_tag("holdback"):
        return has_tag("label", "work", "others") or not (statement.topic or has_tag("residual"))
    cue = statement.stance[1]
    if (
        core[cue].text == "not"
        and at(core, skip(core, cue + 1, "adverb", "idle", "preposition")).is_("topic")
        and not has(core[cue:], "joiner")
    ):
        return False
    acts = [
        index
        for index, token in enumerate(core)
        if token.is_("exploit", "authorize") and not _acts_on_topic(core, index)
    ]
    if has_tag("restrain", "away") and has_tag("work", "label", "others"):
        return bool(acts) or has_tag("work") or not statement.topic
    if acts:
        return has_tag("work", "label") or (
            not statement.topic
            and (
                has_tag("others", "quantity")
                or (has_tag("rights", "pronoun") and has_tag("licensor") or statement.continues_sentence)
                or statement.outruns_window
            )
        )
    if has_tag("starts") and statement.continues_sentence and statement.outruns_window and has_tag("label"):
        return not statement.topic
    # A memo's "No SVOD for 90 days" has no verb.
    return (
        has_tag("label", "others")
        and not statement.topic
        and (bool(statement.timings) or has_tag("work", "that_period"))
    )


def _governs_an_act(core: Tokens, cue: int) -> bool:
    """What is forbidden is the next verb: in "no waiver binds a party unless it consents", that isn't a way of showing."""
    if core[cue].is_("restrain", "keep", "away", "exclude"):
        return has(core[max(0, cue - 8) : cue + 8], "work", "label") and not has(core[:cue], "condition")
    if (
        at(core, cue + 1).is_(",")
        and (aside := find(core, ",", start=cue + 2))
        and not has(core[cue:aside], "exploit", "authorize")
    ):
        cue = aside
    verb = find(core, "exploit", "authorize", "topic", "condition", start=cue + 1)
    if verb is None:
        return has(core[max(0, cue - 6) : cue], "exploit", "authorize")
    return core[verb].is_("exploit", "authorize") and sum(not token.tags for token in core[cue:verb]) < 3


def _acts_on_topic(core: Tokens, index: int) -> bool:
    """ "Allow the trailer to be shown", "authorise anyone to advertise"."""
    after = skip(
        core,
        index + 1,
        "article",
        "others",
        "preposition",
        "adverb",
        "licensee",
        "licensor",
        "possessive",
        "aside",
        "joiner",
        "be",
    )
    if at(core, after).is_("topic"):
        return True
    passive = at(core, skip(core, index - 1, "adverb", "negation", step=-1)).is_("be")
    return passive and not has(core[:index], "work", "label") and has(core[:index], "topic")


def _exclusivity_runs_on(statement: Statement) -> bool:
    if (
        not statement.has("exclusive")
        or statement.has("option")
        or (statement.topic and not statement.has("exclusivity", "label", "work"))
    ):
        return False
    periods = [
        period for timing in statement.timings if (period := timing.period or timing.widest) and period != WHOLE_WINDOW
    ]
    beyond = any(
        period.begins.anchor == "end"
        or (period.ends.anchor == "end" and period.ends.amount)
        or period.begins.amount < 0
        for period in periods
    )
    limited = (
        statement.has("exclusivity", "first", "continues")
        or any(token.text.startswith("the only") for token in statement.core)
        or not statement.has("grant", "rights", "have", "label")
    )
    return beyond or (bool(periods) and limited)


def permits_only_later(statement: Statement) -> bool:
    """ "Licensor may license AVOD only after the first year"."""
    return (
        statement.has("permission")
        and statement.has("only")
        and statement.has("exploit", "authorize")
        and statement.outruns_window
        and not statement.topic
    )


def permits_except(statement: Statement) -> bool:
    """ "Licensor may license SVOD, except during the six months after the Term"."""
    index = statement.find("except")
    timed = index is not None and any(
        index < timing.start <= index + 2 and timing.period for timing in statement.timings
    )
    return timed and statement.has("permission") and statement.has("exploit", "authorize") and not statement.topic


def _without_asides(tokens: Tokens) -> list[Token]:
    """ "Licensee's Pay TV service" says whom the holdback protects, not what it holds back."""
    kept = list(tokens)
    for index, token in enumerate(tokens):
        if token.is_("licensee") and (at(tokens, index + 1).is_("possessive") or token.text in ("our", "your")):
            start = skip(tokens, index + 1, "possessive", "exclusive", "non_exclusive", "time_padding")
            end = skip(tokens, start, "label")
            if not at(tokens, end).is_("exclusivity", "event") and not at(tokens, start - 1).is_("exclusive"):
                kept[start:end] = [word.retagged("time_padding") for word in tokens[start:end]]
    return kept


def settle(promise: Promise, nearby: Base | None, vocabulary: Vocabulary, account: Account) -> None:
    """Records a promise as terms, with a doubt for whatever it leaves open."""
    tokens, values = promise.tokens, promise.values(nearby)
    spans = spans_of(tokens, promise.statements[0].clause)
    spans += tuple(
        promise.amends.statements[0].spans[:1]
        if promise.amends and promise.amends.statements[0].clause is not spans[0].clause
        else ()
    )
    unless = (*promise.unless, *(row.cells for row in values.exceptions))
    wider, reasons = _wider_cells(promise, values)
    stated: list[Holdback] = []
    possible: list[Holdback] = []
    for row in values.rows:
        timings = row.timings or [_unstated_period(promise)]
        timings = (
            [_as_lower_bound(timing) for timing in timings] if permits_only_later(promise.statements[0]) else timings
        )
        cells = _cells(row, vocabulary)
        if promise.may_grow or _has_stray_number(tokens) or (has(tokens, "vague", "option", "enlarge") and not wider):
            timings = [timing._replace(widest=ANY_TIME, why="is left open") for timing in timings]
        if periods := tuple(dict.fromkeys(timing.period for timing in timings if timing.period)):
            stated.append(Holdback(cells, periods, unless, promise.by_licensee, spans=spans))
        reasons += [f"Its period {timing.why}." for timing in timings if timing.widest]
        for axis, labels in wider.items():
            cells = cells.with_labels(axis, Labels((cells.on(axis) or ITS_OWN, labels)))
        widest = tuple(period for timing in timings if (period := timing.widest or timing.period))
        possible.append(Holdback(cells, widest, unless, promise.by_licensee))
    span = spans[0]
    if _is_about_the_past(promise):
        account.harmless(span, "It is a warranty about the past.")
        return
    if promise.by_licensee:
        account.terms += stated
        account.harmless(span, "It binds only the licensee.")
        _doubt_licensee_promise(promise, values, tuple(possible) if reasons else (), span, account)
        if has(tokens, "guessed"):
            theirs = tuple(replace(term, by_licensee=False) for term in possible)
            account.doubt(span, "The desk could not tell which party makes this promise.", theirs)
        return
    account.read(span, "A holdback.", *stated)
    if reasons:
        account.doubt(span, "This looks like a holdback. " + " ".join(dict.fromkeys(reasons)), tuple(possible))
    condition = next((statement.condition for statement in promise.statements if statement.condition), None)
    shaky = promise.shaky or (f'It hangs on a condition ("{condition.printed}").' if condition else "")
    if stated and (shaky or values.unread_exception):
        account.doubt(
            span,
            "This holdback may not bind. " + (shaky or "It has an exception that was not understood."),
            (),
            replaces=tuple(stated),
        )
    _doubt_shortened_exclusivity(promise, values, span, account)


def _has_stray_number(tokens: Tokens) -> bool:
    """A number that no length, date or reference took: "days 1 to 90"."""
    return any(
        token.is_("number")
        and token.text.isdigit()
        and at(tokens, index - 1).is_("some_period", "time_padding", "until", "ends")
        for index, token in enumerate(tokens)
    )


def _is_about_the_past(promise: Promise) -> bool:
    def looks_back(statement: Statement) -> bool:
        cue = statement.stance[1]
        return at(statement.core, cue - 1).text in ("has", "have") and not has(
            statement.core[cue:], "modal", "permission"
        )

    return not promise.is_timed and all(map(looks_back, promise.statements))


def _unstated_period(promise: Promise) -> Timing:
    """With no word about time, a promise lasts as long as the licence."""
    first = promise.statements[0]
    open_ended = any(
        s.has("holdback", "some_period", "that_period", "until", "afterwards", "blank", "attachment", "vague", "elapse")
        for s in promise.statements
    )
    if open_ended or (
        first.has("before", "after")
        and any(
            t.is_("before", "after") and not t.is_("preposition") and not at(first.core, i + 1).is_("consent")
            for i, t in enumerate(first.core)
        )
    ):
        return Timing(0, 0, None, ANY_TIME, "is not stated here")
    return Timing(0, 0, WHOLE_WINDOW)


def _as_lower_bound(timing: Timing) -> Timing:
    """What is allowed only from some day is held back until then."""
    if timing.period and timing.period != WHOLE_WINDOW:
        return timing._replace(period=Period(START, timing.period.ends))
    if timing.widest and timing.widest != ANY_TIME and timing.why == "has a start but no end":
        return Timing(timing.start, timing.end, Period(START, timing.widest.begins))
    return timing


def _cells(row: Row, vocabulary: Vocabulary) -> Cells:
    """ "Any streaming service" surely takes in the grant's own SVOD, whatever else it may mean."""
    platforms = row.labels.get(Axis.PLATFORM)
    groups = [
        group
        for name in (platforms.named() if platforms else ())
        if isinstance(group := vocabulary.find(Axis.PLATFORM, name), Group)
    ]
    loose = tuple(member for group in groups if not group.certain for member in group.disputed)
    if not (platforms and loose):
        return row.cells
    own_part = Labels((OWN,), (Labels((EVERY,), loose),))
    return row.cells.with_labels(Axis.PLATFORM, replace(platforms, include=(*platforms.include, own_part)))


def _wider_cells(promise: Promise, values: Values) -> tuple[dict[Axis, Labels], list[str]]:
    tokens = promise.tokens
    wider = dict.fromkeys(open_axes(tokens), ANYTHING)
    if any(is_nationality(tokens, index) for index in range(len(tokens))):
        wider[Axis.TERRITORY] = ANYTHING
    if not any(Axis.PLATFORM in row.labels for row in values.rows):
        # "No exploitation except Airline" supposes that it covers more than the grant does.
        if any(Axis.PLATFORM in row.labels for row in values.exceptions):
            wider[Axis.PLATFORM] = ANYTHING
        elif hinted := hinted_platforms(tokens):
            wider.setdefault(Axis.PLATFORM, Labels(hinted))
    return wider, [
        f"It does not list its {'territories' if axis is Axis.TERRITORY else axis.name.lower() + 's'} by name."
        for axis in sorted(wider)
    ]


def _doubt_licensee_promise(
    promise: Promise, values: Values, possible: tuple[Term, ...], span: Span, account: Account
) -> None:
    if possible:
        account.doubts.append(
            Doubt(
                span,
                "The licensee promises not to exploit something, and the desk could not tell exactly what.",
                (possible,),
            )
        )
    if (
        not values.timings
        and values.names_cells
        and not any(s.has("that_period", "until", "before") for s in promise.statements)
    ):
        cuts = tuple(
            CarveOut(row.cells) for row in values.rows if any(labels != ITS_OWN for labels in row.labels.values())
        )
        if cuts:
            account.doubts.append(
                Doubt(span, "The licensee may never use these rights, so they may be left out of the grant.", (cuts,))
            )


def _doubt_shortened_exclusivity(promise: Promise, values: Values, span: Span, account: Account) -> None:
    first = promise.statements[0]
    periods = [timing.period for timing in values.timings if timing.period]
    ends_early = periods and all(period.begins == START and period.ends.anchor != "end" for period in periods)
    if first.has("exclusive") and ends_early and first.stance[0] != "forbids" and not first.has("continues"):
        cuts = tuple(CarveOut(row.cells, exclusivity_only=True) for row in values.rows)
        account.doubt(span, "Exclusivity may end before the licence window does.", cuts)
