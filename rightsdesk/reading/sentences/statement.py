"""One promise, grant or exception, with what can be said of it before its kind is known."""

from __future__ import annotations

from rightsdesk.reading.sentences.conditions import condition_in, opens_condition
from rightsdesk.reading.sentences.lazy import lazy
from rightsdesk.reading.sentences.parties import Role, subject_of
from rightsdesk.reading.sentences.pronouns import may_point_back, with_pronouns_resolved
from rightsdesk.reading.sentences.rewording import reworded
from rightsdesk.reading.sentences.stance import NEUTRAL, STANCE_WORDS, Stance, stance_of
from rightsdesk.reading.sentences.topics import core_of, topic_of
from rightsdesk.reading.values.rows import Values, values_in
from rightsdesk.reading.values.timing import Timing, read_timings
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip, spans_of, tags_of
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import WHOLE_WINDOW, Period
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Span

_VERBS = ("modal", "be", "have", "negation", "grant", "reserve", "permission", "restrain")
_FRONTED = ("condition", "preposition", "idle", "after", "namely")
_ENGLISH = frozenset(
    {"article", "preposition", "modal", "be", "joiner", "negation", "number"}
    | {"quantity", "after", "before", "window"}
    | {"topic", "label", "licensor", "licensee", "both_parties"}
)
_ENOUGH_WORDS_TO_TELL = 6
_WORDS_TO_EACH_ENGLISH_ONE = 5


class Statement:
    """`has`, `find` and the other ways to look along it see only its core."""

    def __init__(
        self, tokens: Tokens, clause: Clause, sentence: Tokens, opener: Token, previous: Statement | None = None
    ) -> None:
        self.clause, self.sentence, self.opener = clause, sentence, opener
        self.previous = previous
        """The one before it in the same clause."""
        self.continues_sentence = previous is not None and previous.sentence is sentence
        given, printed = tokens, tags_of(tokens)
        if previous and may_point_back(tokens, printed):
            follows_permission = self.continues_sentence and previous.has("permission")
            tokens = with_pronouns_resolved(tokens, previous.tokens, follows_permission=follows_permission)
        self.tokens: Tokens = reworded(tokens, printed)
        self.core: Tokens = core_of(self.tokens) if "topic" in printed else self.tokens
        """The tokens, with those that belong to a harmless topic set aside."""
        self.tags: frozenset[str] = printed if self.core is given else tags_of(self.core)
        self.topic: str = topic_of(self.core) if "topic" in self.tags else ""
        self.condition: Token | None = condition_in(self.tokens, printed)
        self._lent_subject: Role = ""
        if previous:
            self._inherit_from(previous)

    def _inherit_from(self, previous: Statement) -> None:
        """Done at once, not on demand, so that a long clause never recurses through its statements."""
        opening = self.after(-1, "adverb", "article", "negation")
        lacks_subject = opening.is_("modal", "have", "be") or opening.text in ("they", "that")
        if opening.text == "it" or (lacks_subject and self.continues_sentence):
            self._lent_subject = previous.first_subject
        if not self.continues_sentence:
            return
        if opens_condition(self.sentence[0]):
            self.condition = self.condition or previous.condition
        has_no_new_subject = self.core[0].is_("be", "modal") or self.core[0].text == "the same"
        is_purpose = self.opener.text in ("so that", "such that")  # "must geo-block, so that viewers cannot"
        if is_purpose and previous.topic and previous.first_subject == "licensee":
            self._lent_subject, self.topic = "licensee", self.topic or previous.topic
        if has_no_new_subject and not self.has("work", "others") and not self.names_platform:
            self.topic = self.topic or previous.topic

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def has_all(self, *tags: str) -> bool:
        return self.tags.issuperset(tags)

    def find(self, *tags: str, start: int = 0) -> int | None:
        return None if self.tags.isdisjoint(tags) else find(self.core, *tags, start=start)

    def after(self, index: int, *skipped: str) -> Token:
        """The next word that has none of the tags."""
        return at(self.core, skip(self.core, index + 1, *skipped))

    def before(self, index: int, *skipped: str) -> Token:
        return at(self.core, skip(self.core, index - 1, *skipped, step=-1))

    def leading_up_to(self, index: int, words: int) -> Tokens:
        return self.core[max(0, index - words) : index]

    def subject(self, cue: int) -> Role:
        """A statement with no subject of its own has that of the one before."""
        return subject_of(self.core, cue) or self._lent_subject

    @lazy
    def first_subject(self) -> Role:
        verb = self.find(*_VERBS)
        return self.subject(len(self.core) - 1 if verb is None else verb)

    @lazy
    def stance(self) -> Stance:
        return NEUTRAL if self.tags.isdisjoint(STANCE_WORDS) else stance_of(self.core)

    @lazy
    def spans(self) -> tuple[Span, ...]:
        return spans_of(self.tokens, self.clause)

    @property
    def span(self) -> Span:
        """Its words in its own clause."""
        return self.spans[0]

    @lazy
    def values(self) -> Values:
        return values_in(self.tokens)

    @lazy
    def timings(self) -> list[Timing]:
        return read_timings(self.tokens)

    @property
    def periods(self) -> list[Period]:
        """For each timing, what is certain, or else the most that it could be."""
        return [period for timing in self.timings if (period := timing.period or timing.widest)]

    @lazy
    def outruns_window(self) -> bool:
        """It speaks of some period other than the whole licence window."""
        return any(timing.period != WHOLE_WINDOW for timing in self.timings)

    @lazy
    def main_clause(self) -> Tokens:
        """Without a leading "If the fee is paid," or "In return for the fee,"."""
        core = self.core
        is_fronted = core[0].is_(*_FRONTED) or core[0].text in ("should", "where", "as")
        if is_fronted and (comma := self.find(",")) and has(core[comma:], "modal", "be", "exclude", "reserve"):
            return core[comma + 1 :]
        return core

    @property
    def turns_on_event(self) -> bool:
        """As in "when the music is cleared": a word of time that leads to no moment that we know."""
        words = ("when", "once", "after", "should")
        return not self.timings and any(token.text in words for token in self.core[1:])

    @property
    def echoes(self) -> bool:
        """As in "This applies only to French", "The same applies to Spain" and "So is Spain"."""
        first = self.core[0]
        applies = first.text in ("this", "that") and self.after(0, "modal", "adverb", "negation").is_("covers")
        is_so = first.text == "so" and any(token.is_("be") for token in self.core[1:3])
        return self.has("label") and (applies or is_so or first.text.startswith("the same "))

    @property
    def is_question(self) -> bool:
        last = self.sentence[-1]
        return last.clause.text[last.end : last.end + 1] == "?"

    @property
    def names_platform(self) -> bool:
        return self.has("label") and has_platform(self.core)

    @property
    def unknown_words(self) -> int:
        return sum(not token.tags for token in self.core)

    @lazy
    def is_foreign(self) -> bool:
        """The word lists are English, so their silence about another language proves nothing."""
        words = [token for token in self.tokens if token.text[:1].isalpha()]
        if not self.clause.text.isascii() and any(not word.text.isascii() and len(word.text) > 2 for word in words):
            return True
        english = [word for word in words if not word.tags.isdisjoint(_ENGLISH)]
        return len(words) >= _ENOUGH_WORDS_TO_TELL and len(english) * _WORDS_TO_EACH_ENGLISH_ONE < len(words)


def has_platform(tokens: Tokens) -> bool:
    return any(token.label and token.label.axis is Axis.PLATFORM for token in tokens)
