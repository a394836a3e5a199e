"""Records each carve-out as terms, with a doubt for whatever it leaves open."""

from itertools import islice

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs.cut import MAY_BE_UNDONE, Cut, CutKind
from rightsdesk.reading.frames.carve_outs.doubting import why_unsure
from rightsdesk.reading.frames.cells import all_but, as_enlargements, cells_of, open_axes
from rightsdesk.reading.frames.drafts import REACH, Drafts
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import Token, has, spans_of
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import ANY_TIME, WHOLE_WINDOW
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, GrantWording, Holdback, Span, Term


def settle_cuts(drafts: Drafts) -> None:
    """Half-read is unread: a carve-out is only as sure as the rest of its clause."""
    doubted = {doubt.span.clause for doubt in drafts.account.doubts if doubt.span} - _plain_holdback_clauses(drafts)
    ending = list(
        islice((cut for cut in drafts.all_cuts() if cut.has("ends") and cut.has("reserve", "exclude")), REACH)
    )
    for clause, cuts in drafts.cuts.items():
        conditional = [*ending, *(cut for cut in cuts[:REACH] if cut.why_conditional)]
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
    if shaky := cut.shaky or cut.why_conditional or why_unsure(cut, tokens):
        account.doubt(span, f"This carve-out may not hold. {shaky}", (), replaces=stated)
    elif cut.kind is CutKind.LIKELY_GRANT:
        reason = "It is not clear whether the licensee keeps these rights without exclusivity."
        account.doubt(span, reason, _terms(cut, True, spans), replaces=stated)
    if any(map(_may_hold_back, cut.statements)):
        held = tuple(Holdback(row.cells, (ANY_TIME if cut.has("holdback") else WHOLE_WINDOW,)) for row in cut.rows)
        account.doubt(span, "These rights may be kept from everyone, and not just from the licensee.", held)
    if cut.kind is CutKind.LIKELY_EXCLUSIVITY and (barred := _not_left_free(cut)):
        held = tuple(Holdback(cells, (WHOLE_WINDOW,)) for cells in barred)
        account.doubt(span, "What the licensor is not left free to do may be a holdback.", held)
    if cut.kind is CutKind.EXCLUSIVITY and _adds_to_grant(cut.first):
        account.terms += [GrantWording(row.cells, None, None, False, spans=spans) for row in cut.rows]
    if cut.may_pass or (cut.first.has("grant", "exclusive") and cut.first.has("adds") and cut.first.condition):
        account.doubt(span, "The licensee may be able to take up these rights.", as_enlargements(cut.rows))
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
    if any(_is_year(token) and statement.before(i).is_("during") for i, token in enumerate(statement.core)):
        return True
    during = (index for index, token in enumerate(statement.core) if token.text == "during")
    if any(has(statement.core[index : index + 6], "some_period") for index in during):
        return True
    return statement.turns_on_event or any(
        token.is_("until", "quantity") and not token.is_("preposition", "limit") for token in statement.core
    )


def _not_left_free(cut: Cut) -> list[Cells]:
    """As in "Licensor may exploit by EST, but not by SVOD" and "may exploit only by EST"."""
    rest = [cells for row in cut.rows for cells in all_but(row) if cells.platform] if cut.has("only") else []
    return [*cells_of(cut.first.values.exceptions), *rest]


def _adds_to_grant(statement: Statement) -> bool:
    """As in "Licensee may also transmit in New Zealand, non-exclusively"."""
    if statement.has_all("grant", "licensee", "non_exclusive") and statement.core[0].is_("grant"):
        return True  # "... and grants to Licensee, non-exclusively, TVOD"
    return statement.has("adds") and statement.first_subject == "licensee" and not statement.has("others", "licensor")


def _is_year(token: Token) -> bool:
    return len(token.text) == 4 and token.text.isdigit() and token.text.startswith(("19", "20"))


def _takes_title_off(statement: Statement) -> bool:
    """As in "the Film is withdrawn from SVOD" and "Licensor gives up its right to", which take nothing from a grant."""
    cue = statement.find("exclude")
    if cue is None or statement.has("reserve", "exclusive", "non_exclusive", "agreement"):
        return False
    licensor_acts = statement.before(cue, "modal", "adverb").is_("licensor") and statement.has("permission")
    source = statement.after(cue, "preposition", "article")
    return licensor_acts or (statement.has("work", "exploit") and bool(statement.timings) and not source.is_("rights"))


def _restrains(token: Token, statement: Statement) -> bool:
    """A word such as "withheld" may only reserve, unless it is given a period."""
    is_timed = bool(statement.timings) and statement.has("modal") and token.text.endswith("back")
    return token.is_("restrain") and (is_timed or not token.is_("reserve", "exclude"))


def _may_hold_back(statement: Statement) -> bool:
    """As in "reserved, subject to a holdback" and "not authorised during the Term"."""
    if _takes_title_off(statement):
        return True
    if statement.has("holdback"):
        return not (statement.stance.frees or statement.has("negation", "away"))
    if statement.stance.forbids and any(_restrains(token, statement) for token in statement.core):
        return not statement.has("exclusive") and statement.subject(statement.stance.cue) != "licensee"
    bars_showing = statement.has_all("negation", "exploit") and bool(statement.timings)
    return bars_showing and not statement.has("licensee", "agreement", "exclusive", "covers")


def _as_holdback(cut: Cut) -> list[tuple[Term, ...]]:
    """What is withheld for a time may be withheld from everyone."""
    forbids = any(statement.stance.forbids and statement.first_subject != "licensee" for statement in cut.statements)
    is_possible = forbids or any(map(_takes_title_off, cut.statements))
    return [tuple(Holdback(row.cells, (ANY_TIME,)) for row in cut.rows)] if is_possible else []
