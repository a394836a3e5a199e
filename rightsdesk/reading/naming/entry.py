"""One definition of a name."""

from dataclasses import dataclass
from typing import Literal

from rightsdesk.reading.words.tokens import Token, Tokens, at
from rightsdesk.rights.scope import Axis

Kind = Axis | Literal["period", "cells", ""]
"""What a name stands for: labels on one axis, a period, labels on several axes, or "" for anything else."""
CUES = ("holdback", "exclude", "reserve", "restrain", "non_exclusive", "exclusive", "restriction", "option", "renewal")
"""Words that go on having their effect inside a name, as in "Excluded Territories"."""
_PERIOD_NAMES = ("period_noun", "holdback", "window", "start_date", "end_date")


@dataclass(eq=False)
class Entry:
    name: Token
    body: Tokens
    whole: Tokens
    """The words to quote."""
    adds: bool = False
    """Whether it builds on the word's usual sense, as "includes" and "excludes" do."""
    inline: bool = False
    """Whether its sentence says something else too, and so is read again."""
    kind: Kind | None = None


def last_word(name: Token) -> Token:
    return name.parts[-1] if name.parts else name


def is_period_name(name: Token) -> bool:
    """As in "Holdback Period" and "Period of Use"."""
    words = name.parts or (name,)
    return words[-1].is_(*_PERIOD_NAMES) or (words[0].is_(*_PERIOD_NAMES) and at(words, 1).text == "of")
