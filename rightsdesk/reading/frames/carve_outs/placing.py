"""Files a statement that takes something away as a new carve-out, or as more of an earlier one."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs.cut import Cut, CutKind
from rightsdesk.reading.frames.carve_outs.excepted import cut_values
from rightsdesk.reading.frames.carve_outs.recognising import kind_of_cut
from rightsdesk.reading.frames.cells import UNSTATED, cells_of
from rightsdesk.reading.frames.drafts import Drafts
from rightsdesk.reading.frames.grants.recognising import BASIS, is_grant_wording
from rightsdesk.reading.frames.harmless import RESTATES_GRANT, RIGHTS_REVERT
from rightsdesk.reading.frames.harmless_topics import is_only_about_its_topic
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Values
from rightsdesk.reading.words.tokens import has
from rightsdesk.rights.periods import END, NO_END, START, Period
from rightsdesk.rights.terms import CarveOut, Cells, Enlargement, Holdback


def place_cut(statement: Statement, earlier: list[Cut], drafts: Drafts) -> bool:
    """False when the statement takes nothing out of the grant."""
    kind = kind_of_cut(statement)
    if not kind:
        return False
    values = cut_values(statement)
    if values.exceptions and _grants_then_excepts(statement):
        values = Values(values.exceptions, [], [])
    follows_a_cut = any(cut.is_followed_by(statement) for cut in earlier)
    may_borrow = not earlier or (not follows_a_cut and statement.continues_sentence and statement.has("pronoun"))
    if not values.rows and may_borrow and (source := _take_source_of_cells(statement, kind, drafts)):
        values = cut_values(source)
    same = next((cut for cut in reversed(earlier) if not values.rows or cut.has_same_cells(values.rows)), None)
    if same and not (statement.has("residual") or statement.topic):
        same.statements.append(statement)
        same.kind = max(same.kind, kind)
    elif _applies_only_later(statement):
        _read_implied_holdback(statement, drafts.account)
    elif values.rows:
        drafts.add_cut(_new_cut(statement, kind, values, earlier))
    else:
        return _place_without_cells(statement, kind, drafts)
    return True


def _grants_then_excepts(statement: Statement) -> bool:
    """In "we grant you all media in France apart from AVOD, which we keep", only AVOD is kept."""
    index = statement.find("except") or 0
    lead = statement.core[:index]
    return has(lead, "grant", "have") and not has(lead, "negation", "exclude", "reserve", "non_exclusive", "permission")


def _take_source_of_cells(statement: Statement, kind: CutKind, drafts: Drafts) -> Statement | None:
    """In "As for AVOD, it is not granted", the statement before names the cells."""
    before = statement.previous
    refers = statement.continues_sentence or statement.has("pronoun") or kind is CutKind.EXCLUSIVITY
    if not (before and refers and before.has("label")) or statement.topic or statement.has("residual"):
        return None
    if drafts.is_last_unplaced(before):
        return drafts.unplaced.pop()
    return before if not before.has(*BASIS) and before.stance.neutral else None


def _new_cut(statement: Statement, kind: CutKind, values: Values, earlier: list[Cut]) -> Cut:
    # "AVOD is excluded, save that in France it is non-exclusive."
    gives_some_back = kind is CutKind.EXCLUSIVITY and statement.opener.is_("proviso", "except")
    if gives_some_back and earlier and earlier[-1].kind is CutKind.GRANT:
        earlier[-1].unless += cells_of(values.rows)
    shaky = "It has an exception that was not understood." if values.unread_exception else ""
    return Cut([statement], kind, values.rows, unless=cells_of(values.exceptions), shaky=shaky)


def _place_without_cells(statement: Statement, kind: CutKind, drafts: Drafts) -> bool:
    if statement.has("non_exclusive") and is_grant_wording(statement):
        return False
    if is_only_about_its_topic(statement):
        drafts.account.harmless(statement.span, f"It is about {statement.topic}.")
    elif statement.has_all("label", "except") and statement.values.exceptions:
        # "Granted saving Luxembourg, where Licensee has no rights": what follows "except" is the carve-out.
        drafts.add_cut(Cut([statement], kind, statement.values.exceptions))
    elif _takes_something_unnamed(statement):
        reason = "This takes something out of the grant, and the desk could not tell what."
        # Words that we can't place may just as well say "not non-exclusive, but exclusive".
        more = (
            [(Enlargement(exclusive=True),)] if statement.has("exclusive") and not statement.has("exclusivity") else []
        )
        drafts.account.doubt(statement.span, reason, (CarveOut(Cells(), kind.exclusivity_only),), *more)
    elif statement.has("quantity", "date"):
        return False
    else:
        drafts.account.harmless(statement.span, RESTATES_GRANT)
    return True


def _takes_something_unnamed(statement: Statement) -> bool:
    """As in "the rights in Schedule 2 are reserved", but not "all other rights are reserved"."""
    if statement.has("residual", "label") or not statement.has(
        "work", "rights", "those_rights", "exclusive", *UNSTATED
    ):
        return False
    return statement.has("exclusive") or statement.first_subject != "licensee"


def _applies_only_later(statement: Statement) -> bool:
    """As in "after the Term" and "may from the second year"."""
    has_tag, periods = statement.has, statement.periods
    if not periods:
        return False
    permits_later = statement.has_all("permission", "quantity") and has_tag("from", "after", "afterwards")
    if permits_later and not has_tag("first", "until") and statement.outruns_window:
        return True
    return all(period.begins.anchor == "end" for period in periods)


def _read_implied_holdback(statement: Statement, account: Account) -> None:
    """To say "Licensor may license others from 90 days after the Term" hints that it mayn't before."""
    ends = [period.begins if period.ends == NO_END else period.ends for period in statement.periods]
    if statement.has("quantity") and all(point == END for point in ends):
        ends = [NO_END]
    if all(point == END for point in ends):
        account.harmless(statement.span, RIGHTS_REVERT)
        return
    periods = tuple(Period(START, point) for point in ends)
    held = tuple(Holdback(row.cells, periods) for row in statement.values.rows)
    account.doubt(statement.span, "This allows others in only after a time, which may be a holdback.", held)
