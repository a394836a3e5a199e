"""Signs that a carve-out says less, or more, than its cells. It can clear a conflict, so any of them is a doubt."""

from rightsdesk.reading.frames.carve_outs.cut import Cut, CutKind
from rightsdesk.reading.frames.carve_outs.recognising import first_noun
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import EDGE, PARTIES, Token, Tokens, at, find_all, has, skip

_WORDS_OF_RIGHTS = ("rights", "grant", "exclusive", "non_exclusive", "exploit", "agreement", "label_padding")
_MOST_STRANGE_WORDS = 4
_TAKES_AWAY = ("exclude", "reserve", "negation", "non_exclusive", "shared")
_SOME = ("one", "two", "some", "certain")
_WHOLE_THINGS = ("label", "label_padding", "window", "exclusive", "dubbed", "subtitled", *PARTIES)


def why_unsure(cut: Cut, tokens: Tokens) -> str:
    if _has_unknown_subject(cut.first):
        return "It may be about something other than the rights."
    if _qualifies_a_label(cut.first) or _is_only_for_a_part(cut.first):
        return "It may take out only a part of what it names."
    if _is_from_something_else(cut.first) or _is_turned_round(cut.first):
        return "It may not be the grant that it takes them out of."
    is_narrow = has(tokens, "limit", "only") or not has(tokens, "others", "authorize")
    if cut.kind is CutKind.LIKELY_EXCLUSIVITY and is_narrow:
        return "The licensor's freedom may be too narrow to cover the other deal."
    if _has_strings_attached(cut.first):
        return "It says more than the desk understood."
    if _says_more_of_another_label(cut.first):
        return "It may not take out all that it names."
    if _is_optional(cut.first):
        return "It may be left to a party's choice."
    needs_none = has(tokens, "negation", "idle") or any(token.text == "without" for token in tokens)
    return "It needs someone's consent." if has(tokens, "consent") and not needs_none else ""


def _has_unknown_subject(statement: Statement) -> bool:
    """As in "the tally excludes France"."""
    subject, right = first_noun(statement), statement.find("rights", "permission")
    if right is not None and statement.core[right].text.endswith("right to") and statement.has("covers"):
        return not statement.after(right).is_("exploit") and not has(statement.core[:right], "negation", "label")
    is_unknown = not subject.tags and subject.printed[1:].islower()
    return is_unknown and not statement.has(*_WORDS_OF_RIGHTS, "licensor", "licensee")


def _qualifies_a_label(statement: Statement) -> bool:
    """As in "short-form AVOD", "AVOD on mobile devices" and "educational use in France"."""
    core = statement.core
    for index in find_all(core, "label"):
        previous, following = at(core, index - 1), skip(core, index + 1, "label_padding")
        use = statement.before(index - 1, "label_padding") if previous.is_("preposition") else previous
        is_narrowed = at(core, following).text in ("on", "in", "for", "at") and _is_strange(statement.after(following))
        if is_narrowed or (_is_strange(use) and (use is previous or at(core, index - 2).is_("label_padding"))):
            return True
    return False


def _is_only_for_a_part(statement: Statement) -> bool:
    """As in "for the first episode only" and "solely for the purposes of"."""
    if any(token.text in _SOME and statement.after(i).is_("be", "modal") for i, token in enumerate(statement.core)):
        return True  # "of the on-demand rights, one is not licensed"
    rest = statement.find("residual")
    if rest is not None and statement.after(rest, "preposition", "article").is_("label") and statement.has("exclusive"):
        return True  # "Quebec is reserved, the remainder of Canada being exclusive"
    for index in find_all(statement.core, "only"):
        previous, following = statement.before(index), statement.after(index, "preposition", "article")
        if following.is_("edge", ","):
            return not (previous.is_(*_WHOLE_THINGS) or statement.has("non_exclusive"))
        if statement.after(index).is_("preposition") and (_is_strange(following) or following.is_("first", "topic")):
            return True
    return False


def _is_strange(token: Token) -> bool:
    """A word that names no right, party or place."""
    return token.text[:1].isalnum() and all(tag.startswith("hints") or tag in ("limit", "number") for tag in token.tags)


def _is_from_something_else(statement: Statement) -> bool:
    """As in "excluded from clause 9" and "excluded for the purpose of marketing only"."""
    cue = statement.find("exclude")
    if cue is None:
        return False
    source = statement.after(cue + 1, "article") if statement.after(cue).text == "from" else EDGE
    for_a_topic = statement.has("only") and has(statement.core[cue:], "topic")
    right = skip(statement.core, cue + 2, "article")  # "from its right to appoint agents"
    is_one_right = source.is_("rights") and statement.after(right).text == "to"
    is_one_right &= not statement.after(right + 1).is_("exploit")
    return for_a_topic or is_one_right or (source.is_("reference") and not source.is_("to_rights"))


def _is_turned_round(statement: Statement) -> bool:
    """As in "it is not the case that France is excluded" and "the exclusion of France is deleted"."""
    cues = find_all(statement.core, "exclude", "reserve")
    if not cues:
        return False
    is_undone = len(cues) > 1 and statement.after(cues[0]).text == "of" and statement.core[cues[-1]].is_("exclude")
    lead = statement.core[: cues[0]]
    is_not_so = has(lead, "negation") and statement.before(cues[0], "adverb").is_("be") and lead[0].text == "it"
    nothing_does = has(lead, "nothing") and not has(lead, "grant", "covers", "rights", "label")
    is_kept = statement.before(cues[0], "adverb").text == "without"
    is_in = not statement.has("negation") and any(
        token.text == "included" and statement.before(index).is_("be") for index, token in enumerate(statement.core)
    )
    return is_undone or is_not_so or nothing_does or is_kept or is_in


def _has_strings_attached(statement: Statement) -> bool:
    """A carve-out can clear a conflict, so words about a payment, or many that we don't know, may be its price."""
    strange = sum(not token.tags and not token.is_capitalised for token in statement.core)
    cue = statement.find("exclude", "reserve", "negation", "permission", "non_exclusive") or 0
    tail = statement.core[cue:]
    is_undecided = statement.has("prepare") and any(token.text == "whether" for token in statement.core[:cue])
    is_undecided |= has(statement.core[:cue], "proposal")
    someone_pays = has(tail, "topic: money") and has(tail, "licensor", "licensee") and strange > 0
    return strange > _MOST_STRANGE_WORDS or someone_pays or is_undecided or statement.has("change")


def _says_more_of_another_label(statement: Statement) -> bool:
    """As in "Airline is reserved, Hotel remaining exclusive to Licensee": a later label has a verb of its own."""
    cue, labels = statement.find("exclude", "reserve", "negation"), find_all(statement.core, "label")
    if cue is None:
        return False
    for index in [index for index in labels[1:] if not statement.before(index, "article").is_("joiner")]:
        verb = skip(statement.core, index + 1, "label_padding")
        is_subject = index > cue and (
            at(statement.core, verb).is_("modal", "be") or at(statement.core, verb).text == "remaining"
        )
        rest = statement.core[verb : verb + 8]
        if is_subject and has(rest, "exclusive", "covers", "grant", "licensee") and not has(rest, *_TAKES_AWAY):
            return True
    return False


def _is_optional(statement: Statement) -> bool:
    """To say "Licensor may treat Mexico as excluded" leaves it in for now."""
    may, cue = statement.find("permission"), statement.find("exclude")
    if may is None or cue is None:
        return False
    return may < cue and not has(statement.core[may:cue], "exploit", "authorize")
