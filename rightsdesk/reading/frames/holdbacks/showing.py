"""Whether what a statement forbids is showing the title, and not assigning, advertising or disclosing."""

from itertools import pairwise

from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import has

_ACTS = ("exploit", "authorize")
_WHOM = ("others", "licensee", "licensor", "possessive")
_FILLERS = ("article", "preposition", "adverb", "aside", "joiner", "be")
_MOST_UNKNOWN_WORDS = 2
_REACH = 20


def forbids_showing(statement: Statement) -> bool:
    has_tag = statement.has
    names_its_object = has_tag("label", "work", "others") or bars_reserved_rights(statement)
    if not names_its_object and (statement.topic or not has_tag("holdback", *_ACTS)):
        return False
    if has_tag("conflicting") and not statement.outruns_window:
        return False
    if has_tag("holdback"):
        return names_its_object or not has_tag("residual")
    if not _governs_an_act(statement) and not statement.outruns_window:
        return has_tag("label") and statement.unknown_words < 2 and _is_memo_ban(statement)
    if _forbids_only_a_topic(statement) or _is_too_general(statement):
        return False
    if has_tag("restrain", "away") and names_its_object:
        return has_tag("work") or not statement.topic or _has_act(statement)
    if _has_act(statement):
        return has_tag("work", "label") or (not statement.topic and _implies_the_title(statement))
    if statement.has_all("starts", "label") and statement.continues_sentence and statement.outruns_window:
        return not statement.topic  # "... but no AVOD run may start before June"
    shuts_others_out = has_tag("others") and (has_tag("work") or statement.unknown_words < 2)
    return (has_tag("label") or shuts_others_out) and _is_memo_ban(statement)


def bars_reserved_rights(statement: Statement) -> bool:
    """As in "shall not exercise the reserved rights", which reserves nothing itself."""
    index = statement.find("reserve", "exclude")
    if index is None or not statement.stance.forbids or not statement.has(*_ACTS, "holdback"):
        return False
    is_adjective = statement.core[index].text.endswith(("ed", "held")) and not statement.before(index).is_("be")
    if statement.before(index).is_("article"):
        return is_adjective and not statement.has("licensee")
    follows_rights = statement.before(index, "adverb", "pronoun").is_("rights", "platform_noun", "territory_noun")
    return is_adjective and follows_rights and has(statement.core[statement.stance.cue : index], *_ACTS)


def _is_too_general(statement: Statement) -> bool:
    """With no label and no period, only a plain promise about the title counts: boilerplate is full of "not"."""
    if statement.has("label", "that_period") or statement.timings or statement.continues_sentence:
        return False
    is_licensors = statement.subject(statement.stance.cue) in ("licensor", "licensee", "both_parties")
    keeps_others_out = statement.has_all("work", "others", "exploit")
    return not (keeps_others_out or (is_licensors and statement.has("work", "others", "pronoun")))


def _is_memo_ban(statement: Statement) -> bool:
    """A memo's "No SVOD for 90 days" has no verb."""
    return not statement.topic and (statement.has("work", "that_period") or bool(statement.timings))


def _forbids_only_a_topic(statement: Statement) -> bool:
    """As in "shall not advertise", with no "or exhibit" after it."""
    cue = statement.stance.cue
    is_topic = statement.after(cue, "adverb", "idle", "preposition").is_("topic")
    return statement.core[cue].text == "not" and is_topic and not has(statement.core[cue:], "joiner")


def _implies_the_title(statement: Statement) -> bool:
    """As in "shall not license others" and "Licensor shall not exploit them"."""
    licensors_rights = statement.has("rights", "pronoun") and statement.has("licensor")
    is_tied = licensors_rights or statement.continues_sentence
    act = statement.find(*_ACTS) or 0
    lead = statement.leading_up_to(act, 3)
    is_a_thing = len(lead) == 3 and any(not verb.tags and word.text in ("a", "an") for verb, word in pairwise(lead))
    if is_a_thing and not statement.has("others"):
        return False  # "shall not issue a joint release"
    return statement.has("others", "quantity") or is_tied or statement.outruns_window


def _governs_an_act(statement: Statement) -> bool:
    """What is forbidden is the next verb. In "no waiver binds a party unless it consents", that isn't showing."""
    core, cue = statement.core, statement.stance.cue
    if core[cue].is_("restrain", "keep", "away", "exclude"):
        near = core[max(0, cue - _REACH) : cue + _REACH]
        points_back = statement.previous is not None and has(near, "pronoun", "those_rights") and has(near, *_ACTS)
        is_supposed = has(statement.main_clause[: cue - len(core)], "condition")
        return (has(near, "work", "label") or points_back) and not is_supposed
    end_of_aside = statement.find(",", start=cue + 2) if statement.after(cue).is_(",") else None
    if end_of_aside and not has(core[cue:end_of_aside], *_ACTS):
        cue = end_of_aside
    verb = statement.find(*_ACTS, "topic", "condition", start=cue + 1)
    if verb is None:
        return has(statement.leading_up_to(cue, 6), *_ACTS)
    return core[verb].is_(*_ACTS) and sum(not token.tags for token in core[cue:verb]) <= _MOST_UNKNOWN_WORDS


def _has_act(statement: Statement) -> bool:
    return any(token.is_(*_ACTS) and not _acts_on_topic(statement, i) for i, token in enumerate(statement.core))


def _acts_on_topic(statement: Statement, verb: int) -> bool:
    """As in "authorise anyone to advertise" and "allow the trailer to be shown"."""
    outlets = () if statement.has("work", "exploit") else ("label", "label_padding")
    if statement.after(verb, *_WHOM, *_FILLERS, *outlets).is_("topic"):
        return True
    if not statement.before(verb, "adverb", "negation").is_("be"):
        return False
    subject = statement.core[:verb]
    return has(subject, "topic") and not has(subject, "work", "label")
