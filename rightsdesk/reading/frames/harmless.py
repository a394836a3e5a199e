"""Harmless needs a reason. `_REASONS`, at the foot of this file, lists them in the order that they are tried."""

from collections.abc import Callable

from rightsdesk.reading.frames.harmless_topics import (
    is_only_about_its_topic,
    obliges_or_permits_licensee,
    opens_the_contract,
    takes_from_grant,
)
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import has
from rightsdesk.rights.periods import END

RESTATES_GRANT = "It restates the grant."
BINDS_LICENSEE = "It binds only the licensee."
RIGHTS_REVERT = "It says only that the rights come back when the licence ends."
_NOT_HARMLESS = ""

_SHOWING = ("label", "work", "exploit", "exclusive", "non_exclusive", "holdback")
_MORE_THAN_A_DUTY = ("others", "exclusive", "holdback", "first_showing", "enlarge", "renewal", "option")
_RIGHTS = ("authorize", "grant", "rights", "exclusivity", "holdback", "restrain", "window", "quantity", "date")
_SCOPE = ("exclude", "reserve", "covers", "means", "away", "territory_noun", "language_noun", "group", "summary")
_OPEN_ENDED = ("long as", "while", "whilst", "unless")
_DEADLINES = ("within", "no later than", "not later than")


def harmless_reason(statement: Statement) -> str:
    """Empty when there is none."""
    reason = next((reason for reason, applies in _REASONS if applies(statement)), _NOT_HARMLESS)
    return reason.format(topic=statement.topic)


def _may_outlast_its_dates(statement: Statement) -> bool:
    """As in "the Term shall not expire while a dispute is pending"."""
    if not statement.has("window"):
        return False
    subject = statement.core[: statement.find("modal", "be", "continues", "ends")]
    if not has(subject[:3], "window") or has(subject, "during", "preposition", "licensor", "licensee"):
        return False
    goes_on = statement.has("continues") or statement.has_all("negation", "ends")
    return goes_on and any(token.text.endswith(_OPEN_ENDED) for token in statement.tokens)


def _names_what_a_label_covers(statement: Statement) -> bool:
    """As in "SVOD comprises AVOD too, even where no fee is charged"."""
    verb = statement.find("means", "covers")
    if verb is None or not statement.before(verb, "modal", "adverb", "label_padding").is_("label"):
        return False
    return has(statement.core[verb:], "label")


def _binds_only_licensee(statement: Statement) -> bool:
    """As in "Licensee shall not cut the Picture"."""
    if statement.has(*_MORE_THAN_A_DUTY) or statement.has_all("except", "have"):
        return False
    return obliges_or_permits_licensee(statement) and not _lets_it_run_on(statement)


def _lets_it_run_on(statement: Statement) -> bool:
    """As in "Licensee may go on exhibiting for 30 days after the Term"."""
    may_show = statement.has("permission", "rights") and statement.has("exploit") and not statement.has("negation")
    return may_show and any(period.begins == END for period in statement.periods)


def _has_a_holdbacks_parts(statement: Statement) -> bool:
    """Others, the title or a platform, and a length of time. No lesser reason outweighs all three."""
    names_showing = statement.has("work") or statement.names_platform
    return statement.has("others") and statement.has("quantity", "date") and names_showing and statement.outruns_window


def _allows_only_talks(statement: Statement) -> bool:
    """As in "Licensor may negotiate with others"."""
    return statement.has_all("prepare", "permission") and not (statement.has("exclusive") or statement.outruns_window)


def _only_excuses(statement: Statement) -> bool:
    """As in "Licensee is not obliged to exhibit"."""
    return statement.has("excused") and not statement.has("restrain", "holdback", "exclusive", "exclude")


def _denies_any_holdback(statement: Statement) -> bool:
    is_qualified = statement.has("label", "quantity", "date", "except", "condition")
    return statement.has("holdback", "restriction") and statement.stance.frees and not is_qualified


def _points_to_restrictions(statement: Statement) -> bool:
    """As in "the restrictions in Schedule 2 apply"."""
    return statement.has_all("restriction", "attachment")


def _restates_grant(statement: Statement) -> bool:
    """As in "no conflicting licence" and "all rights not granted are reserved"."""
    is_rest = statement.has("residual") and (
        statement.has("reserve", "exclude", "grant", "rights") or not statement.names_platform
    )
    gives_the_rest = statement.has_all("grant", "licensee", "exclusive") and statement.stance.neutral
    bars_a_platform = statement.names_platform and statement.has("condition")
    is_restated = (is_rest and not gives_the_rest) or (statement.has("conflicting") and not bars_a_platform)
    return is_restated and not statement.outruns_window


def _says_clauses_survive(statement: Statement) -> bool:
    names_clause = statement.has("reference", "this_clause")
    return statement.has("continues") and names_clause and not statement.has("to_rights", *_SHOWING)


def _forbids_for_a_time(statement: Statement) -> bool:
    """As in "Licensor shall stand still for 90 days after the Term", whatever the verb."""
    if not (statement.has("quantity", "date") and statement.stance.forbids and statement.outruns_window):
        return False
    is_deadline = not statement.has("negation", "work") and _has_deadline(statement)
    return statement.first_subject != "licensee" and not is_deadline


def _says_rights_revert(statement: Statement) -> bool:
    return statement.has_all("rights", "reverts") and not statement.has("quantity", "date", "label", "negation")


def _owes_licensee_after_window(statement: Statement) -> bool:
    """As in "after the Term, Licensor shall come to Licensee first"."""
    return (
        statement.has("licensee")
        and statement.first_subject == "licensor"
        and any(timing.widest and timing.widest.begins == END for timing in statement.timings)
    )


def _only_sets_deadline(statement: Statement) -> bool:
    if statement.has("negation", "others", "exclusive", "holdback", "permission"):
        return False
    return (statement.stance.neutral or not statement.has("work", "label")) and _has_deadline(statement)


def _has_deadline(statement: Statement) -> bool:
    """As in "within 30 days", unless that is when someone other than the licensee may show the title."""
    core = statement.core
    is_due = any(token.text in _DEADLINES and has(core[i : i + 4], "quantity") for i, token in enumerate(core))
    shows = statement.has("label") and statement.has("exploit", "authorize")
    return is_due and (not shows or statement.first_subject == "licensee")


def _mentions_in_passing(statement: Statement) -> bool:
    """A sentence of words that aren't about rights, with a country or an "exclusive" in it."""
    has_tag = statement.has
    if not has_tag("label", "exclusive") or has_tag(*_RIGHTS, *_SCOPE, "attachment", "vague", "to_rights"):
        return False
    if statement.core[0].text == "it" and has_tag("exclusive") and statement.previous:
        return False
    about_work = has_tag("work") and (not statement.stance.neutral or has_tag("exclusive", "exploit", "others"))
    shown = has_tag("label") and (has_tag("others") or statement.has_all("exploit", "licensor"))
    fewest_other_words = 3 if has_tag("label", "licensee", "afterwards", "continues") else 1
    return not (statement.names_platform or about_work or shown) and statement.unknown_words >= fewest_other_words


def _is_silent_on_rights(statement: Statement) -> bool:
    has_tag = statement.has
    if has_tag("label", "exclusive", "holdback", "first_showing"):
        return False
    if has_tag("change") and any(token.text == "dates" for token in statement.core):
        return False
    others_act = has_tag("others") and has_tag("exploit", "rights", "window")
    work_is_barred = has_tag("work") and has_tag("others", "negation", "restrain", "away", "first")
    dates_something = has_tag("work") or (
        has_tag("quantity", "date", "blank") and has_tag("window", "start_date", "end_date", "ends", "starts", "others")
    )
    return not (others_act or work_is_barred or (dates_something and statement.outruns_window))


_REASONS: tuple[tuple[str, Callable[[Statement], bool]], ...] = (
    (_NOT_HARMLESS, lambda statement: statement.is_foreign or (statement.is_question and statement.has("label"))),
    (_NOT_HARMLESS, _names_what_a_label_covers),
    (_NOT_HARMLESS, takes_from_grant),
    (_NOT_HARMLESS, _may_outlast_its_dates),
    ("It names the parties and the date.", opens_the_contract),
    ("It is about {topic}.", is_only_about_its_topic),
    (BINDS_LICENSEE, _binds_only_licensee),
    (_NOT_HARMLESS, _has_a_holdbacks_parts),
    ("It allows only talks and signing, not exploitation.", _allows_only_talks),
    ("It only excuses a party from a duty.", _only_excuses),
    ("It says that there is no holdback.", _denies_any_holdback),
    (_NOT_HARMLESS, _points_to_restrictions),
    (RESTATES_GRANT, _restates_grant),
    ("It is about courts and the contract itself.", _says_clauses_survive),
    (_NOT_HARMLESS, _forbids_for_a_time),
    (RIGHTS_REVERT, _says_rights_revert),
    (_NOT_HARMLESS, _owes_licensee_after_window),
    ("It sets a deadline for doing something.", _only_sets_deadline),
    ("It is not about rights, and uses one of their words only in passing.", _mentions_in_passing),
    ("It says nothing about who may show the title, where or when.", _is_silent_on_rights),
)
