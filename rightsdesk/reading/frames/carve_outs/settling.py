"""Records each carve-out as terms, with a doubt for whatever it leaves open."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs.cut import MAY_BE_UNDONE, Cut, CutKind
from rightsdesk.reading.frames.carve_outs.recognising import first_noun
from rightsdesk.reading.frames.cells import open_axes
from rightsdesk.reading.frames.drafts import REACH, Drafts
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import EDGE, Token, Tokens, at, find_all, has, skip, spans_of
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import ANY_TIME, WHOLE_WINDOW
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Holdback, Span, Term

_WORDS_OF_RIGHTS = ("rights", "grant", "exclusive", "non_exclusive", "exploit", "agreement", "label_padding")
_MOST_STRANGE_WORDS = 4


def settle_cuts(drafts: Drafts) -> None:
    """Half-read is unread: a carve-out is only as sure as the rest of its clause."""
    doubted = {doubt.span.clause for doubt in drafts.account.doubts if doubt.span} - _plain_holdback_clauses(drafts)
    for clause, cuts in drafts.cuts.items():
        conditional = [cut for cut in cuts[:REACH] if cut.why_conditional]
        for cut in cuts:
            if clause in doubted or any(other is not cut and cut.overlaps(other) for other in conditional):
                cut.shaky = cut.shaky or MAY_BE_UNDONE
            _settle(cut, drafts.account)


def _plain_holdback_clauses(drafts: Drafts) -> set[Clause]:
    """A doubt about what the licensor forbids itself says nothing of a carve-out beside it."""
    return {clause for clause, found in drafts.promises.items() if all(p.first.stance.forbids for p in found)}


def _settle(cut: Cut, account: Account) -> None:
    tokens = [token for statement in cut.statements for token in statement.tokens]
    spans = spans_of(tokens, cut.first.clause)
    span, stated = spans[0], _terms(cut, cut.kind.exclusivity_only, spans)
    if any(map(_is_for_a_time, cut.statements)):
        account.doubt(span, "This sets rights aside for only part of the time.", stated, *_as_holdback(cut))
        return
    account.read(span, f"A carve-out from the {'exclusivity' if cut.kind.exclusivity_only else 'grant'}.", *stated)
    if shaky := cut.shaky or cut.why_conditional or _why_unsure(cut, tokens):
        account.doubt(span, f"This carve-out may not hold. {shaky}", (), replaces=stated)
    elif cut.kind is CutKind.LIKELY_GRANT:
        reason = "It is not clear whether the licensee keeps these rights without exclusivity."
        account.doubt(span, reason, _terms(cut, True, spans), replaces=stated)
    if any(map(_may_hold_back, cut.statements)):
        held = tuple(Holdback(row.cells, (ANY_TIME if cut.has("holdback") else WHOLE_WINDOW,)) for row in cut.rows)
        account.doubt(span, "These rights may be kept from everyone, and not just from the licensee.", held)
    if axes := open_axes(tokens):
        wider = tuple(CarveOut(Cells(*(None if a in axes else row.labels.get(a) for a in Axis))) for row in cut.rows)
        account.doubt(span, "This carve-out does not list all that it takes out.", wider, (), replaces=stated)


def _terms(cut: Cut, exclusivity_only: bool, spans: tuple[Span, ...]) -> tuple[Term, ...]:
    unless = tuple(cut.unless)
    return tuple(CarveOut(row.cells, exclusivity_only, unless, spans=spans) for row in cut.rows)


def _is_for_a_time(statement: Statement) -> bool:
    """It has a period, or a word of time that made none."""
    if statement.timings:
        return statement.outruns_window
    return statement.turns_on_event or any(
        token.is_("until", "quantity") and not token.is_("preposition", "limit") for token in statement.core
    )


def _may_hold_back(statement: Statement) -> bool:
    """As in "reserved, subject to a holdback" and "not authorised during the Term"."""
    if statement.has("holdback"):
        return not (statement.stance.frees or statement.has("negation", "away"))
    bars_showing = statement.has_all("negation", "exploit") and bool(statement.timings)
    return bars_showing and not statement.has("licensee", "agreement", "exclusive", "covers")


def _as_holdback(cut: Cut) -> list[tuple[Term, ...]]:
    """What is withheld for a time may be withheld from everyone."""
    forbids = any(statement.stance.forbids and statement.first_subject != "licensee" for statement in cut.statements)
    return [tuple(Holdback(row.cells, (ANY_TIME,)) for row in cut.rows)] if forbids else []


def _why_unsure(cut: Cut, tokens: Tokens) -> str:
    if _has_unknown_subject(cut.first):
        return "It may be about something other than the rights."
    if _qualifies_a_label(cut.first):
        return "It may take out only a part of what it names."
    if _is_from_something_else(cut.first) or _is_turned_round(cut.first):
        return "It may not be the grant that it takes them out of."
    is_narrow = has(tokens, "limit", "only") or not has(tokens, "others", "authorize")
    if cut.kind is CutKind.LIKELY_EXCLUSIVITY and is_narrow:
        return "The licensor's freedom may be too narrow to cover the other deal."
    if _has_strings_attached(cut.first):
        return "It says more than the desk understood."
    if _is_optional(cut.first):
        return "It may be left to a party's choice."
    needs_none = has(tokens, "negation", "idle") or any(token.text == "without" for token in tokens)
    return "It needs someone's consent." if has(tokens, "consent") and not needs_none else ""


def _has_unknown_subject(statement: Statement) -> bool:
    """As in "the tally excludes France"."""
    subject = first_noun(statement)
    is_unknown = not subject.tags and subject.printed[1:].islower()
    return is_unknown and not statement.has(*_WORDS_OF_RIGHTS, "licensor", "licensee")


def _qualifies_a_label(statement: Statement) -> bool:
    """As in "short-form AVOD", "AVOD on mobile devices" and "educational use in France"."""
    core = statement.core
    for index in find_all(core, "label"):
        previous, following = at(core, index - 1), skip(core, index + 1, "label_padding")
        use = statement.before(index - 1, "label_padding") if previous.is_("preposition") else previous
        is_narrowed = at(core, following).text in ("on", "in", "for", "at") and _is_strange(statement.after(following))
        if is_narrowed or (_is_strange(use) and (use is previous or at(core, index - 2).is_("label_padding"))):
            return True
    return False


def _is_strange(token: Token) -> bool:
    """A word that names no right, party or place."""
    return token.text[:1].isalnum() and all(tag.startswith("hints") or tag in ("limit", "number") for tag in token.tags)


def _is_from_something_else(statement: Statement) -> bool:
    """As in "excluded from clause 9" and "excluded for the purpose of marketing only"."""
    cue = statement.find("exclude")
    if cue is None:
        return False
    source = statement.after(cue + 1, "article") if statement.after(cue).text == "from" else EDGE
    for_a_topic = statement.has("only") and has(statement.core[cue:], "topic")
    return for_a_topic or (source.is_("reference") and not source.is_("to_rights"))


def _is_turned_round(statement: Statement) -> bool:
    """As in "it is not the case that France is excluded" and "the exclusion of France is deleted"."""
    cues = find_all(statement.core, "exclude")
    if not cues:
        return False
    is_undone = len(cues) > 1 and statement.after(cues[0]).text == "of"
    return is_undone or (
        has(statement.core[: cues[0]], "negation")
        and statement.before(cues[0], "adverb").is_("be")
        and statement.core[0].text == "it"
    )


def _has_strings_attached(statement: Statement) -> bool:
    """A carve-out can clear a conflict, so words about a payment, or many that we don't know, may be its price."""
    strange = sum(not token.tags and not token.is_capitalised for token in statement.core)
    cue = statement.find("exclude", "reserve", "negation", "permission", "non_exclusive") or 0
    tail = statement.core[cue:]
    someone_pays = has(tail, "topic: money") and has(tail, "licensor", "licensee") and strange > 0
    return strange > _MOST_STRANGE_WORDS or someone_pays


def _is_optional(statement: Statement) -> bool:
    """To say "Licensor may treat Mexico as excluded" leaves it in for now."""
    may, cue = statement.find("permission"), statement.find("exclude")
    if may is None or cue is None:
        return False
    return may < cue and not has(statement.core[may:cue], "exploit", "authorize")
