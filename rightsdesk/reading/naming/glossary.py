"""A contract's defined terms: where each is defined, and what to put in its place wherever it is used."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from rightsdesk.reading.naming.defining import (
    CUES,
    Entry,
    goes_on_defining,
    inline_definitions,
    is_period_name,
    last_word,
    stated_definitions,
)
from rightsdesk.reading.naming.names import other_number
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.values.mentions import with_on_demand_kinds
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.values.timing import read_timings
from rightsdesk.reading.words.tokens import Label, Token, Tokens, at, find, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN

NOUNS = {"territory_noun": Axis.TERRITORY, "platform_noun": Axis.PLATFORM, "language_noun": Axis.LANGUAGE}
_PLAIN_MODIFIERS = (
    "grant",
    "rights",
    "exploit",
    "exclusive",
    "non_exclusive",
    "licensor",
    "licensee",
    "article",
    "topic",
    "authorize",
    "work",
)
_DEEPEST = 6
_LONGEST_BODY = 400


class Glossary:
    def __init__(self, references: References) -> None:
        self.entries: list[Entry] = []
        self._by_name: dict[str, list[Entry]] = {}
        self._references = references
        self._last: Entry | None = None
        self._bodies: dict[Entry, list[Token]] = {}
        self._open: set[Entry] = set()

    def learn(self, sentence: Tokens, uses: Mapping[str, int]) -> Tokens:
        """Takes the definitions out of a sentence, and returns what is left to read."""
        last, self._last = self._last, None
        if last and last.name.clause is sentence[0].clause and goes_on_defining(sentence):
            last.body = [*last.body, sentence[0].retagged(";"), *sentence]
            last.whole = [*last.whole, *sentence]
            self._last = last
            return ()
        if not has(sentence, "defined", "group"):
            return sentence
        entries, sentence = inline_definitions(sentence)
        stated, rest = stated_definitions(sentence, uses)
        for entry in (*entries, *stated):
            self.entries.append(entry)
            self._by_name.setdefault(entry.name.text, []).append(entry)
        self._last = stated[-1] if stated and not rest else None
        return rest

    def is_defined_twice(self, entry: Entry) -> bool:
        return len(self._by_name[entry.name.text]) > 1

    def kind_of(self, entry: Entry) -> Axis | Literal["period", "cells", ""]:
        """The axis of a label, a period, a list of cells on several axes, or "" for anything else."""
        if entry.kind is None:
            body, head = self.body_of(entry), last_word(entry.name)
            axes = {token.label.axis for token in body if token.label and token.label.name != OWN}
            hinted = has(body, "hints") and (head.is_("platform_noun") or entry.name.is_("summary"))
            by_noun = next((axis for noun, axis in NOUNS.items() if head.is_(noun)), None)
            timed = has(body, "quantity", "date", "window", "blank", "event", "start_date", "attachment", "vague")
            if entry.name.label:
                entry.kind = entry.name.label.axis
            elif (
                timed
                and not entry.name.is_("summary")
                and (is_period_name(entry.name) or (not axes and not by_noun and has(body, "quantity", "date")))
            ):
                entry.kind = "period" if not head.is_("topic") else ""
            elif head.is_("topic", "work", "licensor", "licensee") and not by_noun and not entry.name.is_("summary"):
                entry.kind = ""
            elif by_noun is None and not entry.inline and not entry.name.is_("summary") and not _lists_at_once(body):
                entry.kind = ""
            elif len(axes) > 1 and not (entry.name.is_("summary") and by_noun is None):
                entry.kind = (
                    by_noun
                    if by_noun is not None
                    and head.text != "rights"
                    and by_noun in axes
                    and not has(entry.name.parts, *CUES)
                    else "cells"
                )
            else:
                entry.kind = (
                    next(token.label.axis for token in body if token.label and token.label.axis in axes)
                    if axes
                    else Axis.PLATFORM
                    if hinted
                    else by_noun
                    if by_noun and has(body, "attachment", "vague", "blank")
                    else ""
                )
        return entry.kind

    def body_of(self, entry: Entry) -> list[Token]:
        """Worked out once, since definitions use one another."""
        if entry not in self._bodies:
            if entry in self._open or len(self._open) > _DEEPEST:
                return []
            self._open.add(entry)
            body = self.expand(entry.body[:_LONGEST_BODY])
            self._open.discard(entry)
            cut_short = max(len(body), len(entry.body)) > _LONGEST_BODY
            self._bodies[entry] = body[:_LONGEST_BODY] + [body[-1].retagged("vague")] * cut_short if body else []
        return self._bodies[entry]

    def expand(self, tokens: Tokens) -> list[Token]:
        """Defined terms become labels or the words that they stand for, and cross-references their values."""
        expanded = [part for token in tokens for part in (self._meaning(token) if token.parts else (token,))]
        return _with_unknown_names(with_on_demand_kinds(self._references.followed(expanded, self.expand)))

    def _meaning(self, token: Token) -> Sequence[Token]:
        if token.is_("party_name", "window", "licensor", "licensee") or token.label:
            return [token]
        entries = self._by_name.get(token.text) or self._by_name.get(
            " ".join(other_number(tuple(token.text.split()))), ()
        )
        entry = next((entry for entry in entries if entry not in self._open and self.kind_of(entry) != ""), None)
        if entry is None:
            return [token.retagged("label_padding", "summary")] if token.is_("summary") else token.parts
        kind = self.kind_of(entry)
        cues = [part.retagged(*(part.tags & set(CUES)), "time_padding") for part in token.parts if part.is_(*CUES)]
        if isinstance(kind, Axis):
            return [token.retagged("label", value=Label(kind, " ".join(entry.name.printed.split())))]
        if kind == "cells":
            body = self.body_of(entry)
            return (
                [token.retagged("label_padding"), *body[(find(body, "means", "weakly_means") or 0) + 1 :]]
                if not entry.inline
                else [token.retagged("label_padding"), *body]
            )
        body = self.body_of(entry)
        if len(dates := [word for word in body if word.is_("date")]) == 1 and not has(
            body, "quantity", "window", "vague", "event", "from", "until"
        ):
            return [token.retagged("time_padding"), dates[0]]
        timings = read_timings(body)
        if (
            len(timings) == 1
            and timings[0].period
            and not timings[0].widest
            and not has(body, "vague", "condition", "option")
        ):
            # The definition's own words come along, untagged, to be quoted.
            named = token.retagged("window", value=timings[0].period)
            return [
                *(cue for cue in cues if cue.is_("holdback")),
                *(word.retagged("time_padding") for word in (body[0], body[-1])),
                named,
            ]
        found = list(moments(body))
        inner = (
            body[min(found[0].start, skip(body, 0, "article", "means", "weakly_means", "modal")) :] if found else body
        )
        return [token.retagged("time_padding"), *(cue for cue in cues if cue.is_("holdback")), *_time_words(inner)]


def _time_words(tokens: Tokens) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        dated = token.is_("label") and at(tokens, index + 1).is_("event")
        if (
            dated
            or not token.is_("label", "licensor", "licensee", "negation", "topic", "means", "be", "modal", "others")
            or token.is_("event")
        ):
            yield token


def _with_unknown_names(tokens: list[Token]) -> list[Token]:
    """ "The Adjacent Markets", undefined, is a territory that we can't resolve."""
    result: list[Token] = []
    for token in tokens:
        result.append(token)
        if not token.is_(*NOUNS) or not token.printed.istitle() or (token.label and token.label.name != OWN):
            continue
        start = len(result) - 1
        while (
            start
            and len(result) - start < 4
            and result[start - 1].printed.istitle()
            and not result[start - 1].is_("article", "preposition", "negation")
        ):
            start -= 1
        words = result[start:-1]
        if (
            words
            and start
            and not has(words, "label", "limb")
            and not all(word.is_(*_PLAIN_MODIFIERS) for word in words)
            and not has(words, "topic")
        ):
            axis = next(axis for noun, axis in NOUNS.items() if token.is_(noun))
            name = Token(" ".join(word.text for word in result[start:]), words[0].start, token.end, token.clause)
            if name.clause is words[0].clause and not (has(words, *CUES) and at(tokens, len(result)).is_(":")):
                result[start:] = [
                    name.retagged("label", "undefined", value=Label(axis, " ".join(name.printed.split())))
                ]
    return result


def _lists_at_once(body: Tokens) -> bool:
    """Tells a list of labels from a description that happens to mention one."""
    label = find(body, "label")
    return label is not None and label - (find(body, "means", "weakly_means") or 0) < 9
