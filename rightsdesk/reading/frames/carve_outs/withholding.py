"""The three ways to keep rights back: to exclude them, to deny that they are granted, and to reserve them."""

from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import Tokens, at, before, has, skip

_FUTURE = ("shall", "will", "must", "may", "to", "undertakes", "covenants")
_HELPERS = ("modal", "be", "adverb", "have", "article")
_THE_GRANT = ("rights", "grant", "agreement", "exclusive", "reference", "this_clause", "licensor", "licensee")
_ITS_PARTS = ("label", "label_padding", "pronoun", "nothing")


def excludes(statement: Statement) -> bool:
    """It leaves something out now: not "may withdraw", "is not excluded" or "Licensee shall remove"."""
    index = statement.find("exclude")
    if index is None:
        return False
    lead = statement.core[:index]
    helpers = lead[skip(lead, index - 1, *_HELPERS, "negation", "permission", step=-1) + 1 :]
    if has(helpers, "negation", "permission") or statement.before(index, "modal", "be", "adverb").is_("others"):
        return False
    if has(helpers, "be"):
        return True
    is_active = statement.core[index].text.endswith(("s", "e")) and has(lead, "article", "possessive")
    if is_active and not _is_grant_or_label(lead):
        return False
    return not (has(helpers, "modal") and statement.subject(index) == "licensee")


def _is_grant_or_label(subject: Tokens) -> bool:
    """The subject of "does not include" must be the grant itself, or what is left out of it."""
    is_known = has(subject, *_THE_GRANT, *_ITS_PARTS) or all(token.tags for token in subject)
    return is_known and not has(subject[-3:], "duty")


def denies(statement: Statement) -> bool:
    """As in "is not granted", "does not extend to" and "takes no rights", as against a promise not to license."""
    core, index = statement.core, statement.find("negation")
    if index is None or statement.stance.frees or core[index].is_("others"):
        return False
    if statement.has("exclusivity") and not has(_before_relative(core), "others", "quantity", "window"):
        return True
    if core[index].is_("nothing") and statement.before(index).is_("have"):
        return statement.subject(index) != "licensor"
    verb_at = skip(core, index + 1, *_HELPERS, "idle", ",", "means")
    verb = at(core, verb_at)
    if verb.is_("exclude", "reserve") and not verb.is_("have"):
        return False
    if verb.is_("covers"):
        return not has(core[:index], "holdback", "restriction") and _is_grant_or_label(core[:index])
    if not statement.has("rights", "grant", "covers", "permission", "authorize", "label"):
        return False
    lacks = _licensee_holds_none if statement.subject(index) == "licensee" else _none_is_granted
    return lacks(statement, index, verb_at) and not statement.outruns_window


def _before_relative(core: Tokens) -> Tokens:
    """Without the ", where Licensee exploits it alongside others" that explains a territory."""
    for index, token in enumerate(core):
        if token.text == "where" and before(core, index, ",").is_("label"):
            return core[:index]
    return core


def _licensee_holds_none(statement: Statement, negation: int, verb: int) -> bool:
    """As in "Licensee has no AVOD rights"."""
    core = statement.core
    if statement.after(negation).text == "to":  # "has chosen not to offer"
        return False
    holds = has(core[max(0, negation - 2) : verb], "have", "be") or statement.before(negation).is_("grant")
    return holds and has(core[negation + 1 : negation + 8], "rights", "grant", "permission", "authorize", "label")


def _none_is_granted(statement: Statement, negation: int, verb: int) -> bool:
    """As in "no AVOD rights are granted" and "nothing in this Agreement grants"."""
    core, has_tag = statement.core, statement.has
    if not has_tag("grant", "rights", "covers") or (has_tag("holdback", "restrain") and not has_tag("reserve")):
        return False
    if at(core, verb).is_("exploit") and statement.subject(negation) == "licensor":
        return False
    is_promise = _is_promised(statement, negation, verb)
    rights_are_subject = not statement.subject(negation) and has(core[:negation], "rights")
    is_passive = rights_are_subject and at(core, verb).is_("authorize", "grant", "permission")
    if is_passive or _is_to_licensee(statement, negation):
        is_for_the_term = bool(statement.timings) and not has_tag("licensee", "agreement")
        return not (is_promise and (has_tag("others") or is_for_the_term))
    if has_tag("others"):
        return False
    this_licence = has_tag("agreement") or any(token.text in ("hereunder", "hereby", "herein") for token in core)
    is_warranty = statement.before(negation).is_("have")
    return not (is_promise or is_warranty) or (this_licence and core[negation].is_("nothing"))


def _is_promised(statement: Statement, negation: int, verb: int) -> bool:
    """As in "shall not grant" and "no licence will be granted"."""
    core = statement.core
    start = 0 if statement.subject(negation) == "licensor" else max(0, negation - 2)
    # The verb comes late in "at no time during the Term shall Licensor".
    end = max(verb, statement.find("modal", start=negation) or 0) if negation == 0 else verb
    is_future = any(token.text in _FUTURE for token in core[start : end + 1])
    return is_future or (core[negation].text == "no" and has(core[negation:], "modal"))


def _is_to_licensee(statement: Statement, negation: int) -> bool:
    """As in "not granted to Licensee", but not "to anyone except Licensee" or "during Licensee's window"."""
    return any(
        token.is_("licensee")
        and not has(statement.leading_up_to(index, 2), "except", "before", "condition", "until", "after")
        and not statement.after(index).is_("possessive")
        for index, token in enumerate(statement.core[negation:], negation)
    )


def reserves(statement: Statement) -> bool:
    """As in "Licensor retains AVOD" and "AVOD remains with Licensor"."""
    index = statement.find("reserve")
    if index is None or has(statement.leading_up_to(index, 2), "negation") or statement.before(index).text == "may":
        return False
    if not _is_for_licensor(statement, index):
        return False
    verb = statement.core[index]
    right_to = statement.after(index, "adverb", ",", "idle", "during", "article", "window")
    if verb.is_("permission") and not right_to.is_("exploit", "authorize", "option"):
        return False  # "Reserves the right to audit"
    return not verb.is_("restrain", "keep") or _withholds_from_grant(statement, index)


def _is_for_licensor(statement: Statement, index: int) -> bool:
    verb, subject = statement.core[index], statement.subject(index)
    beneficiary = statement.after(index, "adverb", "exclusive", "preposition", "article")
    if beneficiary.is_("licensee") and not statement.after(index).is_("from"):
        return False
    if any(
        token.text == "for" and statement.after(i, "article").is_("licensee") for i, token in enumerate(statement.core)
    ):
        return False
    if beneficiary.is_("licensor") or subject == "licensor":
        return True
    is_for_someone_else = verb.text.endswith((" to", " with", " in")) and not verb.is_("permission")
    return subject != "licensee" and not is_for_someone_else


def _withholds_from_grant(statement: Statement, index: int) -> bool:
    """Tells "withholds AVOD from this licence" from "withholds the Title from others for a year"."""
    rest = statement.core[index + 1 :]
    sources = (rest[i : i + 3] for i, token in enumerate(rest) if token.text == "from")
    if any(has(source, "rights", "agreement", "licensee") and not has(source, "starts", "ends") for source in sources):
        return True
    keeps_off = statement.has("others", "away", "work", "that_period") and not statement.has("rights", "permission")
    return not (keeps_off or statement.timings or statement.has("some_period"))
