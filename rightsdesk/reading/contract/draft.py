"""The draft grant. A fact is filled only when the contract settles it: a wrong value is worse than a blank."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from rightsdesk.reading.contract.days import find_signed
from rightsdesk.reading.contract.names import Names
from rightsdesk.reading.contract.paper import Fact, Paper, agreed
from rightsdesk.reading.contract.parties import Parties, who_grants
from rightsdesk.reading.contract.sentences import Sentence
from rightsdesk.reading.contract.window import Window, find_window
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.scope import Axis

_LABELS = {Axis.TERRITORY: "territory_label", Axis.PLATFORM: "platform_label", Axis.LANGUAGE: "language_label"}
# The words after which a grant names what it covers.
_LEADS = {
    Axis.TERRITORY: ("in", "within", "throughout", "for"),
    Axis.PLATFORM: ("by", "by means of", "by way of", "via", "on", "in", "through", "exclusive", "non exclusive"),
    Axis.LANGUAGE: ("in",),
}
_DEFINED = {
    Axis.TERRITORY: re.compile(r"\bTerritor(?:y|ies)\b|\bTERRITOR"),
    Axis.PLATFORM: re.compile(r"\b(?:Licen[sc]ed|Authori[sz]ed|Granted) (?:Rights|Media|Platforms?)\b"),
    Axis.LANGUAGE: re.compile(r"\b(?:Licen[sc]ed|Authori[sz]ed) Languages?\b"),
}
_TITLED = re.compile(
    r"(?i:film|picture|series|programme|television program|documentary)"
    r'(?: \w+ly)?(?: entitled| titled| known as)?,? "([^"]{2,80}?)[,.]?"'
)
_COVER = 1500


@dataclass(frozen=True, slots=True)
class Draft:
    """Territory, platform and languages are as a deal summary prints them."""

    title: Fact[str] | None
    licensor: Fact[str] | None
    licensee: Fact[str] | None
    territory: Fact[str] | None
    platform: Fact[str] | None
    languages: Fact[str] | None
    window: Window
    exclusive: Fact[bool] | None
    signed: Fact[date] | None

    @property
    def facts(self) -> dict[str, Fact[Any]]:
        """Those that were found."""
        named: dict[str, Fact[Any] | None] = {
            "title": self.title,
            "licensor": self.licensor,
            "licensee": self.licensee,
            "territories": self.territory,
            "platforms": self.platform,
            "languages": self.languages,
            "start": self.window.start,
            "start_event": self.window.start_event,
            "end": self.window.end,
            "exclusivity": self.exclusive,
            "signed": self.signed,
        }
        return {name: fact for name, fact in named.items() if fact}


def draft_grant(paper: Paper, parties: Parties, grants: Sequence[Sentence], names: Names) -> Draft:
    main = _main_grants(parties, grants)
    territory, platform, languages = (_covered(paper, main, names, axis) for axis in _LABELS)
    licensor, licensee = (party.name if party else None for party in parties)
    exclusive = _exclusive(paper, main)
    return Draft(
        _title(paper),
        licensor,
        licensee,
        territory,
        platform,
        languages,
        _window(paper, main),
        exclusive,
        find_signed(paper),
    )


def _main_grants(parties: Parties, grants: Sequence[Sentence]) -> list[Sentence]:
    """The licensor's first outright grant, and its others in the same numbered section."""
    both = [party for party in parties if party]
    outright = [
        sentence
        for sentence in grants
        if sentence.has("grants", "grant")
        and not sentence.opens_with("supposing", 4)
        and not (sentence.has("first_refusal", "option") or _is_ancillary(sentence))
        and (len(both) < 2 or who_grants(sentence, both) in (None, tuple(both)))
    ]
    return [sentence for sentence in outright if _section(sentence) == _section(outright[0])]


def _is_ancillary(sentence: Sentence) -> bool:
    """It is about logos or trailers, and not about the work with its logos and trailers."""
    works = sentence.cues.get("work", ())
    return (
        sentence.has("ancillary") and not any(at < sentence.cues["ancillary"][0] - 2 for at in works)
    ) or sentence.has("promotion")


def _section(sentence: Sentence) -> str:
    return re.split(r"[.(]", sentence.clause.ref)[0]


def _covered(paper: Paper, main: list[Sentence], names: Names, axis: Axis) -> Fact[str] | None:
    statements = paper.statements(_LABELS[axis])
    stated = [
        Fact(said, statement.start, statement.end)
        for statement in statements
        if (said := (names.closing if statement.named_after else names.whole)(axis, statement.words))
    ]
    if stated:
        return agreed(stated)
    # A definition that couldn't be read may narrow whatever the grant names.
    if not main or _DEFINED[axis].search(main[0].text) or (axis is Axis.TERRITORY and statements):
        return None
    said = names.within(axis, main[0].text, _LEADS[axis])
    others = {names.within(axis, other.text, _LEADS[axis]) for other in main[1:] if names.mentions(axis, other.text)}
    return Fact(said, main[0].start, main[0].end) if said and others <= {said} else None


def _window(paper: Paper, main: list[Sentence]) -> Window:
    window = find_window(paper)
    if not any(window) and main and main[0].has("for_ever"):
        return Window(end=Fact(OPEN_END, main[0].start, main[0].end))
    return window


def _exclusive(paper: Paper, main: list[Sentence]) -> Fact[bool] | None:
    facts = [
        Fact(match[1] is None, statement.start, statement.end)
        for statement in paper.statements("exclusivity_label")
        if (match := re.fullmatch(r"(?i)(?:(non[- ]*exclusive|no|none)|exclusive|yes)\.?", statement.words))
    ]
    facts += [fact for sentence in main for fact in _said_exclusive(sentence)]
    if not facts:
        about = [
            s
            for s in paper.sentences
            if s.has("grant_named", "rights_granted") and not (s.has("condition") or _is_ancillary(s))
        ]
        facts = [fact for sentence in about for fact in _said_exclusive(sentence)]
    return agreed(facts)


def _said_exclusive(sentence: Sentence) -> list[Fact[bool]]:
    """Shared or denied exclusivity counts both ways, which leaves the fact blank."""
    exclusive = sentence.has("exclusive") or (sentence.has("exclusively") and sentence.near("exclusively", "grants", 6))
    in_doubt = sentence.has("shared") or sentence.then("negation", "exclusive", 4)
    said = [value for value, found in ((True, exclusive), (False, sentence.has("non_exclusive") or in_doubt)) if found]
    return [Fact(value, sentence.start, sentence.end) for value in said]


def _title(paper: Paper) -> Fact[str] | None:
    facts = [
        Fact(statement.words.strip('" .'), statement.start, statement.end)
        for statement in paper.statements("title_label")
        if statement.start < _COVER
        and re.fullmatch(r"[\w ]+[:\t][^\n]{1,80}", paper.text[statement.start : statement.end])
        and not re.search(r"\b(?:By|Name) ?:", paper.text[: statement.start])
    ]
    for sentence in paper.sentences:
        if sentence.has("work") and '"' in sentence.text:
            facts += [Fact(title, sentence.start, sentence.end) for title in _TITLED.findall(sentence.text)]
    return agreed(facts)
