"""Money or a notice may be what a statement is about, or only a detail, a trigger or a lever in it."""

from rightsdesk.reading.sentences.statement import Statement, has_platform
from rightsdesk.reading.words.tokens import Tokens, find, has
from rightsdesk.rights.scope import Axis


def is_only_about_its_topic(statement: Statement) -> bool:
    if not statement.topic or _stakes_exclusivity(statement) or _times_the_window(statement):
        return False
    if statement.has("label", "work"):
        opening = statement.main_clause[: find(statement.main_clause, "topic")]
        if _opens_with_rights(statement, opening):
            return obliges_or_permits_licensee(statement)
        if has(opening, "work") and has(opening, "others"):
            return statement.first_subject == "licensee"
    return not (_times_other_deals(statement) or _starves_rivals(statement) or _bars_a_platform(statement))


def opens_the_contract(statement: Statement) -> bool:
    """As in "Television Licence. This Agreement is made on 1 May between"."""
    index = statement.find("agreement")
    if index is None or statement.has("exclusive", "non_exclusive", "others", "holdback"):
        return False
    return statement.after(index, "be").text in ("made", "entered into", "dated")


def takes_from_grant(statement: Statement) -> bool:
    """As in "Latvia and Lithuania, both being omitted from the grant"."""
    exclude = statement.find("exclude")
    if exclude is None or not has(statement.tokens, "label"):
        return False
    return has(statement.core[exclude + 1 : exclude + 5], "rights", "grant")


def obliges_or_permits_licensee(statement: Statement) -> bool:
    """Tells "Licensee shall report" from "Licensee shall enjoy" and "Licensee accepts that"."""
    has_tag = statement.has
    only_accepts = has_tag("label") and not has_tag("modal", "permission", "have")
    involves_licensor = has_tag("licensor") and has_tag("label", "quantity")
    only_triggers = statement.condition is not None and not has(statement.main_clause, "licensee", "pronoun")
    return (
        not (only_accepts or involves_licensor or only_triggers)
        and statement.first_subject == "licensee"
        and not _gains(statement)
    )


def _gains(statement: Statement) -> bool:
    """As in "Licensee shall have SVOD too"."""
    if statement.has_all("permission", "label") and statement.has("have", "shared", "covers"):
        return True
    verb = statement.after(statement.find("licensee") or 0, "modal", "adverb", "idle")
    receives = verb.is_("have", "be") and not verb.is_("keep") and not statement.has("permission", "negation")
    return receives and (statement.has("label") or statement.outruns_window)


def _stakes_exclusivity(statement: Statement) -> bool:
    """As in "exclusivity ends if the fee is late" and "the rights are exclusive once paid for"."""
    is_at_stake = statement.has("exclusivity", "holdback") and not statement.has_all("holdback", "topic: money")
    if is_at_stake and (statement.condition or statement.has("label", "window", "work")):
        return True
    exclusive = statement.find("exclusive")
    if exclusive is None:
        return False
    following = statement.after(exclusive)
    if following.is_("rights") and statement.has_all("label", "covers"):
        return True  # "a French version, to which its exclusive rights apply"
    if statement.before(exclusive, "be", "modal", "adverb").text == "it" and following.text != "of":
        return True
    return has(statement.leading_up_to(exclusive, 3), "rights", "work", "window")


def _times_the_window(statement: Statement) -> bool:
    """As in "the Term rolls on for a year unless notice is given", whatever the verb."""
    if not statement.has("window", "period_noun", "agreement"):
        return False
    opening = statement.main_clause[: find(statement.main_clause, "topic")]
    subject = opening[: find(opening, "preposition", "during", "after", "modal", "be")]
    return (
        has(subject[:3], "window", "period_noun", "agreement")
        and has(opening, "quantity", "continues", "ends", "moves")
        and not has(subject, "licensor", "licensee")
    )


def _opens_with_rights(statement: Statement, opening: Tokens) -> bool:
    """As in "SVOD is added on payment of the fee"."""
    if not (has(opening, "modal", "be") and has(opening, "label")):
        return False
    return statement.names_platform or has(opening, "work", "rights", "covers", "exclude", "restrain", "territory_noun")


def _times_other_deals(statement: Statement) -> bool:
    """As in "on notice, Licensor may offer the Title to others for SVOD after 90 days"."""
    is_timed = statement.has("quantity", "date")
    names_deal = statement.has_all("others", "work", "label") or (statement.has("consent") and statement.names_platform)
    return names_deal and is_timed and statement.first_subject != "licensee"


def _bars_a_platform(statement: Statement) -> bool:
    """As in "any version that Licensor commissions is withheld from Free TV for a year"."""
    if statement.has_all("conflicting", "condition", "exploit") and statement.names_platform:
        return statement.first_subject != "licensee"  # "is in breach if it allows Free TV"
    bar = statement.find("restrain", "away")
    if bar is None or not statement.outruns_window or statement.first_subject == "licensee":
        return False
    return statement.after(bar, "preposition", "pronoun", "article", "licensor").names(Axis.PLATFORM)


def _starves_rivals(statement: Statement) -> bool:
    """As in "Licensor shall supply no master to any rival SVOD service"."""
    if statement.topic not in ("materials", "money"):
        return False
    if not (has(statement.tokens, "others") or (has(statement.tokens, "work") and statement.has("quantity", "date"))):
        return False
    shown = has_platform(statement.tokens) or statement.has_all("exploit", "work")
    return shown and statement.stance.forbids and statement.first_subject != "licensee"
