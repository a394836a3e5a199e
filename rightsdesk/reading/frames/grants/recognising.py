"""Clauses mention labels all the time. Only one that grants, or says what is granted, can contradict the summary."""

from rightsdesk.reading.frames.cells import UNSTATED
from rightsdesk.reading.frames.harmless_topics import opens_the_contract
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import at, has, skip

BASIS = ("exclusive", "non_exclusive")
_QUALIFIERS = ("exclude", "reserve", "except", "condition", "permission", "only", "away", "vague", "attachment")
_NOT_BEFORE_A_SUBJECT = ("preposition", "during", "after", "before", "licensor", "licensee", "quantity")
_LONGEST_FIELD_NAME = 3


def is_grant_wording(statement: Statement) -> bool:
    if not statement.has("label", *BASIS, "window", "start_date", "end_date") or _grants_nothing(statement):
        return False
    if states_window(statement):
        return True
    if statement.topic and (not _names_rights_clearly(statement) or _grants_something_else(statement)):
        return False
    if _is_field(statement):
        return True
    if _speaks_of_other_deals(statement):
        return statement.has(*BASIS) and statement.has_all("licensee", "grant") and not statement.outruns_window
    return _states_basis(statement) if statement.has(*BASIS) else _states_scope(statement)


def goes_on_granting(statement: Statement) -> bool:
    """As in "it is valid for France, and runs from 1 May", after the grant itself."""
    is_plain = not (statement.topic or statement.has("others", "quantity", *_QUALIFIERS))
    return statement.has("label", "date") and is_plain and statement.stance.neutral


def states_window(statement: Statement) -> bool:
    """As in "the Licence Period is 1 May 2027 to 30 April 2029"."""
    has_tag, window = statement.has, statement.find("window", "start_date", "end_date")
    if window is None or has_tag("others", "work", "exclusive"):
        return False
    if has(statement.core[:window], *_NOT_BEFORE_A_SUBJECT) or has(statement.core[: window + 2], "topic"):
        return False
    runs_on = has_tag("until") and has_tag("continues", "exploit") and not has_tag("ends", "permission")
    # In "Term: 18 months from acceptance of the materials", the materials only date it.
    is_plain = not statement.topic or statement.after(window, ":", "be", "modal").is_("quantity", "starts")
    is_dated = is_plain and has_tag("date", "quantity", "event", "no_end", "blank")
    return runs_on or is_dated or has_tag("vague")


def _grants_nothing(statement: Statement) -> bool:
    is_another_deal = statement.has("existing_deal", "first_showing") and not statement.has(*BASIS)
    opening = statement.sentence[0]
    is_supposed = (opening.is_("condition") or opening.text == "should") and statement.condition is not None
    is_supposed |= statement.has("be") and statement.has(*BASIS) and statement.turns_on_event
    return (
        not statement.stance.neutral
        or opens_the_contract(statement)
        or is_another_deal
        or is_supposed
        or _is_bare_order(statement)
    )


def _is_bare_order(statement: Statement) -> bool:
    """An order such as "treat this grant as non-exclusive" is nobody's grant."""
    if statement.core[0].tags or statement.has("licensor", "licensee", "be", "modal", "label", "window"):
        return False
    return statement.unknown_words > 1


def _names_rights_clearly(statement: Statement) -> bool:
    """As in "the SVOD rights" and "the Picture, exclusively": clear enough to outweigh a mention of the fee."""
    names_platform_rights = statement.has("grant", "rights", "exploit") and statement.names_platform
    return names_platform_rights or (statement.has(*BASIS) and statement.has("work"))


def _grants_something_else(statement: Statement) -> bool:
    """As in "the exclusive right to sell advertising" and "non-exclusive rights in clips"."""
    core = statement.core
    rights = [index for index, token in enumerate(core) if token.is_("rights")]
    objects = [skip(core, index + 1, "preposition", "article", "aside", "rights", "joiner") for index in rights]
    if not objects or has(core[: objects[0]], "label"):
        return False
    # One unknown word, such as "sell", may stand before the topic.
    return all(at(core, index if at(core, index).tags else index + 1).is_("topic") for index in objects)


def _is_field(statement: Statement) -> bool:
    """As in "Media: SVOD", or a memo's bare list of labels."""
    if not statement.has("label"):
        return False
    if has(statement.core[: _LONGEST_FIELD_NAME + 1], ":"):
        return not (statement.topic or (statement.has("after", "before") and statement.has("quantity")))
    is_prose = statement.has("modal", "be", "have", "topic", "others", "quantity", "licensor", "licensee")
    return not is_prose and statement.unknown_words < 2 and bool(statement.core[0].tags)


def _speaks_of_other_deals(statement: Statement) -> bool:
    """As in "to others" and "any third party"."""
    return any(
        token.is_("others") and statement.before(index).text in ("to", "any", "a", "with")
        for index, token in enumerate(statement.core)
    )


def _states_basis(statement: Statement) -> bool:
    """As in "the rights are exclusive", but not "exclusive for a period to be agreed"."""
    if statement.has(*UNSTATED) and statement.has("some_period") and not statement.has("grant"):
        return False
    if _is_right_to_something_else(statement):
        return False
    says_little_else = statement.unknown_words < (2 if statement.has(":", "be") else 1) and not statement.topic
    return statement.has("rights", "grant", "work") or statement.names_platform or says_little_else


def _is_right_to_something_else(statement: Statement) -> bool:
    """As in "the exclusive right to choose the release date"."""
    rights = statement.find("rights")
    if rights is None or statement.has("label", "work") or statement.after(rights).text != "to":
        return False
    return not statement.after(rights + 1).tags


def _states_scope(statement: Statement) -> bool:
    """As in "Licensor grants SVOD", "Licensee may exhibit in France" and "the rights cover AVOD"."""
    has_tag = statement.has
    if not has_tag("label") or has_tag("others", "restriction"):
        return False
    gives = has_tag("grant") and has_tag("licensee", "licensor")
    describes = has_tag("grant", "rights") and has_tag("be", "covers", "only")
    describes &= not statement.has_all("licensor", "keep") or has_tag("licensee")  # "with Licensor remain all rights"
    holds = statement.has_all("permission", "exploit") or (has_tag("have") and has_tag("rights", "except"))
    if not gives and (statement.topic or not (describes or (holds and statement.first_subject == "licensee"))):
        return False
    periods = [timing.period for timing in statement.timings if timing.period]
    hangs_on_event = statement.has("quantity") and len(periods) < len(statement.timings)
    return not (hangs_on_event or any(period.ends.amount + period.begins.amount for period in periods))
