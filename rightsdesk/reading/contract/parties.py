"""Who the parties are, what the contract calls them, and which of them grants."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rightsdesk.reading.contract.paper import Fact, Paper
from rightsdesk.reading.contract.sentences import Sentence

_OPENING = re.compile(r"\b(?:between|among(?:st)?|parties)\b", re.IGNORECASE)
_OPENING_ENDS = re.compile(
    r"\b(?:(?i:between|among)\b|WHEREAS|Whereas|RECITALS?|Recitals|BACKGROUND|NOW,? THEREFORE|W ?I ?T ?N ?E ?S ?S ?E)"
)
_BRACKETS = re.compile(r"\(((?:[^()]|\([^()]*\)){3,300})\)|(hereinafter [a-z ]{0,30}\"[^\"]{1,40}\")")
_CALLED = re.compile(r"(?:hereinafter|hereafter)(?: called| referred to as)?(?: the)? ([A-Z][\w ]{1,30})$")
_WORD = r"[^\W_a-z][\w&'.!/-]*|[a-z]+[A-Z][\w.]*"
_COMPANY = (
    r"(?i:inc|incorporated|ltd|limited|llc|llp|l\.l\.c|l\.?p|corp|plc|gmbh"
    r"|s\.?a\.?s?|b\.?v|n\.?v|s\.?r\.?l|s\.?l|pty)\b\.?"
)
_NAME = re.compile(rf"(?:{_WORD})(?: (?:(?:&|of|de|du|la|und) (?!\d))?(?:{_WORD})|,? {_COMPANY})*")
_NAME_ENDS = re.compile(rf"(?i:(?:inc|ltd|limited|llc|corp|plc|gmbh)\b\.?)(?= (?!{_COMPANY}))")
_NEXT_PARTY = re.compile(r"(?:^|[\s,;])(?:and|AND)\b|;|\(?\b\d[.)] ")
_GRANTS = re.compile(r"(?i)\b(?:grants?|granted|licen[sc]es|licen[sc]ed?|appoints?)\b")
_OPENING_LENGTH = 2500
_LONGEST_DESCRIPTION = 600


class Party(NamedTuple):
    name: Fact[str]
    aliases: tuple[str, ...]
    """What the contract calls it."""


class Parties(NamedTuple):
    licensor: Party | None = None
    licensee: Party | None = None


def find_parties(paper: Paper, grants: Sequence[Sentence]) -> Parties:
    parties = [*_on_the_cover(paper), *_in_the_opening(paper)]
    licensor, licensee = (
        next((party for party in parties if role in map(str.lower, party.aliases)), None)
        for role in ("licensor", "licensee")
    )
    if not (licensor and licensee):
        pairs = [pair for sentence in grants if (pair := who_grants(sentence, parties))]
        pairs = [(a, b) for a, b in pairs if licensor in (None, a) and licensee in (None, b)]
        # The first grant shows who licenses to whom, unless most grants go the other way.
        if pairs and pairs.count(pairs[0]) >= pairs.count(pairs[0][::-1]):
            licensor, licensee = pairs[0]
    return Parties(licensor, licensee)


def who_grants(sentence: Sentence, parties: Sequence[Party]) -> tuple[Party, Party] | None:
    """The party named last before the verb, and the next one named after it. "Is granted" turns them round."""
    named = sorted(
        (match.start(), -len(alias), at)
        for at, party in enumerate(parties)
        for alias in party.aliases
        for match in re.finditer(rf"\b{re.escape(alias)}\b(?!'s)", sentence.text, re.IGNORECASE)
    )
    for verb in _GRANTS.finditer(sentence.text):
        subject = next((parties[at] for start, _, at in reversed(named) if start < verb.start()), None)
        others = [parties[at] for start, _, at in named if start > verb.start() and parties[at] != subject]
        others = others or ([party for party in parties if party != subject] if len(parties) == 2 else [])
        if subject and others:
            passive = re.search(r"(?i)\b(?:is|are|be) (?:\w+ )?$", sentence.text[: verb.start()])
            return (others[0], subject) if passive else (subject, others[0])
    return None


def _on_the_cover(paper: Paper) -> Iterator[Party]:
    for statement in paper.statements("party_label"):
        is_field = statement not in paper.definitions
        if is_field and statement.start < _OPENING_LENGTH and (name := _name(statement.words)):
            called = re.findall(r'"([^"]{2,40})"', statement.words)
            yield Party(Fact(name, statement.start, statement.end), (statement.name, *called))


def _in_the_opening(paper: Paper) -> list[Party]:
    """A title page and a contents list may come first, so the first opening that names two parties is taken."""
    not_parties = tuple(paper.words.lists["not_a_party"])
    for opening in islice(_OPENING.finditer(paper.text, 0, 40_000), 12):
        text = _OPENING_ENDS.split(paper.text[opening.end() : opening.end() + _OPENING_LENGTH])[0]
        if len(parties := _introduced(text, opening.end(), not_parties)) > 1:
            return parties
    return []


def _introduced(text: str, offset: int, not_parties: tuple[str, ...]) -> list[Party]:
    """Each party is a name, a description, and in brackets what it will be called."""
    parties: list[Party] = []
    done = 0
    for brackets in _BRACKETS.finditer(text):
        inside = " ".join((brackets[1] or brackets[2]).split())
        called = re.findall(r'"(?:the )?(\w[^"]{0,40}?)[,.]?"', inside) or _CALLED.findall(inside)
        if not (aliases := tuple(alias for alias in called if not alias.lower().endswith(not_parties))):
            continue
        if parties and brackets.start() - done > _LONGEST_DESCRIPTION:
            break
        joins = [join.end() for join in _NEXT_PARTY.finditer(text, done, brackets.start())] if parties else [0]
        names = [(start, name) for start in joins if (name := _name(text[start : brackets.start()]))]
        together = [party for party in parties if re.search(rf"\b{re.escape(party.aliases[0])}\b(?!\")", inside)]
        if names:
            start, name = next((entry for entry in names if re.search(rf"\b{_COMPANY}", entry[1])), names[0])
            parties.append(
                Party(Fact(name, offset + text.find(name.split()[0], start), offset + brackets.end()), aliases)
            )
        elif together:
            name = ", ".join(party.name.value for party in together)
            parties.append(Party(Fact(name, together[0].name.start, offset + brackets.end()), aliases))
        done = brackets.end()
    return parties


def _name(text: str) -> str:
    """The name with which some words begin."""
    words = " ".join(re.sub(r"(?<=\S)\s*(?:\n\s*\n| {3}|\t)", "; ", text).split())
    match = _NAME.match(re.sub(r"^\W*(?:(?:the following[^:]*:|\(?\d[.)])\W*)?(?:the )?", "", words))
    if not match or not any(character.isalpha() for character in match[0]):
        return ""
    ending = _NAME_ENDS.search(match[0])
    return re.sub(r"(?<=[a-z]{5})\.$", "", match[0][: ending.end()] if ending else match[0])
