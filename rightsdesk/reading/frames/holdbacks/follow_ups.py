"""Statements that qualify an earlier holdback: its exceptions, conditions, limits and extensions."""

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs.excepted import cut_values
from rightsdesk.reading.frames.carve_outs.recognising import kind_of_cut
from rightsdesk.reading.frames.cells import UNSTATED, all_but, cells_of
from rightsdesk.reading.frames.drafts import Drafts
from rightsdesk.reading.frames.harmless import harmless_reason
from rightsdesk.reading.frames.holdbacks.placing import LEAVES_FREE
from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.frames.holdbacks.recognising import only_names_holdback, permits_part_of_the_time, promise_in
from rightsdesk.reading.sentences.statement import Statement

_STRETCHING = ("enlarge", "moves", "renewal", "some_territory", "afterwards")


def qualify_promise(statement: Statement, promises: list[Promise], drafts: Drafts) -> bool:
    """False when the statement stands by itself."""
    if not promises or not (_points_back(statement) or promises[-1].is_followed_by(statement)):
        return False
    last, account = promises[-1], drafts.account
    if _binds_licensor_too(statement, last):
        last.by_licensee = False
        account.read(statement.span, "The licensor makes the same promise.")
        return True
    echoes = statement.has("restriction", "reciprocal") or statement.core[0].text in ("neither", "nor")
    if last.by_licensee and echoes and statement.has("licensor", "both_parties") and not promise_in(statement):
        last.party_unsure = True
    if _offers_a_choice(statement):
        return _read_choice(statement, last, account)
    if _allows_something(statement):
        return _read_exception(statement, promises, account)
    if (not only_names_holdback(statement) and promise_in(statement)) or _is_harmless_aside(statement):
        return False
    if _is_licensees(statement) or not (statement.has("label") or statement.timings):
        return _read_remark(statement, last, account)
    return _read_values(statement, last, drafts)


def _points_back(statement: Statement) -> bool:
    return statement.has("restriction", "this_clause", "that_period", "reference", "holdback")


def _binds_licensor_too(statement: Statement, last: Promise) -> bool:
    """As in "nor shall Licensor" and "the same applies to Licensor"."""
    echoes = statement.has("restriction", "negation", "reciprocal")
    says_no_more = not statement.has("label", "exploit", "authorize", "topic", "quantity", "date")
    return last.by_licensee and statement.has("licensor") and echoes and says_no_more and statement.unknown_words < 2


def _offers_a_choice(statement: Statement) -> bool:
    """As in "Licensee may extend it"."""
    return statement.has("option") or (statement.has("renewal", "enlarge") and statement.has("permission", "condition"))


def _allows_something(statement: Statement) -> bool:
    """As in "it does not apply to airlines" and "Licensor may still license AVOD"."""
    if permits_part_of_the_time(statement):
        return False
    if statement.stance.frees or kind_of_cut(statement):
        return True
    return statement.has("permission") and statement.stance.neutral and statement.first_subject != "licensee"


def _is_harmless_aside(statement: Statement) -> bool:
    """As in "it need not police others", or a word on the fee that is no proviso."""
    disclaims = statement.has("excused") or statement.has_all("negation", "modal")
    changes_topic = statement.topic and not statement.opener.is_("provided")
    return bool((disclaims or changes_topic) and harmless_reason(statement))


def _is_licensees(statement: Statement) -> bool:
    return statement.has_all("grant", "licensee") or statement.first_subject == "licensee"


def _read_choice(statement: Statement, last: Promise, account: Account) -> bool:
    if not _points_back(statement) and statement.has("window", "label"):
        return False
    last.may_grow, last.shaky = True, "It may be changed at someone's choice, or on a condition."
    account.read(statement.span, "It may change the holdback.")
    return True


def _read_exception(statement: Statement, promises: list[Promise], account: Account) -> bool:
    excepts = statement.opener.is_("proviso") or statement.stance.frees or statement.has("permission")
    if not _points_back(statement) and (not excepts or statement.has("reserve", "exclude")):
        return False
    rows = cut_values(statement).rows
    if rows and statement.has("quantity", "date") and statement.has("from", "after") and not _points_back(statement):
        return False  # "Free TV may be licensed from month twelve" hints at a holdback of its own.
    if statement.outruns_window or statement.has("afterwards") or not rows:
        if statement.condition or (rows and not statement.has("afterwards", "after")):
            promises[-1].shaky = "It has an exception that holds for only part of the time, or on a condition."
        account.read(statement.span, LEAVES_FREE)
        return True
    for promise in promises:
        if statement.condition:
            promise.shaky = "It has an exception that hangs on a condition."
        else:
            promise.unless += cells_of(rows)
    account.read(statement.span, "An exception to the holdback.")
    return True


def _read_remark(statement: Statement, last: Promise, account: Account) -> bool:
    """It gives the holdback no cells and no period."""
    is_proviso = statement.opener.is_("provided") and not statement.has("rights", "exploit")
    if is_proviso or (statement.condition and _points_back(statement)):
        last.shaky = "It hangs on a condition."
        account.read(statement.span, "A condition of the holdback.")
        return True
    if not _points_back(statement) or _is_licensees(statement) or statement.has(*UNSTATED):
        return False
    if statement.has(*_STRETCHING) or statement.unknown_words > 3:
        last.may_grow = True
    account.read(statement.span, "It speaks of the holdback.")
    return True


def _read_values(statement: Statement, last: Promise, drafts: Drafts) -> bool:
    """It gives the holdback cells or a period."""
    has_label, has_length = statement.has("label"), statement.has("quantity", "date")
    is_tied = _points_back(statement) or statement.continues_sentence
    if has_label and not (is_tied or statement.has("pronoun", "covers", "field", ":") or statement.timings):
        return False
    if last.is_timed and statement.has_all("only", "label") and not statement.outruns_window:
        last.unless += all_but(statement.values.rows[0])
        drafts.account.read(statement.span, "A limit on the holdback.")
    elif not last.is_timed or not (has_label or has_length):
        last.add(statement)
    elif has_length or statement.has("covers", "restriction", "adds"):
        drafts.add_promise(_amendment(statement, last))
    elif is_tied:
        last.add(statement)
    else:
        return False
    return True


def _amendment(statement: Statement, earlier: Promise) -> Promise:
    """As in "it applies equally to SVOD" and "save that in Belgium it lasts 30 days"."""
    if statement.has("quantity", "date"):
        adds_time = statement.has("afterwards", "adds", "adverb", "continues")
        if statement.has("label"):
            earlier.unless += [row.cells for row in statement.values.rows if row.labels]
        elif not adds_time and any(part.outruns_window for part in earlier.statements):
            earlier.shaky = "Another period may take its place."
    return Promise([statement], earlier.by_licensee, amends=earlier, party_unsure=earlier.first.has("guessed"))
