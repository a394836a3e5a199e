"""A contract's defined terms: where each is defined, and what to put in its place wherever it is used."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rightsdesk.reading.moments import moments
from rightsdesk.reading.names import defining_verb, is_quoted, value_follows
from rightsdesk.reading.references import References
from rightsdesk.reading.tokens import Label, Token, Tokens, at, find, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN

NOUNS = {"territory_noun": Axis.TERRITORY, "platform_noun": Axis.PLATFORM, "language_noun": Axis.LANGUAGE}
_CUES = ("holdback", "exclude", "reserve", "restrain", "non_exclusive", "exclusive", "restriction", "option", "renewal")
_PLAIN_MODIFIERS = ("grant", "rights", "exploit", "exclusive", "non_exclusive", "licensor", "licensee", "article", "topic", "authorize", "work")
_DEEPEST = 6
_LONGEST_BODY = 400


@dataclass(eq=False)
class Entry:
    name: Token
    body: Tokens
    whole: Tokens
    """The words to quote."""
    adds: bool = False
    """ "Includes" and "excludes" build on the word's usual sense."""
    inline: bool = False
    kind: Axis | Literal["period", "cells", ""] | None = None


class Glossary:
    def __init__(self, references: References) -> None:
        self.entries: list[Entry] = []
        self._by_name: dict[str, list[Entry]] = {}
        self._references = references
        self._open: set[Entry] = set()

    def learn(self, sentence: Tokens, uses: dict[str, int]) -> Tokens:
        """Takes the definitions out of a sentence, and returns what is left to read."""
        if not has(sentence, "defined"):
            return sentence
        sentence = self._learn_inline(sentence)
        heads = [index for index in range(len(sentence)) if _defines(sentence, index, uses)]
        if not heads:
            return sentence
        if not any(is_quoted(sentence[index]) for index in heads[1:]):
            heads = heads[:1]
        cuts = [0, *heads[1:], len(sentence)]
        for head, start, end in zip(heads, cuts, cuts[1:], strict=False):
            name = sentence[head]
            body = [token for token in sentence[start:end] if not (token.is_("defined") and token.text == name.text and (token is name or not token.label))]
            verb = find(sentence, "means", "weakly_means", start=head + 1, stop=end)
            adds = verb is not None and sentence[verb].is_("adds", "exclude") or has(body, "adds") and not has(body, "means")
            is_field = at(sentence, head + 1).is_(":") and len(name.parts) == 1 and name.parts[0].is_("field")
            self._add(Entry(name, body, sentence[start:end], adds, inline=is_field))
        promises = has(sentence, "negation", "restrain") and has(sentence, "licensor") and has(sentence, "authorize", "exploit") and has(sentence, "quantity", "date")
        if not (promises or self.entries[-1].inline):
            return ()
        return [part.retagged("field") if token is sentence[heads[0]] and not promises else part for token in sentence for part in (token.parts if token is sentence[heads[0]] else (token,))]

    def _learn_inline(self, sentence: Tokens) -> Tokens:
        """ 'Belgium and France (the "Territory")'."""
        kept: list[Token] = []
        index = 0
        while index < len(sentence):
            name_at = skip(sentence, index + 1, "article", "adverb", "naming", ",") if sentence[index].is_("(") else index
            name = at(sentence, name_at)
            if name_at > index and name.is_("defined") and is_quoted(name) and at(sentence, name_at + 1).is_(")"):
                index = name_at + 2
                if at(sentence, skip(sentence, index, "modal")).is_("means", "weakly_means") and not has(kept[-4:], "label", "window", "quantity") or (
                    at(sentence, index).is_("means") and not has(kept[-1:], "quantity")
                ):
                    kept[skip(kept, len(kept) - 1, "label", step=-1) + 1 :] = [name]
                elif body := _inline_body(kept, name):
                    self._add(Entry(name, body, [*body, name], inline=True))
            else:
                kept.append(sentence[index])
                index += 1
        return kept

    def _add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._by_name.setdefault(entry.name.text, []).append(entry)

    def kind_of(self, entry: Entry) -> Axis | Literal["period", "cells", ""]:
        """The axis of a label, a period, a list of cells on several axes, or "" for anything else."""
        if entry.kind is None:
            body, head = self.body_of(entry), _last_word(entry.name)
            axes = {token.label.axis for token in body if token.label and token.label.name != OWN}
            hinted = has(body, "hints") and head.is_("platform_noun")
            by_noun = next((axis for noun, axis in NOUNS.items() if head.is_(noun)), None)
            timed = has(body, "quantity", "date", "window", "blank", "event", "start_date", "attachment", "vague")
            if entry.name.label:
                entry.kind = entry.name.label.axis
            elif timed and (head.is_("period_noun", "window", "holdback", "start_date", "end_date") or (not axes and not by_noun and has(body, "quantity", "date"))):
                entry.kind = "period" if not head.is_("topic") else ""
            elif head.is_("topic", "work", "licensor", "licensee") and not by_noun:
                entry.kind = ""
            elif len(axes) > 1:
                entry.kind = by_noun if by_noun is not None and head.text != "rights" and by_noun in axes and not has(entry.name.parts, *_CUES) else "cells"
            else:
                entry.kind = axes.pop() if axes else Axis.PLATFORM if hinted else by_noun if by_noun and has(body, "attachment", "vague", "blank") else ""
        return entry.kind

    def body_of(self, entry: Entry) -> list[Token]:
        if entry in self._open or len(self._open) > _DEEPEST:
            return []
        self._open.add(entry)
        body = self.expand(entry.body[:_LONGEST_BODY])
        self._open.discard(entry)
        return body + [token.retagged("vague") for token in entry.body[_LONGEST_BODY:][:1]]

    def expand(self, tokens: Tokens) -> list[Token]:
        """Defined terms become labels or the words that they stand for, and cross-references their values."""
        expanded = [part for token in tokens for part in (self._meaning(token) if token.parts else (token,))]
        return _with_unknown_names(self._references.followed(expanded, self.expand))

    def _meaning(self, token: Token) -> Sequence[Token]:
        if token.is_("party_name", "window", "licensor", "licensee") or token.label:
            return [token]
        entry = next((entry for entry in self._by_name.get(token.text, ()) if entry not in self._open and self.kind_of(entry) != ""), None)
        if entry is None:
            return token.parts
        kind = self.kind_of(entry)
        cues = [part.retagged(*(part.tags & set(_CUES)), "time_padding") for part in token.parts if part.is_(*_CUES)]
        if isinstance(kind, Axis):
            return [token.retagged("label", value=Label(kind, token.printed))]
        if kind == "cells":
            body = self.body_of(entry)
            return [token.retagged("label_padding"), *body[(find(body, "means", "weakly_means") or 0) + 1 :]] if not entry.inline else [token.retagged("label_padding"), *body]
        body = self.body_of(entry)
        found = list(moments(body))
        inner = body[min(found[0].start, skip(body, 0, "article", "means", "weakly_means", "modal")) :] if found else body
        return [token.retagged("time_padding"), *(cue for cue in cues if cue.is_("holdback")), *_time_words(inner)]


def _time_words(tokens: Tokens) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        dated = token.is_("label") and at(tokens, index + 1).is_("event")
        if dated or not token.is_("label", "licensor", "licensee", "negation", "topic", "means", "be", "modal", "others") or token.is_("event"):
            yield token


def _last_word(name: Token) -> Token:
    return name.parts[-1] if name.parts else name


def _defines(sentence: Tokens, index: int, uses: dict[str, int]) -> bool:
    name = sentence[index]
    if "defined" not in name.tags or name.is_("window", "licensor", "licensee", "party_name"):
        return False
    verb_at = defining_verb(sentence, index) or -1
    verb = at(sentence, verb_at)
    has_cue = any(part.is_(*_CUES) for part in name.parts)
    if verb.is_("means"):
        return True
    # "Holdback: 90 days" and "Excluded Territories: Ireland" do more than define.
    if has_cue and (verb.text in (":", "-") or uses.get(name.text, 0) < 2):
        return False
    if is_quoted(name) and not has(sentence[:index], "defined"):
        return has(sentence, "means", "weakly_means", "covers") and (not has(sentence, "grant") or has(sentence, "means") or verb.is_("weakly_means"))
    if is_quoted(name):
        return verb.is_("weakly_means")
    if not verb.is_("weakly_means") or not value_follows(sentence, verb_at):
        return False
    if name.label:
        value = at(sentence, find(sentence, "label", start=verb_at) or -1).label
        excepts = name.label.name == OWN and (verb.is_("exclude") or has(sentence[index:verb_at], "negation"))
        return bool(value and value.axis == name.label.axis) and not excepts
    return not has(name.parts, "rights") or not (verb.is_("exclude") or has(sentence[index:verb_at], "negation"))


def _inline_body(before: Tokens, name: Token) -> Tokens:
    """The period or the labels just before a bracketed name."""
    recent = before[-80:]
    if _last_word(name).is_("period_noun", "holdback", "window", "start_date", "end_date"):
        found = list(moments(recent))
        while len(found) > 1 and any(b.start - a.end > 3 for a, b in zip(found, found[1:], strict=False)):
            found.pop(0)
        return recent[found[0].start :] if found else ()
    start = skip(recent, len(recent) - 1, "label", "label_padding", "joiner", ",", "article", "except", "including", "defined", "limb", "dubbed", "subtitled", "(", ")", step=-1)
    if _last_word(name).text == "rights":
        while at(recent, start).is_("preposition") and at(recent, start - 1).is_("label", "label_padding"):
            start = skip(recent, start - 1, "label", "label_padding", "joiner", ",", "article", step=-1)
    first = find(recent, "label", "defined", start=start + 1)
    return recent[first:] if first is not None else ()


def _with_unknown_names(tokens: list[Token]) -> list[Token]:
    """ "The Adjacent Markets", undefined, is a territory that we can't resolve."""
    result: list[Token] = []
    for token in tokens:
        result.append(token)
        if not token.is_(*NOUNS) or not token.printed.istitle() or (token.label and token.label.name != OWN):
            continue
        start = len(result) - 1
        while start and len(result) - start < 4 and result[start - 1].printed.istitle() and not result[start - 1].is_("article", "preposition", "negation"):
            start -= 1
        words = result[start:-1]
        if words and start and not has(words, "label", "limb") and not all(word.is_(*_PLAIN_MODIFIERS) for word in words) and not has(words, "topic"):
            axis = next(axis for noun, axis in NOUNS.items() if token.is_(noun))
            name = Token(" ".join(word.text for word in result[start:]), words[0].start, token.end, token.clause)
            if name.clause is words[0].clause and not (has(words, *_CUES) and at(tokens, len(result)).is_(":")):
                result[start:] = [name.retagged("label", "undefined", value=Label(axis, " ".join(name.printed.split())))]
    return result
