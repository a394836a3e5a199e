"""A contract's defined terms: where each is defined, and what to put in its place wherever it is used."""

from collections.abc import Mapping

from rightsdesk.reading.naming.defining import goes_on_defining, stated_definitions
from rightsdesk.reading.naming.entry import CUES, Entry, Kind
from rightsdesk.reading.naming.inline import inline_definitions
from rightsdesk.reading.naming.kinds import kind_of
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.naming.undefined import with_undefined_names
from rightsdesk.reading.unread import LONGEST_WRITTEN_OUT
from rightsdesk.reading.values.mentions import with_nationalities, with_on_demand_kinds
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.values.timing import read_timings
from rightsdesk.reading.words.spelling import other_number
from rightsdesk.reading.words.tokens import AXIS_NOUNS, Label, Token, Tokens, at, find, has, skip, tags_of
from rightsdesk.rights.scope import Axis

_NOT_ABOUT_TIME = ("label", "licensor", "licensee", "negation", "topic", "means", "be", "modal", "others")
_MAY_BE_REWRITTEN = frozenset({"reference", "attachment", "on demand", "of a country", *AXIS_NOUNS})
_DEEPEST = 6
_LONGEST_BODY = 400


class Glossary:
    def __init__(self, references: References, uses: Mapping[str, int]) -> None:
        """`uses` counts how often each name occurs."""
        self.entries: list[Entry] = []
        self._references, self._uses = references, uses
        self._by_name: dict[str, list[Entry]] = {}
        self._last: Entry | None = None
        self._bodies: dict[Entry, list[Token]] = {}
        self._open: set[Entry] = set()
        """The definitions being written out just now, which can't be used in themselves."""
        self._in_force: dict[str, Entry | None] = {}

    def learn(self, sentence: Tokens) -> Tokens:
        """Takes the definitions out of a sentence, and returns what is left to read."""
        last, self._last = self._last, None
        has_room = last is not None and len(last.body) <= _LONGEST_BODY
        if last and has_room and last.name.clause is sentence[0].clause and goes_on_defining(sentence):
            last.body = [*last.body, sentence[0].retagged(";"), *sentence]
            last.whole = [*last.whole, *sentence]
            self._last = last
            return ()
        if not has(sentence, "defined", "group"):
            return sentence
        entries, sentence = inline_definitions(sentence)
        stated, rest = stated_definitions(sentence, self._uses)
        for entry in (*entries, *stated):
            self.entries.append(entry)
            self._by_name.setdefault(entry.name.text, []).append(entry)
        self._last = stated[-1] if stated and not rest else None
        return rest

    def is_defined_twice(self, entry: Entry) -> bool:
        return len(self._by_name[entry.name.text]) > 1

    def kind_of(self, entry: Entry) -> Kind:
        if entry.kind is None:
            entry.kind = kind_of(entry, self.body_of(entry))
        return entry.kind

    def body_of(self, entry: Entry) -> list[Token]:
        """Worked out once, since definitions use one another. One that is cut short ends in a vague word."""
        if entry not in self._bodies:
            if entry in self._open or len(self._open) > _DEEPEST:
                return []
            self._open.add(entry)
            body = self.expand(entry.body[:_LONGEST_BODY])
            self._open.discard(entry)
            is_cut_short = body and max(len(body), len(entry.body)) > _LONGEST_BODY
            self._bodies[entry] = [*body[:_LONGEST_BODY], body[-1].retagged("vague")] if is_cut_short else body
        return self._bodies[entry]

    def expand(self, tokens: Tokens) -> list[Token]:
        """Defined terms become labels or the words that they stand for, and cross-references their values."""
        expanded: list[Token] = []
        for token in tokens:
            if token.parts and len(expanded) <= LONGEST_WRITTEN_OUT:
                expanded += self._meaning(token)
            else:
                expanded.append(token)
        if tags_of(expanded).isdisjoint(_MAY_BE_REWRITTEN):
            return expanded
        followed = self._references.followed(expanded, self.expand, remember=not self._open)
        return with_undefined_names(with_nationalities(with_on_demand_kinds(followed)))

    def _meaning(self, name: Token) -> Tokens:
        if name.is_("party_name", "window", "licensor", "licensee") or name.label:
            return [name]
        entry = self._entry_for(name.text)
        if entry is None:
            return [name.retagged("label_padding", "summary")] if name.is_("summary") else name.parts
        kind = self.kind_of(entry)
        if isinstance(kind, Axis):
            return [name.retagged("label", value=Label(kind, " ".join(entry.name.printed.split())))]
        body = self.body_of(entry)
        if kind == "period":
            return _period_meant(name, body)
        start = 0 if entry.inline else (find(body, "means", "weakly_means") or 0) + 1
        # A list may hold "merchandising" beside "Free TV in Ireland". That isn't the topic of the clause that uses it.
        return [name.retagged("label_padding"), *(token for token in body[start:] if not token.is_("topic"))]

    def _entry_for(self, name: str) -> Entry | None:
        """The first definition that gives the name a value."""
        if name in self._in_force and not self._open:
            return self._in_force[name]
        entries = self._by_name.get(name) or self._by_name.get(" ".join(other_number(tuple(name.split()))), [])
        entry = next((entry for entry in entries if entry not in self._open and self.kind_of(entry) != ""), None)
        if not self._open:
            self._in_force[name] = entry
        return entry


def _period_meant(name: Token, body: Tokens) -> Tokens:
    """A date or a period where the definition is certain, and otherwise its words about time."""
    dates = [token for token in body if token.is_("date")]
    if len(dates) == 1 and not has(body, "quantity", "window", "vague", "event", "from", "until"):
        return [name.retagged("time_padding"), dates[0]]
    cues = [part.retagged(*(part.tags & set(CUES)), "time_padding") for part in name.parts if part.is_("holdback")]
    timings = read_timings(body)
    is_certain = len(timings) == 1 and timings[0].period and not timings[0].widest
    # In "a day is in it if it is one of ...", the "if" is the definition.
    conditions = [token.text for token in body if token.is_("condition")]
    is_conditional = bool(conditions) and (conditions != ["if"] or has(body, "event", "topic"))
    if is_certain and not (is_conditional or has(body, "vague", "option")):
        to_be_quoted = [token.retagged("time_padding") for token in (body[0], body[-1])]
        return [*cues, *to_be_quoted, name.retagged("window", value=timings[0].period)]
    if first := next(moments(body), None):
        body = body[min(first.start, skip(body, 0, "article", "means", "weakly_means", "modal")) :]
    return [name.retagged("time_padding"), *cues, *(token for i, token in enumerate(body) if _is_about_time(body, i))]


def _is_about_time(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    names_event = token.is_("label") and at(tokens, index + 1).is_("event")  # "theatrical release"
    return names_event or token.is_("event") or not token.is_(*_NOT_ABOUT_TIME)
