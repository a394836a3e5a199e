"""One promise, grant or exception, with what can be said of it before its kind is known."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rightsdesk.reading.sentences.parties import Role, subject_of
from rightsdesk.reading.sentences.topics import core_of, topic_of
from rightsdesk.reading.values.rows import Values, values_in
from rightsdesk.reading.values.timing import Timing, read_timings
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip, spans_of
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import WHOLE_WINDOW
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Span

_HARMLESS_CONDITIONS = ("reference", "this_clause", "agreement", "consent")


@dataclass(eq=False)
class Statement:
    tokens: Tokens
    clause: Clause
    sentence: Tokens
    opener: Token
    previous: "Statement | None" = None
    """The one before it in the same clause."""
    core: Tokens = field(init=False)
    """The tokens, less what belongs to a harmless topic."""
    tags: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        if (
            self.previous
            and self.continues_sentence
            and self.tokens[0].text in ("they", "none")
            and self.previous.has("permission")
        ):
            self.tokens = _with_labels(
                [self.tokens[0].retagged("those_rights", "exploit", *self.tokens[0].tags), *self.tokens[1:]],
                self.previous.tokens,
                "those_rights",
                Axis.PLATFORM,
            )
        if self.previous and has(self.tokens, "that_place", "those_rights"):
            self.tokens = _with_labels(self.tokens, self.previous.tokens, "that_place", Axis.TERRITORY)
            if has(self.tokens, "negation", "restrain", "holdback") and has(self.tokens, "exploit", "authorize"):
                for axis in (Axis.PLATFORM, Axis.LANGUAGE, Axis.TERRITORY):
                    self.tokens = _with_labels(self.tokens, self.previous.tokens, "those_rights", axis)
        if (
            self.previous
            and self.tokens[0].text in ("it", "this", "that", "they")
            and not at(self.tokens, 1).is_("window", "rights", "label", "work")
        ):
            self.tokens = [*_thing_spoken_of(self.previous.tokens, self.tokens[0]), *self.tokens]
        if (supposing := find(self.tokens, "as_if")) is not None and has(self.tokens[:supposing], "quantity", "date"):
            # "... as if the Term had not expired" denies nothing.
            self.tokens = (
                self.tokens[:supposing] if not has(self.tokens[supposing:], "label", "exclusive") else self.tokens
            )
        self.core = core_of(self.tokens)
        self.tags = frozenset().union(*[token.tags for token in self.core])

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def find(self, *tags: str, start: int = 0) -> int | None:
        return find(self.core, *tags, start=start)

    @property
    def continues_sentence(self) -> bool:
        return self.previous is not None and self.previous.sentence is self.sentence

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        return spans_of(self.tokens, self.clause)

    @cached_property
    def topic(self) -> str:
        shares_subject = (
            self.previous
            and self.continues_sentence
            and self.core[0].is_("be", "modal")
            and not self.has("work", "others")
            and not self.names_platform
        )
        return topic_of(self.core) or (self.previous.topic if self.previous and shares_subject else "")

    @cached_property
    def values(self) -> Values:
        return values_in(self.tokens)

    @cached_property
    def timings(self) -> list[Timing]:
        return read_timings(self.tokens)

    @property
    def main_clause(self) -> Tokens:
        """Without a leading "If the fee is paid," or "In return for the fee,"."""
        core, comma = self.core, self.find(",")
        fronted = core[0].is_("condition", "preposition", "idle", "after", "namely") or core[0].text in (
            "should",
            "where",
            "as",
        )
        return (
            core[comma + 1 :] if fronted and comma and has(core[comma:], "modal", "be", "exclude", "reserve") else core
        )

    @property
    def names_platform(self) -> bool:
        return self.has("label") and any(token.label and token.label.axis is Axis.PLATFORM for token in self.core)

    @property
    def unknown_words(self) -> int:
        return sum(not token.tags for token in self.core)

    @property
    def outruns_window(self) -> bool:
        """It speaks of some period other than the whole licence window."""
        return any(timing.period != WHOLE_WINDOW for timing in self.timings)

    def subject(self, cue: int) -> Role:
        """A statement with no subject of its own has that of the one before."""
        role = subject_of(self.core, cue)
        opening = at(self.core, skip(self.core, 0, "adverb", "article", "negation"))
        borrowed = opening.is_("modal", "have", "be") or opening.text in ("it", "they", "that")
        if not role and self.previous and borrowed and (self.continues_sentence or opening.text == "it"):
            return self.previous.first_subject
        return role

    @cached_property
    def first_subject(self) -> Role:
        verb = self.find("modal", "be", "have", "negation", "grant", "reserve", "permission", "restrain")
        return self.subject(len(self.core) - 1 if verb is None else verb)

    @cached_property
    def condition(self) -> Token | None:
        """A word that makes it hang on something that the desk can't know."""
        tokens = self.tokens
        for index, token in enumerate(tokens):
            following = tokens[index + 1 : index + 7]
            routine = token.text == "subject to" and has(
                following, *_HARMLESS_CONDITIONS, "topic", "exclude", "reserve", "permission"
            )
            timed = token.is_("during") and (
                has(following[:3], "window", "agreement", "rights", "that_period", "restriction")
                or at(tokens, index - 1).is_(",")
            )
            supposes = token.text in ("should", "were") and index == 0
            if (
                (supposes or token.is_("condition"))
                and not routine
                and not timed
                and not (token.text == "unless" and has(following, "consent", "procure", "modal"))
            ):
                return token
        fronted = self.continues_sentence and self.sentence[0].is_("condition") and self.previous
        return self.previous.condition if fronted and self.previous else None

    @cached_property
    def stance(self) -> tuple[Literal["forbids", "frees", ""], int]:
        """Whether it stops something or says that nothing does, and the word that says so."""
        core = self.core
        negation, bar = self.find("negation"), self._bar
        if (excused := self.find("excused")) is not None and (negation is None or negation > excused):
            return ("frees" if bar is not None else ""), excused
        if negation is not None:
            if core[negation].is_("nothing") and has(
                core[negation + 1 : self._end_of_phrase(negation)], "restrain", "hinder", "negation"
            ):
                return "frees", negation
            lifted = self.find("restrain", "holdback", "hinder", "restriction", start=negation + 1)
            acted = has(
                core[negation + 1 : lifted], "exploit", "authorize", "joiner", ",", "others", "quantity", "before"
            )
            acted |= lifted is not None and core[lifted].is_("holdback") and has(core[negation + 1 : lifted], "during")
            if (
                lifted is not None
                and not acted
                and not core[negation].is_("before", "until", "others")
                and not (core[lifted].is_("restriction") and has(core[negation:lifted], "label"))
            ):
                return "frees", negation
            if has(core[:negation], "holdback", "restriction") and at(
                core, skip(core, negation + 1, "adverb", "be", "modal")
            ).is_("covers"):
                return "frees", negation
        if bar is not None:
            return "forbids", min(bar, negation if negation is not None else bar)
        if negation is not None:
            return "forbids", negation
        return "", 0

    def _end_of_phrase(self, start: int) -> int | None:
        """The first comma after the verb that follows `start`."""
        verb = self.find("grant", "exploit", "authorize", start=start)
        return None if verb is None else self.find(",", start=verb)

    @property
    def _bar(self) -> int | None:
        core = self.core
        for index, token in enumerate(core):
            if token.is_("restrain", "holdback"):
                return index
            if token.is_("exclude") and at(core, skip(core, index - 1, "modal", "be", "adverb", step=-1)).is_("others"):
                return index
            if (
                token.is_("away")
                and " " in token.text
                and token.text != "out of"
                and at(core, skip(core, index + 1, "article")).is_("label", "others")
            ):
                return index
            if token.is_("keep") and has(core[index + 1 : index + 9], "away"):
                return index
            if token.is_("elapse") and at(core, index - 1).is_("modal") and has(core[index:], "before"):
                return index
        return None


def _with_labels(tokens: Tokens, earlier: Tokens, pointer: str, axis: Axis) -> Tokens:
    """Puts the labels of the statement before after "there" or "those rights"."""

    def labels(run: Tokens) -> list[Token]:
        return [token for token in run if token.label and token.label.axis is axis and token.label.name != OWN]

    index = find(tokens, pointer)
    if index is None or labels(tokens) or (tokens[index].text == "there" and at(tokens, index + 1).is_("be", "modal")):
        return tokens
    named = [tokens[index].retagged("label", value=token.value) for token in labels(earlier[: find(earlier, "except")])]
    return [*tokens[: index + 1], *named, *tokens[index + 1 :]]


def _thing_spoken_of(earlier: Tokens, pronoun: Token) -> list[Token]:
    """After "our exclusivity doesn't stop there", "it" is the exclusivity."""
    subject = earlier[: find(earlier, "modal", "be", "have", "negation")]
    return [pronoun.retagged(*token.tags) for token in subject[:5] if token.is_("exclusivity")]
