"""A contract taken apart, and the places where it gives a name its value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from rightsdesk.reading.contract.outline import Outline
from rightsdesk.reading.contract.sentences import Sentence, Words

_Value = TypeVar("_Value")
_TICKED, _UNTICKED = r"[\u2612\u2611\u2713\u2714\xfe\xfd]|\[[xX]\]|(?<!\S)x(?= ?[A-Z])", r"[\u2610\u25a1\xa8]|\[ +\]"
_BOX = re.compile(f"({_TICKED})|{_UNTICKED}")
_MEANS = re.compile(
    r'(?:"([^"]{2,40}?)[,:]?"|(?:^|(?<=[.;:)] ))(?:The )?((?:[A-Z][\w-]* ){0,2}[A-Z][\w-]*))'
    r"(?:(?: as \w+ (?:herein|in this Agreement))?,? ?:? (?:shall mean|will mean|means|shall be|is)\b:? ?|(?<=\"): )"
)
_PLAINLY = re.compile(r"The (territory|licen[sc]ed? \w+)(?: (?:of|for|under) this \w+)? (?:is|shall be|will be) ")
_NAMING = re.compile(r'\((?:[a-z, ]{0,50})"(?:the )?([^"]{2,40}?)[,.]?"\)')
_VALUE_ENDS = re.compile(r"\n\s*\n|\n(?!(?:\w+ing|From|To|Until|Other|Primary):)[A-Z][\w /]{2,30}[:\t]")
_LONGEST_VALUE = 700


class Fact(NamedTuple, Generic[_Value]):
    """A value, and the offsets of the words that give it."""

    value: _Value
    start: int
    end: int


class Statement(NamedTuple):
    """Words that give a name its value: a line of a cover table, a definition, or words just before (the "Name")."""

    name: str
    words: str
    start: int
    end: int
    named_after: bool = False


@dataclass(frozen=True)
class Paper:
    text: str
    outline: Outline
    sentences: Sequence[Sentence]
    words: Words

    def statements(self, names: str) -> list[Statement]:
        """Those that give any name of one word list."""
        wanted = {name.lower() for name in self.words.lists[names]}
        return [statement for statement in self.all_statements if statement.name.lower() in wanted]

    @cached_property
    def all_statements(self) -> list[Statement]:
        return sorted([*self._fields(), *self.definitions], key=lambda statement: statement.start)

    @cached_property
    def definitions(self) -> list[Statement]:
        found = []
        for sentence in self.sentences:
            text, place = sentence.text, (sentence.start, sentence.end)
            is_short_statement = len(text) < 300 and (" is" in text or " shall be" in text)
            for match in _MEANS.finditer(text) if '"' in text or " mean" in text or is_short_statement else ():
                found.append(Statement(match[1] or match[2], text[match.end() :], *place))
            if plainly := _PLAINLY.match(text):
                found.append(Statement(plainly[1], text[plainly.end() :], *place))
            for match in _NAMING.finditer(text) if '"' in text else ():
                found.append(Statement(match[1], text[: match.start()].rstrip(" ,"), *place, named_after=True))
        return found

    @property
    def defined_terms(self) -> list[str]:
        quoted = (found.name for found in self.definitions if f'{found.name}"' in self.text[found.start : found.end])
        return list(dict.fromkeys(quoted))

    def _fields(self) -> Iterator[Statement]:
        """A cover table is often flattened into running text, so a value ends where the next label begins."""
        spelled = "|".join(
            " +".join(map(re.escape, label.split())) for label in sorted(self.words.labels, key=len)[::-1]
        )
        pattern = rf"(?=[A-Z])\b((?i:{spelled}))(?:\(s\))?(?!\w)(\"?[ .]*[:\t|]\s*|\.?\s+(?=[A-Z\d]|{_BOX.pattern}))"
        matches = [match for match in re.finditer(pattern, self.text) if self._is_label(match)]
        for match, following in zip(matches, [*matches[1:], None], strict=False):
            clause = self.outline.clause_at(match.end())
            end = min(clause.offset + len(clause.text), match.end() + _LONGEST_VALUE)
            value = self.text[match.end() : min(end, following.start()) if following else end]
            value = _VALUE_ENDS.split(value)[0].rstrip()
            if value:
                name = " ".join(match[1].split())
                yield Statement(name, " ".join(_ticked(value).split()), match.start(), match.end() + len(value))

    def _is_label(self, match: re.Match[str]) -> bool:
        before = self.text[max(0, match.start() - 30) : match.start()]
        if re.search(r'(?:\b(?:[Tt]he|[Tt]his|THE|such|any|each|of|and|or|[Aa]) +|")$', before):
            return False
        item = self.outline.item_at(match.start())
        is_heading = item.heading.lower() == " ".join(match[1].lower().split()) and match.start() < item.body
        has_box = _BOX.search(self.text, match.end(), match.end() + 40) is not None
        after_word = re.search(r"(?:[A-Z][a-z]+|[A-Z]{3,}) $", before) and self.outline.items[0] is not item
        is_marked = bool(re.search(r"[:\t|]", match[2])) and not after_word
        begins_line = re.search(r"(?:^|\n) *$", before) and re.search(r"  |\n", match[2])
        return bool(is_heading or has_box or is_marked or begins_line)


def _ticked(value: str) -> str:
    """A form keeps the choices that weren't ticked."""
    boxes = list(_BOX.finditer(value))
    ends = [*(box.start() for box in boxes[1:]), len(value)]
    chosen = [value[box.end() : end].strip() for box, end in zip(boxes, ends, strict=False) if box[1]]
    return re.sub(r"Other(?: \(specify\))?: *", "", ", ".join(chosen)) if boxes else value


def agreed(facts: Sequence[Fact[_Value] | None]) -> Fact[_Value] | None:
    """The first, if all that were found say the same."""
    found = [fact for fact in facts if fact]
    return found[0] if found and all(fact.value == found[0].value for fact in found) else None
