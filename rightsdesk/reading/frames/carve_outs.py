"""Carve-outs: cells that are left out of the grant, or only out of its exclusivity."""

from dataclasses import dataclass, field
from typing import Literal

from rightsdesk.reading.frames.account import ITS_OWN, Account, open_axes
from rightsdesk.reading.frames.holdbacks import permits_except, permits_only_later
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row, Values, values_in
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip, spans_of
from rightsdesk.rights.periods import ANY_TIME
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Cells, Holdback, Labels, Term

Kind = Literal["grant", "likely grant", "exclusivity", "likely exclusivity"]
_FUTURE = ("shall", "will", "must", "may", "to", "undertakes", "covenants")


@dataclass(eq=False)
class Cut:
    statements: list[Statement]
    kind: Kind
    rows: list[Row]
    unless: list[Cells] = field(default_factory=list)
    shaky: str = ""
    """Why it may not hold."""


def kind_of_cut(statement: Statement) -> Kind | None:
    """None when the statement takes nothing out of the grant."""
    stance, _ = statement.stance
    core, has_tag = statement.core, statement.has
    if permits_only_later(statement) or permits_except(statement) or _is_about_something_else(statement):
        return None
    denied = _excludes(statement) or _denies(statement)
    reserved = _reserves(statement)
    frees = (stance == "frees" or (has_tag("permission") and stance != "forbids")) and _frees_others(statement)
    if not (denied or reserved or frees):
        return "exclusivity" if _shares(statement) else None
    if has_tag("non_exclusive", "shared") and not _denies_even_shared(core):
        return "exclusivity"
    exclusive = statement.find("exclusive")
    owners = (
        exclusive is not None
        and (reserved or has(core[:exclusive], "except"))
        and not core[exclusive].is_("exclusivity")
    )
    if exclusive is not None and not owners:
        return "exclusivity" if has_tag("exclusivity") or not has_tag("rights") or frees else "likely grant"
    if denied:
        return "grant"
    if reserved:
        return "likely grant" if has_tag("permission") and has_tag("others") and exclusive is None else "grant"
    return "grant" if core[0].is_("only") else "likely exclusivity"


def _is_about_something_else(statement: Statement) -> bool:
    """ "The fee excludes Luxembourg" and "AVOD is left out of the royalty" take no rights away."""
    if statement.has("excused"):
        return not statement.has("restrain", "holdback") or not statement.has("others")
    core = statement.core
    cue = statement.find("exclude", "negation", "reserve", "permission", "non_exclusive")
    if not statement.topic or cue is None:
        return False
    if _first_noun(statement).is_("topic"):
        return True
    for index in range(cue - 1, -1, -1):
        if core[index].is_("topic"):
            return True
        if core[index].is_("label", "rights", "exclusivity", "agreement") or (
            core[index].is_("licensor", "licensee") and not at(core, index + 1).is_("possessive")
        ):
            break
    following = find(core, "topic", "label", "rights", "agreement", "exclusivity", "work", "licensor", start=cue + 1)
    if following is not None and core[following].is_("rights"):
        following = skip(core, following + 1, "preposition", "article")
    return following is not None and at(core, following).is_("topic")


def _first_noun(statement: Statement) -> Token:
    main = statement.main_clause
    return at(main, skip(main, 0, "article", "adverb", "idle", "negation", "aside", ","))


def _is_grant_or_label(subject: Tokens) -> bool:
    """The subject of "does not include" must be the grant itself, or what is left out of it."""
    known = has(
        subject,
        "rights",
        "grant",
        "agreement",
        "label",
        "label_padding",
        "exclusive",
        "pronoun",
        "reference",
        "licensor",
        "licensee",
        "nothing",
        "this_clause",
    )
    return (known and not has(subject[-3:], "duty")) or all(token.tags for token in subject)


def _denies(statement: Statement) -> bool:
    """ "Is not granted", "does not extend to", "takes no rights": as against a promise not to license others."""
    index = statement.find("negation")
    if index is None or statement.stance[0] == "frees" or statement.core[index].is_("others"):
        return False
    core, has_tag = statement.core, statement.has
    verb_at = skip(core, index + 1, "adverb", "be", "modal", "have", "article", "idle", ",", "means")
    verb = at(core, verb_at)
    subject = statement.subject(index)
    if has_tag("exclusivity") and not has_tag("others", "quantity", "window"):
        return True
    if core[index].is_("nothing") and at(core, index - 1).is_("have"):
        return subject != "licensor"
    if verb.is_("exclude", "reserve") and not verb.is_("have"):
        return False
    if verb.is_("covers"):
        return not has(core[:index], "holdback", "restriction") and _is_grant_or_label(core[:index])
    if subject == "licensee":
        holds = has(core[max(0, index - 2) : verb_at], "have", "be") or at(core, index - 1).is_("grant")
        return (
            holds
            and has(core[index + 1 : index + 8], "rights", "grant", "permission", "authorize", "label")
            and not statement.outruns_window
        )
    if (
        not has_tag("grant", "rights", "covers")
        or statement.outruns_window
        or has_tag("holdback", "restrain")
        and not has_tag("reserve")
    ):
        return False
    to_licensee = any(
        token.is_("licensee")
        and not has(core[max(0, i - 2) : i], "except", "before")
        and not at(core, i + 1).is_("possessive")
        for i, token in enumerate(core[index:], index)
    )
    this_licence = has_tag("agreement") or any(token.text in ("hereunder", "hereby", "herein") for token in core)
    promised = (
        any(token.text in _FUTURE for token in core[0 if subject == "licensor" else max(0, index - 2) : verb_at + 1])
        or has(core[index:], "modal")
        and core[index].text == "no"
    )
    if to_licensee or (not subject and has(core[:index], "rights") and verb.is_("authorize", "grant", "permission")):
        return not (has_tag("others") and promised)
    return not (promised or has_tag("others") or has(core[max(0, index - 1) : index], "have")) or (
        this_licence and not has_tag("others") and core[index].is_("nothing")
    )


def _denies_even_shared(core: Tokens) -> bool:
    """ "No rights, exclusive or non-exclusive"."""
    return any(
        token.is_("non_exclusive")
        and (
            at(core, i - 1).is_("joiner")
            and has(core[max(0, i - 4) : i], "exclusive")
            or has(core[max(0, i - 4) : i], "negation")
            and any(t.text == "even" for t in core)
        )
        for i, token in enumerate(core)
    )


def _excludes(statement: Statement) -> bool:
    """It leaves something out now: not "may withdraw", "is not excluded" or "Licensee shall remove"."""
    index = statement.find("exclude")
    if index is None:
        return False
    before = statement.core[:index]
    helpers = before[
        skip(before, index - 1, "modal", "be", "adverb", "negation", "permission", "have", "article", step=-1) + 1 :
    ]
    if has(helpers, "negation", "permission") or at(
        before, skip(before, index - 1, "modal", "be", "adverb", step=-1)
    ).is_("others"):
        return False
    if (
        not has(helpers, "be")
        and statement.core[index].text.endswith(("s", "e"))
        and has(before, "article", "possessive")
        and not _is_grant_or_label(before)
    ):
        return False
    return not (statement.subject(index) == "licensee" and has(helpers, "modal") and not has(helpers, "be"))


def _reserves(statement: Statement) -> bool:
    index = statement.find("reserve")
    if (
        index is None
        or has(statement.core[max(0, index - 2) : index], "negation")
        or at(statement.core, index - 1).text == "may"
    ):
        return False
    token, rest = statement.core[index], statement.core[index + 1 :]
    subject = statement.subject(index)
    beneficiary = at(rest, skip(rest, 0, "adverb", "exclusive", "preposition", "article"))
    if (
        beneficiary.is_("licensee")
        and not has(rest[:1], "from")
        or (subject == "licensee" and not beneficiary.is_("licensor"))
    ):
        return False
    if (
        token.text.endswith((" to", " with", " in"))
        and not token.is_("permission")
        and not beneficiary.is_("licensor")
        and subject != "licensor"
    ):
        return False
    if token.is_("permission") and not at(
        rest, skip(rest, 0, "adverb", ",", "idle", "during", "article", "window")
    ).is_("exploit", "authorize", "option"):
        return False
    if token.is_("restrain", "keep"):
        from_this = any(
            t.text == "from" and has(rest[i : i + 3], "rights", "agreement", "licensee") for i, t in enumerate(rest)
        )
        return from_this or not (
            statement.timings
            or statement.has("others", "away", "work", "that_period")
            and not statement.has("rights", "permission")
        )
    return True


def _frees_others(statement: Statement) -> bool:
    cue = statement.find("permission")
    subject = statement.subject(cue) if cue is not None and statement.stance[0] != "frees" else ""
    someone = (
        subject == "licensor"
        or (subject == "both_parties" and statement.has("label"))
        or (
            not subject
            and (
                statement.has("others")
                or (
                    statement.has("licensor")
                    and (cue is None or statement.stance[0] == "frees" or at(statement.core, cue + 1).is_("be"))
                )
            )
        )
    )
    withdraws = cue is not None and at(statement.core, skip(statement.core, cue + 1, "adverb", "idle", "be")).is_(
        "exclude", "restrain", "reserve", "change", "ends"
    )
    verb = at(
        statement.core, skip(statement.core, (cue or 0) + 1, "adverb", "idle", "continues", "preposition", "permission")
    )
    prepares = verb.is_("prepare")
    return (
        someone
        and not (withdraws or prepares)
        and statement.has("exploit", "authorize")
        and (statement.has("work", "label") or not statement.topic)
    )


def _shares(statement: Statement) -> bool:
    """ "In Iceland the rights are non-exclusive", as against a granting sentence."""
    grants = any(
        token.is_("grant") and token.text.endswith("s") and not at(statement.core, i - 1).is_("article")
        for i, token in enumerate(statement.core)
    )
    if statement.has("exclusivity") and statement.has("only", "except"):
        return True
    shared = statement.has("non_exclusive") or (
        statement.has("shared")
        and statement.has("others", "licensor")
        and statement.has("rights", "label")
        and not statement.has("exclusive")
    )
    return (
        shared
        and statement.has("be", "only")
        and not grants
        and not statement.has("exclusive")
        and not statement.has("grant")
        or shared
        and not statement.has("non_exclusive")
        and not grants
    )


def cut_values(statement: Statement) -> Values:
    """The cells that it excepts. "All rights" and "the Territory" add nothing to them."""
    values = values_in(_excepted_side(statement), listed=True, timed=False)
    if (
        statement.has("exclusivity")
        and statement.has("only", "except")
        and not statement.has("negation", "exclude", "non_exclusive")
    ):
        # "Exclusivity is limited to SVOD" excepts everything else.
        limits = [
            Row({axis: Labels(labels.exclude) if labels.exclude else Labels((EVERY,), labels.include)})
            for row in values.rows
            for axis, labels in row.labels.items()
            if labels != ITS_OWN
        ]
        return Values(values.exceptions or limits, [], [])
    for row in values.rows:
        row.labels = {axis: kept for axis, labels in row.labels.items() if (kept := _specific(labels))}
    values.rows = [row for row in values.rows if row.labels]
    return values


def _specific(labels: Labels) -> Labels | None:
    general = [
        item for item in labels.include if item in (OWN, EVERY, "All media", "Worldwide", Labels((EVERY,), (OWN,)))
    ]
    if labels.exclude and general:
        return None if OWN in labels.exclude else labels
    include = tuple(item for item in labels.include if item not in general)
    return Labels(include, labels.exclude) if include else None


def _excepted_side(statement: Statement) -> Tokens:
    """In "the Television rights exclude Pay TV", only one side of the verb is excepted."""
    tokens = statement.tokens
    index = statement.find("exclude", "negation", "reserve")
    if index is None:
        return tokens
    shared = {t.label.axis for t in tokens[:index] if t.label} & {t.label.axis for t in tokens[index:] if t.label}
    stop = next((i for i in range(index, len(tokens)) if tokens[i].is_("except")), len(tokens))
    passive = (
        tokens[index].text.endswith(("ed", "out", "outside"))
        or at(tokens, index - 1).is_("be")
        or at(tokens, index + 1).is_("be")
        or at(tokens, index + 1).text == "part of"
    )
    dropped = range(index, stop) if passive else range(index)
    return [
        token.retagged() if i in dropped and token.label and token.label.axis in shared else token
        for i, token in enumerate(tokens)
    ]


def _is_optional(statement: Statement) -> bool:
    """ "Licensor may treat Mexico as excluded" leaves it in for now."""
    permission, cue = statement.find("permission"), statement.find("exclude")
    return (
        permission is not None
        and cue is not None
        and permission < cue
        and not has(statement.core[permission:cue], "exploit", "authorize")
    )


def settle(cut: Cut, account: Account) -> None:
    tokens = [token for statement in cut.statements for token in statement.tokens]
    spans = spans_of(tokens, cut.statements[0].clause)
    exclusivity_only = cut.kind.endswith("exclusivity")

    def terms(only: bool) -> tuple[Term, ...]:
        return tuple(CarveOut(row.cells, only, tuple(cut.unless), spans=spans) for row in cut.rows)

    stated = terms(exclusivity_only)
    condition = next((statement.condition for statement in cut.statements if statement.condition), None)
    if any(
        statement.outruns_window
        or (
            not statement.timings
            and any(
                token.is_("until", "quantity") and not token.is_("preposition", "limit") for token in statement.core
            )
        )
        for statement in cut.statements
    ):
        held = tuple(Holdback(row.cells, (ANY_TIME,)) for row in cut.rows) if not cut.kind == "exclusivity" else ()
        account.doubt(
            spans[0],
            "This sets rights aside for only part of the time.",
            stated,
            *([held] if held and has(tokens, "negation", "restrain", "holdback") and has(tokens, "licensor") else []),
        )
        return
    account.read(
        spans[0], "A carve-out from the exclusivity." if exclusivity_only else "A carve-out from the grant.", *stated
    )
    shaky = cut.shaky or (f'It hangs on a condition ("{condition.printed}").' if condition else "")
    subject = _first_noun(cut.statements[0])
    if (
        not subject.tags
        and subject.printed[1:].islower()
        and not has(
            cut.statements[0].core,
            "rights",
            "grant",
            "exclusive",
            "non_exclusive",
            "exploit",
            "agreement",
            "licensor",
            "licensee",
            "label_padding",
        )
    ):
        shaky = shaky or "It may be about something other than the rights."
    if cut.kind == "likely exclusivity" and (has(tokens, "limit", "only") or not has(tokens, "others", "authorize")):
        shaky = shaky or "The licensor's freedom may be too narrow to cover the other deal."
    shaky = shaky or ("It may be left to a party's choice." if _is_optional(cut.statements[0]) else "")
    if (
        shaky
        or has(tokens, "consent")
        and not has(tokens, "negation", "idle")
        and not any(t.text == "without" for t in tokens)
    ):
        account.doubt(
            spans[0], "This carve-out may not hold. " + (shaky or "It needs someone's consent."), (), replaces=stated
        )
    elif cut.kind == "likely grant":
        account.doubt(
            spans[0],
            "It is not clear whether the licensee keeps these rights without exclusivity.",
            terms(True),
            replaces=stated,
        )
    if axes := open_axes(tokens):
        wider = tuple(
            CarveOut(Cells(*(None if axis in axes else row.labels.get(axis) for axis in Axis))) for row in cut.rows
        )
        account.doubt(spans[0], "This carve-out does not list all that it takes out.", wider, (), replaces=stated)
