"""Statements that qualify an earlier carve-out: its limits, its conditions, and what it leaves in place."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs.cut import MAY_BE_UNDONE, Cut, CutKind
from rightsdesk.reading.frames.carve_outs.excepted import cut_values
from rightsdesk.reading.frames.cells import all_but, cells_of
from rightsdesk.reading.frames.drafts import Drafts
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row
from rightsdesk.reading.words.tokens import skip

_LIMIT = "A limit on the carve-out."


def limit_cut(statement: Statement, cuts: list[Cut], account: Account) -> bool:
    """As in "this exception applies to French alone", "does not reach Belgium" or "also covers FAST"."""
    if cuts and _may_take_back(statement):
        cuts[-1].shaky = "The licensee may be able to take these rights back."
        account.read(statement.span, "An option over the carve-out.")
        return True
    names_its_clause = statement.core[0].is_("reference") and statement.has_all("covers", "label")
    if not (cuts and (statement.has("that_exception") or statement.echoes or names_its_clause)):
        return False
    last, rows = cuts[-1], cut_values(statement).rows
    is_plain = statement.has("covers", "only") or statement.echoes
    if not rows or statement.condition or statement.outruns_window or not is_plain:
        last.shaky = MAY_BE_UNDONE
    elif statement.has("negation"):
        last.unless += cells_of(rows)
    elif statement.has("only") or statement.core[-1].text.startswith("and no"):  # "and nothing else"
        last.unless += all_but(rows[0])
    else:
        last.rows += rows
    account.read(statement.span, _LIMIT)
    return True


def offers_them_to_licensee(statement: Statement) -> bool:
    """As in "they may be acquired by Licensee" and "Licensee has an option over it"."""
    points_back = statement.has("pronoun", "those_rights", "that_place") and statement.has("licensee")
    if not points_back or statement.has("negation"):
        return False
    may = statement.find("permission")
    acquires = may is not None and statement.after(may, "be", "adverb", "idle").is_("have")
    is_granted = statement.core[0].text == "they" and statement.has_all("grant", "exclusive")
    return statement.has("option") or is_granted or acquires or _may_take_back(statement)


def _may_take_back(statement: Statement) -> bool:
    """As in "Licensee may call them back": whatever it may do with them, if that isn't exploiting them."""
    may = statement.find("permission")
    if may is None or statement.has("negation") or statement.subject(may) != "licensee":
        return False
    verb = skip(statement.core, may + 1, "adverb", "idle", ",", "continues", "preposition")
    is_object = statement.after(verb).is_("pronoun", "those_rights")
    return is_object and not statement.core[verb].is_("exploit", "authorize", "topic", "label_padding")


def qualify_cut(statement: Statement, cuts: list[Cut], drafts: Drafts) -> bool:
    """False when the statement stands by itself."""
    if not cuts or (statement.stance.forbids and statement.timings):
        return False
    last = cuts[-1]
    if _is_condition(statement):
        last.shaky = "It hangs on a condition."
        drafts.account.read(statement.span, "A condition of the carve-out.")
    elif _narrows(statement):
        last.unless += all_but(statement.values.rows[0])
        drafts.account.read(statement.span, _LIMIT)
    elif _read_what_is_left(statement, last, drafts):
        drafts.account.read(statement.span, "It says what the carve-out leaves in place.")
    else:
        return False
    return True


def _speaks_of_rights_held(statement: Statement) -> bool:
    if statement.has("grant", "rights", "covers", "exclusive", "non_exclusive"):
        return True
    return statement.has("permission", "have", "exploit") and statement.first_subject == "licensee"


def _is_condition(statement: Statement) -> bool:
    """As in "if the fee is late", "Licensee has them from June" and "provided that notice is given"."""
    needs_consent = statement.has("consent") or any(token.text in ("agreed", "agrees") for token in statement.core)
    if statement.condition or (needs_consent and statement.opener.is_("provided")):
        return True
    if _speaks_of_rights_held(statement) and not statement.topic:
        return statement.outruns_window
    return statement.opener.is_("provided") and not statement.has("label")


def _narrows(statement: Statement) -> bool:
    """As in "but only in French"."""
    is_limit = statement.has_all("only", "label") and not statement.has("licensee", "exclusive")
    return is_limit and statement.opener.is_("proviso")


def _read_what_is_left(statement: Statement, last: Cut, drafts: Drafts) -> bool:
    changes_topic = statement.topic and not statement.has("label")
    if changes_topic or not statement.stance.neutral or not _speaks_of_rights_held(statement):
        return False
    rows = cut_values(statement).rows
    if rows and not last.has_same_cells(rows):
        return _read_other_cells(statement, rows, last, drafts)
    if statement.has("residual"):
        return True
    if statement.has("exclusive"):
        if rows:
            last.shaky = "The clause also calls these rights exclusive."
    elif rows or statement.has("non_exclusive", "continues", "shared") or statement.has_all("pronoun", "permission"):
        last.kind = CutKind.EXCLUSIVITY  # "Licensee may still show it there."
    return True


def _read_other_cells(statement: Statement, rows: list[Row], last: Cut, drafts: Drafts) -> bool:
    """As in "save that Licensee keeps Belgium". A fresh "Licensor grants" is left to the grant's frame."""
    is_proviso = statement.opener.is_("proviso", "except")
    if is_proviso and not statement.has("residual") and (not last.kind.exclusivity_only or statement.has("exclusive")):
        last.unless += cells_of(rows)
    if statement.has("non_exclusive") and not statement.has("exclusive"):
        drafts.add_cut(Cut([statement], CutKind.EXCLUSIVITY, rows))
        return True
    return is_proviso or not statement.has_all("grant", "licensor")
