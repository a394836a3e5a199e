"""Which name is the licensor and which the licensee, and who is the subject of a promise."""

from collections.abc import Iterable, Iterator
from typing import Literal

from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip

Role = Literal["licensor", "licensee", "both_parties", ""]
ROLES: tuple[Role, ...] = ("licensor", "licensee", "both_parties")
_ROLE_WORDS = (*ROLES, "usually_licensor", "usually_licensee")
_PRONOUNS = {"we": "we", "us": "we", "our": "we", "you": "you", "your": "you"}
_OPPOSITE: dict[str, Role] = {"licensor": "licensee", "licensee": "licensor"}
_OUTSIDERS = {"any", "no", "a", "an", "all", "every"}
_VERBAL = (
    "modal",
    "negation",
    "restrain",
    "keep",
    "be",
    "have",
    "permission",
    "reserve",
    "grant",
    "exploit",
    "authorize",
)


def learn_roles(sentences: Iterable[Tokens], caseless: bool) -> dict[str, Role]:
    """From who grants to whom; failing that, "Distributor" is whichever party has no other name."""
    roles: dict[str, Role] = {}
    present: set[str] = set()
    pairs: list[dict[str, Token]] = []
    for sentence in sentences:
        if not has(sentence, *_ROLE_WORDS, "grant", "exclusive"):
            continue
        present |= {
            tag
            for index, token in enumerate(sentence)
            if token.is_(*_ROLE_WORDS) and _is_party(sentence, index, caseless)
            for tag in token.tags
        }
        for giver, taker in _transfers(sentence, caseless):
            if not giver.is_("licensee") and not taker.is_("licensor") and _key(giver) != _key(taker):
                roles.setdefault(_key(giver), "licensor")
                roles.setdefault(_key(taker), "licensee")
        if (
            has(sentence, "exclusive", "non_exclusive")
            and has(sentence, "label")
            and not has(sentence, "negation", "others")
        ):
            pairs.append(
                {_key(token): token for index, token in enumerate(sentence) if _may_be_party(sentence, index, caseless)}
            )
    for pair in (list(pair.values()) for pair in pairs if len(pair) == 2):
        # A grant names two parties, so knowing one is knowing both.
        for known, other in (pair, pair[::-1]):
            if (role := roles.get(_key(known)) or _role(known)) in _OPPOSITE and not _role(other):
                roles.setdefault(_key(other), _OPPOSITE[role])
    learnt = set(roles.values())
    if "licensee" in present and not {"licensor", "usually_licensor"} & (present | learnt):
        roles["distributor"] = roles.get("distributor", "licensor")
    if "licensor" in present and not {"licensee", "usually_licensee"} & (present | learnt):
        roles["company"] = roles.get("company", "licensee")
    if {"licensor", "usually_licensor"} & (present | learnt):
        roles |= {
            word: "licensee"
            for word in ("distributor", "platform", "network", "channel", "station", "operator", "service")
            if word not in roles
        }
    for pronoun, other in (("we", "you"), ("you", "we")):
        if pronoun in roles:
            roles.setdefault(other, _OPPOSITE[roles[pronoun]])
    return roles


def with_roles(tokens: Tokens, roles: dict[str, Role], caseless: bool) -> list[Token]:
    """Parties keep only their role as a tag. "Any other broadcaster" is not a party."""
    result = list(tokens)
    for index, token in enumerate(tokens):
        if not (token.is_(*_ROLE_WORDS) or token.text in roles):
            continue
        if _is_party(tokens, index, caseless):
            listed = next((role for role in ROLES if token.is_(role)), None) or (
                "licensor" if token.is_("usually_licensor") else "licensee"
            )
            guessed = listed == "licensee" and not token.is_("licensee") and _key(token) not in roles
            result[index] = token.retagged(
                listed if token.is_("party_name") else roles.get(_key(token), listed), *["guessed"] * guessed
            )
        else:
            outsider = token.is_(*ROLES) or token.text in ("distributor", "company", "operator")
            result[index] = token.retagged(
                *(token.tags - set(_ROLE_WORDS)), *(["others"] if outsider else []), value=token.value
            )
    return result


def subject_of(tokens: Tokens, cue: int) -> Role:
    """The party that does, or mustn't do, what the word at `cue` says."""
    if at(tokens, skip(tokens, cue - 1, "modal", "adverb", "be", "label", "label_padding", step=-1)).is_(
        "others"
    ) and not has(tokens[:cue], "procure"):
        return ""
    named = [index for index in range(cue) if tokens[index].is_(*ROLES) and not _is_oblique(tokens, index)]
    acting = [
        index
        for index in named
        if at(tokens, skip(tokens, index + 1, "adverb")).is_(*_VERBAL) or at(tokens, index + 1).text == "to"
    ]
    acting = [
        index
        for index in acting
        if at(tokens, skip(tokens, index - 1, "article", step=-1)).text not in ("promises", "guarantees")
    ]
    passive = at(tokens, skip(tokens, cue + 1, "adverb", "modal")).is_("be") or tokens[cue].text.endswith(
        ("ed", "held", "kept")
    )
    agent = next((index for index in range(cue, len(tokens)) if _is_agent(tokens, index)), None)
    # "Each party will refrain as follows: Distributor, from ..."
    colon = find(tokens, ":", start=cue)
    if (
        named
        and tokens[named[-1]].is_("both_parties")
        and colon
        and (role := _role(at(tokens, skip(tokens, colon + 1, "article"))))
    ):
        return role
    if agent is not None and (passive or not named):
        return _role(tokens[agent])
    if not named:
        # "Neither party", "nor shall Licensor", "it shall not be open to Licensor"
        index = skip(tokens, cue + 1, "modal", "article", "be", "permission", "adverb")
        return _role(at(tokens, index)) if not at(tokens, index + 1).is_("possessive") else ""
    # In "Licensee goes first: no other outlet gets it", the licensee has promised nothing.
    return _role(tokens[(acting[-1:] or named)[0]]) if acting or not has(tokens[cue:], "others", "licensor") else ""


def _role(token: Token) -> Role:
    return next((role for role in ROLES if token.is_(role)), "")


def _is_agent(tokens: Tokens, index: int) -> bool:
    before = at(tokens, skip(tokens, index - 1, "article", step=-1))
    return tokens[index].is_(*ROLES) and before.text == "by" and not at(tokens, index + 1).is_("possessive")


def _is_oblique(tokens: Tokens, index: int) -> bool:
    before = at(tokens, skip(tokens, index - 1, "article", step=-1))
    possessive = at(tokens, index + 1).is_("possessive") or tokens[index].text in ("our", "your", "us")
    return (
        possessive
        or before.is_("preposition")
        or (before.is_("except", "before") and not at(tokens, index + 1).is_("modal"))
    )


def _key(token: Token) -> str:
    return _PRONOUNS.get(token.text, token.text)


def _is_party(tokens: Tokens, index: int, caseless: bool) -> bool:
    token, previous = tokens[index], at(tokens, index - 1)
    if token.is_("party_name") or token.text in _PRONOUNS:
        return not token.is_("label")
    if token.is_("both_parties"):
        return token.text != "party" or previous.text == "neither"
    if token.is_("label") or previous.is_("others") or previous.text in _OUTSIDERS:
        return False
    everyday = not token.is_("licensor", "licensee") or token.text in ("broadcaster", "retailer", "buyer", "purchaser")
    if everyday and previous.is_("label", "possessive") and not at(tokens, index + 1).is_("modal", "grant"):
        return False
    if caseless:
        return not (everyday and token.is_("label_padding") and previous.text in ("its", "such", "that"))
    return not (everyday and token.printed.islower())


def _may_be_party(tokens: Tokens, index: int, caseless: bool) -> bool:
    """A role word, or a capitalised word that we don't know and that stands where a party would."""
    token = tokens[index]
    if token.is_(*_ROLE_WORDS):
        return _is_party(tokens, index, caseless) and not token.is_("both_parties")
    before = at(tokens, skip(tokens, index - 1, "article", step=-1))
    placed = (
        at(tokens, skip(tokens, index + 1, "adverb")).is_("modal", "grant", "have", "be")
        or before.is_("grant")
        or before.text in ("to", "unto", "in favor of")
    )
    return (
        not caseless
        and not token.tags
        and token.printed[:1].isupper()
        and placed
        and not at(tokens, index + 1).printed[:1].isupper()
    )


def _transfers(sentence: Tokens, caseless: bool) -> Iterator[tuple[Token, Token]]:
    """Each (giver, taker) in a granting sentence."""
    if not has(sentence, "label", "exclusive", "non_exclusive") or has(sentence[:12], "negation", "condition"):
        return

    def party(index: int) -> Token | None:
        index = skip(sentence, index, "article")
        token = at(sentence, index)
        is_name = not caseless and not token.tags and token.printed[:1].isupper()
        return token if (token.is_(*_ROLE_WORDS) or is_name) and _is_party(sentence, index, caseless) else None

    def after(word: str, start: int) -> Token | None:
        return next(
            (
                found
                for i in range(start, min(start + 40, len(sentence)))
                if sentence[i].text == word and (found := party(i + 1))
            ),
            None,
        )

    verb = find(sentence, "grant", "have")
    while verb is not None and verb < 200:
        token = sentence[verb]
        back = skip(sentence, verb - 1, "adverb", "modal", "be", step=-1)
        subject = party(back) if not at(sentence, back).is_("article") else None
        if token.is_("have"):
            giver, taker = after("from", verb), subject
        elif token.text.endswith("ed") and (not subject or has(sentence[back:verb], "be")):
            giver, taker = after("by", verb), subject or after("to", verb)
        else:
            giver, taker = subject, party(verb + 1) or after("to", verb) or after("unto", verb)
        if giver and taker:
            yield giver, taker
            return
        verb = find(sentence, "grant", "have", start=verb + 1)
