"""Waivers and amendments. The desk can't know whether they took effect, so each puts something in doubt."""

from collections.abc import Sequence

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.cells import as_carve_outs, as_enlargements
from rightsdesk.reading.frames.draft import Draft
from rightsdesk.reading.frames.leftovers import doubt_widely
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import has
from rightsdesk.rights.terms import CarveOut, Cells

_POINTERS = ("reference", "holdback", "restriction", "this_clause", "exclude")
_PARTS_OF_A_GRANT = ("holdback", "exclusive", "non_exclusive", "label", "window", "end_date", "start_date")


def read_amendment(statement: Statement, earlier: Sequence[Draft], account: Account) -> bool:
    """False when the statement changes nothing that matters."""
    if _shortens_reserved_list(statement) or _edits_a_list(statement):
        rows, reason = statement.values.rows, "An amendment may have changed what is granted."
        account.doubt(statement.span, reason, as_enlargements(rows), as_carve_outs(rows))
        return True
    change = 0 if _speaks_only_of_a_clause(statement, earlier) else statement.find("change")
    if change is None or _rules_changes_out(statement, change):
        return False
    targets = earlier if statement.has(*_POINTERS) or statement.continues_sentence else ()
    if not (targets or _touches_the_grant(statement)):
        return False
    for term in targets:
        term.shaky = "It may have been waived, amended or ended."
    if targets and not statement.has("quantity", "date", "label"):
        account.read(statement.span, "It may change another term.")
    else:
        reason = "An amendment or a waiver may change this grant."
        doubt_widely(statement, account, reason)
        account.doubt(statement.span, reason, (CarveOut(Cells()),))
    return True


def _speaks_only_of_a_clause(statement: Statement, earlier: Sequence[Draft]) -> bool:
    """As in "Clause 4.1 is deleted", whatever the verb, where that clause holds a term."""
    opens_with_it = statement.core[0].is_("reference") and statement.after(0, "modal", "adverb").is_("be", "exclude")
    says_more = statement.has("label", "quantity", "date", "continues", "condition", "negation") or statement.topic
    return bool(earlier) and opens_with_it and not says_more


def _edits_a_list(statement: Statement) -> bool:
    """As in "France is added to the definition in clause 1"."""
    if not statement.has_all("label", "reference") or not statement.has("exclude", "option", "away", "member_of"):
        return False
    lists = (index for index, token in enumerate(statement.core) if token.text in ("list", "definition"))
    edits = statement.has("exclude", "option", "away") or any(token.text == "added to" for token in statement.core)
    return edits and any(statement.after(index, "preposition").is_("reference") for index in lists)


def _shortens_reserved_list(statement: Statement) -> bool:
    """As in "Airline is deleted from the Reserved Rights"."""
    cue = statement.find("exclude")
    if cue is None or statement.after(cue).text != "from" or not statement.has("label"):
        return False
    source = statement.after(cue + 1, "article")
    return source.text.startswith(("reserv", "exclu", "retained")) and not source.is_("exclusive")


def _rules_changes_out(statement: Statement, change: int) -> bool:
    """As in "no waiver is binding" and "may be amended only by consent"."""
    if statement.before(change, "have", "modal").is_("quantity"):  # "until six weeks have lapsed"
        return True
    return has(statement.core[:change], "negation") or statement.has_all("only", "consent")


def _touches_the_grant(statement: Statement) -> bool:
    if statement.topic:
        return statement.has(*_PARTS_OF_A_GRANT) and statement.has("holdback", "exclusivity")
    return statement.has("reference", *_PARTS_OF_A_GRANT)
