"""Whether a statement takes cells out of the grant, or only out of its exclusivity."""

from rightsdesk.reading.frames.carve_outs.cut import CutKind
from rightsdesk.reading.frames.carve_outs.withholding import denies, excludes, reserves
from rightsdesk.reading.frames.holdbacks.recognising import permits_part_of_the_time
from rightsdesk.reading.frames.holdbacks.showing import bars_reserved_rights
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import Token, at, find_all, has, skip

_CUES = ("exclude", "negation", "reserve", "permission", "non_exclusive")
_NOUNS = ("label", "rights", "exclusivity", "agreement")


def kind_of_cut(statement: Statement) -> CutKind | None:
    """None when the statement takes nothing out of the grant."""
    if not statement.has(*_CUES, "excused", "exclusivity", "shared"):
        return None
    if _is_about_something_else(statement) or permits_part_of_the_time(statement) or bars_reserved_rights(statement):
        return None
    nobody_may = statement.core[statement.stance.cue].is_("others") and statement.has("exploit")
    if statement.stance.forbids and statement.has("others") and (statement.outruns_window or nobody_may):
        return None  # To keep others out for a time is a holdback, whatever else the sentence mentions.
    denied, reserved, frees = excludes(statement) or denies(statement), reserves(statement), _frees_others(statement)
    if not (denied or reserved or frees):
        return CutKind.EXCLUSIVITY if _shares(statement) else None
    if statement.has("non_exclusive", "shared") and not _denies_even_shared(statement):
        return CutKind.EXCLUSIVITY
    if _speaks_of_licensees_exclusivity(statement, reserved):
        is_clear = frees or statement.has("exclusivity") or not statement.has("rights")
        return CutKind.EXCLUSIVITY if is_clear else CutKind.LIKELY_GRANT
    if denied:
        return CutKind.GRANT
    if reserved:
        # "Licensor reserves the right to license others" may leave the licensee its own.
        only_lets_others_in = statement.has_all("permission", "others") and not statement.has("exclusive")
        return CutKind.LIKELY_GRANT if only_lets_others_in else CutKind.GRANT
    return CutKind.GRANT if statement.core[0].is_("only") else CutKind.LIKELY_EXCLUSIVITY


def first_noun(statement: Statement) -> Token:
    main = statement.main_clause
    return at(main, skip(main, 0, "article", "adverb", "idle", "negation", "aside", ","))


def _speaks_of_licensees_exclusivity(statement: Statement, reserved: bool) -> bool:
    """In "reserved exclusively to Licensor", the exclusivity is the licensor's."""
    index = statement.find("exclusive")
    if index is None:
        return False
    return statement.core[index].is_("exclusivity") or not (reserved or has(statement.core[:index], "except"))


def _is_about_something_else(statement: Statement) -> bool:
    """Neither "the fee excludes Luxembourg" nor "AVOD is left out of the royalty" takes any rights away."""
    if statement.has("excused"):
        return not (statement.has("restrain", "holdback") and statement.has("others"))
    cue = statement.find(*_CUES) if statement.topic else None
    if cue is None:
        return False
    return first_noun(statement).is_("topic") or _follows_topic(statement, cue) or _leads_to_topic(statement, cue)


def _follows_topic(statement: Statement, cue: int) -> bool:
    commas = find_all(statement.core[:cue], ",")
    if len(commas) > 1 and statement.after(commas[0]).text == "which" and commas[-1] >= cue - 3:
        cue = commas[0]  # "Hotel rights, which Licensor needs for its partners, are excluded"
    for index in reversed(range(cue)):
        token = statement.core[index]
        if token.is_("topic"):
            return True
        if token.is_("licensor", "licensee") and _opens_relative(statement, index):
            continue  # "the account that Licensor keeps in France"
        if token.is_(*_NOUNS) or (token.is_("licensor", "licensee") and not statement.after(index).is_("possessive")):
            return False
    return False


def _opens_relative(statement: Statement, party: int) -> bool:
    """Straight after a topic, so not as in "acknowledges that Licensor"."""
    lead = [token for token in statement.leading_up_to(party, 3) if token.text != "the"][-2:]
    return len(lead) == 2 and lead[0].is_("topic") and lead[1].text in ("that", "which")


def _leads_to_topic(statement: Statement, cue: int) -> bool:
    noun = statement.find("topic", *_NOUNS, "work", "licensor", start=cue + 1)
    if noun is None:
        return False
    token = statement.core[noun]
    return (statement.after(noun, "preposition", "article") if token.is_("rights") else token).is_("topic")


def _denies_even_shared(statement: Statement) -> bool:
    """As in "no rights, exclusive or non-exclusive" and "not even non-exclusively"."""
    says_even = any(token.text == "even" for token in statement.core)
    for index, token in enumerate(statement.core):
        if token.is_("non_exclusive"):
            lead = statement.leading_up_to(index, 4)
            lists_both = statement.before(index).is_("joiner") and has(lead, "exclusive")
            if lists_both or (says_even and has(lead, "negation")):
                return True
    return False


def _frees_others(statement: Statement) -> bool:
    """As in "Licensor may license AVOD" and "nothing stops others from showing it"."""
    if not statement.has("exploit", "authorize") or (statement.topic and not _names_title_or_deal(statement)):
        return False
    may = statement.find("permission")
    if statement.stance.frees:
        is_others = statement.has("others", "licensor")
    else:
        is_others = may is not None and not statement.stance.forbids and _permits_others(statement, may)
    if not is_others:
        return False
    if may is not None and _may_withdraw(statement, may):
        return False
    return not statement.after(may or 0, "adverb", "idle", "continues", "preposition", "permission").is_("prepare")


def _names_title_or_deal(statement: Statement) -> bool:
    """A country alone won't do: "may assign the fee to a lender in France"."""
    return statement.has("work") or statement.names_platform or statement.has_all("label", "others")


def _may_withdraw(statement: Statement, may: int) -> bool:
    return statement.after(may, "adverb", "idle", "be").is_("exclude", "restrain", "reserve", "change", "ends")


def _permits_others(statement: Statement, may: int) -> bool:
    """The one who may act is not the licensee alone."""
    if subject := statement.subject(may):
        return subject == "licensor" or (subject == "both_parties" and statement.has("label"))
    return statement.has("others") or (statement.has("licensor") and statement.after(may).is_("be"))


def _shares(statement: Statement) -> bool:
    """As in "in Iceland the rights are non-exclusive", as against a granting sentence."""
    has_tag = statement.has
    if has_tag("exclusivity") and has_tag("only", "except"):
        return True
    if has_tag("non_exclusive"):
        return has_tag("be", "only") and not has_tag("exclusive", "grant")
    is_shared = has_tag("shared") and has_tag("others", "licensor") and has_tag("rights", "label")
    return is_shared and not has_tag("exclusive") and not _says_grants(statement)


def _says_grants(statement: Statement) -> bool:
    return any(
        token.is_("grant") and token.text.endswith("s") and not statement.before(index).is_("article")
        for index, token in enumerate(statement.core)
    )
