"""Which name is the licensor and which the licensee."""

from collections.abc import Iterable, Iterator

from rightsdesk.reading.sentences.parties import ROLES, Role, role_of
from rightsdesk.reading.words.tokens import Token, Tokens, after, at, before, find_all, has, skip, tags_of

_ROLE_WORDS = frozenset({*ROLES, "usually_licensor", "usually_licensee"})
_BASES = frozenset({"exclusive", "non_exclusive"})
_PRONOUNS = {"we": "we", "us": "we", "our": "we", "you": "you", "your": "you"}
_OPPOSITE: dict[str, Role] = {"licensor": "licensee", "licensee": "licensor"}
_INDEFINITE = {"any", "no", "a", "an", "all", "every"}
_EVERYDAY_LICENSEES = ("broadcaster", "retailer", "buyer", "purchaser")
_OUTLETS = ("distributor", "platform", "network", "channel", "station", "operator", "service")
_OPENING_WORDS = 12
_LATEST_VERB = 200
_FURTHEST_OBJECT = 40


def learn_roles(sentences: Iterable[Tokens], caseless: bool) -> dict[str, Role]:
    """From who grants to whom; failing that, "Distributor" is whichever party has no other name."""
    roles: dict[str, Role] = {}
    present: set[str] = set()
    pairs: list[list[Token]] = []
    for sentence in sentences:
        tags = tags_of(sentence)
        if tags.isdisjoint({*_ROLE_WORDS, "grant", "exclusive"}):
            continue
        if (tags & _ROLE_WORDS) - present:
            parties = [index for index in find_all(sentence, *_ROLE_WORDS) if _is_party(sentence, index, caseless)]
            present |= tags_of([sentence[index] for index in parties])
        for index, token in enumerate(sentence if tags & {"window", "starts", "ends"} else ()):
            if token.text in ("our", "your") and _names_window(sentence, index + 1):  # It is the licensee's window.
                roles.setdefault(_key(token), "licensee")
        for name, role in _introduced(sentence, caseless) if tags & {"licensor", "licensee"} else ():
            roles.setdefault(_key(name), role)
        if ("label" in tags or tags & _BASES) and (transfer := _transfer(sentence, caseless)):
            giver, taker = transfer
            if not giver.is_("licensee") and not taker.is_("licensor") and _key(giver) != _key(taker):
                roles.setdefault(_key(giver), "licensor")
                roles.setdefault(_key(taker), "licensee")
        if "label" in tags and tags & _BASES and tags.isdisjoint({"negation", "others"}):
            if holder := _future_holder(sentence, caseless):
                roles.setdefault(_key(holder), "licensee")
            named = {_key(token): token for i, token in enumerate(sentence) if _may_be_party(sentence, i, caseless)}
            pairs += [list(named.values())] if len(named) == 2 else []
    _complete_pairs(roles, pairs)
    return _usual_roles(roles, present) | roles


def _introduced(sentence: Tokens, caseless: bool) -> Iterator[tuple[Token, Role]]:
    """As in 'Acme ("Licensor")', "you, the Licensee," and "we are the licensee"."""
    for index, token in enumerate(sentence):
        if token.text not in ("licensor", "licensee"):
            continue
        link = skip(sentence, index - 1, "article", step=-1)
        name, closer = at(sentence, link - 1), at(sentence, index + 1)
        is_set_off = at(sentence, link).is_("(") and closer.is_(")")
        is_said = at(sentence, link).is_(",", "be") and closer.is_(",", "joiner", "edge") and link < index - 1
        is_name = _is_unknown_name(name, caseless) and not at(sentence, link - 2).is_capitalised
        if (is_set_off or is_said) and (name.text in ("we", "you") or (is_name and is_set_off)):
            yield name, role_of(token)


def _names_window(sentence: Tokens, index: int) -> bool:
    is_timed_licence = at(sentence, index).text == "license" and at(sentence, index + 1).is_("starts", "ends")
    return is_timed_licence or at(sentence, index).is_("window")


def _future_holder(sentence: Tokens, caseless: bool) -> Token | None:
    """As in "Distributor will have the exclusive right to exploit", in a grant that names no giver."""
    for index in find_all(sentence, "usually_licensee"):
        words = sentence[index + 1 : index + 9]
        will_have = at(words, 0).text in ("shall", "will") and at(words, 1).text in ("have", "enjoy")
        may_show = at(words, 0).text == "may" and at(words, 1).is_("exploit")
        is_holder = may_show or (will_have and has(words, *_BASES) and has(words, "exploit"))
        if is_holder and _is_party(sentence, index, caseless):
            return sentence[index]
    return None


def _complete_pairs(roles: dict[str, Role], pairs: list[list[Token]]) -> None:
    """A grant names two parties, so knowing one is knowing both."""
    for pair in pairs:
        for known, other in (pair, pair[::-1]):
            role = roles.get(_key(known)) or role_of(known)
            if role in _OPPOSITE and not role_of(other):
                roles.setdefault(_key(other), _OPPOSITE[role])


def _usual_roles(learnt: dict[str, Role], present: set[str]) -> dict[str, Role]:
    """What the words that could be either party most likely mean, given who else is there."""
    filled = {*present, *learnt.values()}
    usual: dict[str, Role] = {}
    if filled & {"licensor", "usually_licensor"}:
        # Where the licensee already has a name, a third one may be either side's.
        usual = {} if "licensee" in filled else dict.fromkeys(_OUTLETS, "licensee")
    elif "licensee" in present:
        usual["distributor"] = "licensor"
    if "licensor" in present and not filled & {"licensee", "usually_licensee"}:
        usual["company"] = "licensee"
    for pronoun, other in (("we", "you"), ("you", "we")):
        if pronoun in learnt:
            usual[other] = _OPPOSITE[learnt[pronoun]]
    return usual


def with_roles(tokens: Tokens, roles: dict[str, Role], caseless: bool) -> list[Token]:
    """Parties keep only their role as a tag. "Any other broadcaster" is not a party."""
    result = list(tokens)
    for index, token in enumerate(tokens):
        if token.text in roles or not _ROLE_WORDS.isdisjoint(token.tags):
            result[index] = _as_party(token, roles) if _is_party(tokens, index, caseless) else _as_noun(token)
    return result


def _as_party(token: Token, roles: dict[str, Role]) -> Token:
    listed = role_of(token) or ("licensor" if token.is_("usually_licensor") else "licensee")
    if listed == "licensee" and not token.is_("licensee") and _key(token) not in roles:
        return token.retagged("licensee", "guessed")
    return token.retagged(listed if token.is_("party_name") else roles.get(_key(token), listed))


def _as_noun(token: Token) -> Token:
    is_outsider = token.is_(*ROLES) or token.text in ("distributor", "company", "operator")
    return token.retagged(*(token.tags - _ROLE_WORDS), *(["others"] if is_outsider else []), value=token.value)


def _key(token: Token) -> str:
    return _PRONOUNS.get(token.text, token.text)


def _is_party(tokens: Tokens, index: int, caseless: bool) -> bool:
    token, previous = tokens[index], at(tokens, index - 1)
    if token.is_("party_name") or token.text in _PRONOUNS:
        return not token.is_("label")
    if token.is_("both_parties"):
        return token.text != "party" or previous.text == "neither"
    if token.is_("label") or previous.is_("others") or previous.text in _INDEFINITE:
        return False
    if token.is_("licensor", "licensee") and token.text not in _EVERYDAY_LICENSEES:
        return True
    if previous.is_("label", "possessive") and not at(tokens, index + 1).is_("modal", "grant"):  # "an SVOD Service"
        return False
    if caseless:
        return not (token.is_("label_padding") and previous.text in ("its", "such", "that"))
    return not token.printed.islower()


def _is_unknown_name(token: Token, caseless: bool) -> bool:
    return not caseless and not token.tags and token.is_capitalised


def _may_be_party(tokens: Tokens, index: int, caseless: bool) -> bool:
    """A role word, or a capitalised word that we don't know and that stands where a party would."""
    token = tokens[index]
    if token.is_(*_ROLE_WORDS):
        return _is_party(tokens, index, caseless) and not token.is_("both_parties")
    if not _is_unknown_name(token, caseless) or at(tokens, index + 1).is_capitalised:
        return False
    previous = before(tokens, index, "article")
    receives = previous.is_("grant") or previous.text in ("to", "unto", "in favor of")
    return receives or after(tokens, index, "adverb").is_("modal", "grant", "have", "be")


def _transfer(sentence: Tokens, caseless: bool) -> tuple[Token, Token] | None:
    """The giver and the taker in a granting sentence."""
    if has(sentence[:_OPENING_WORDS], "negation", "condition"):
        return None
    for verb in find_all(sentence[:_LATEST_VERB], "grant", "have"):
        giver, taker = _parties_to(sentence, verb, caseless)
        if giver and taker:
            return giver, taker
    return None


def _parties_to(sentence: Tokens, verb: int, caseless: bool) -> tuple[Token | None, Token | None]:
    def party(index: int) -> Token | None:
        index = skip(sentence, index, "article")
        token = at(sentence, index)
        is_name = token.is_(*_ROLE_WORDS) or _is_unknown_name(token, caseless)
        return token if is_name and _is_party(sentence, index, caseless) else None

    def object_of(preposition: str) -> Token | None:
        near = enumerate(sentence[verb : verb + _FURTHEST_OBJECT], verb)
        return next(filter(None, (party(index + 1) for index, token in near if token.text == preposition)), None)

    back = skip(sentence, verb - 1, "adverb", "modal", "be", step=-1)
    subject = None if at(sentence, back).is_("article") else party(back)
    if sentence[verb].is_("have"):  # "B acquires from A"
        return object_of("from"), subject
    if sentence[verb].text.endswith("ed") and (not subject or has(sentence[back:verb], "be")):  # "B is granted by A"
        return object_of("by"), subject or object_of("to")
    return subject, party(verb + 1) or object_of("to") or object_of("unto")
