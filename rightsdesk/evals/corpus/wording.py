"""Seeded draws from the corpus's word lists."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rightsdesk import config

FOLDER = config.DATA / "corpus"

_NUMBERS = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 30: "thirty", 60: "sixty", 90: "ninety"}
_TAKE_THE = ("United Kingdom", "United States")


class Wording:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.lists = config.read_toml(FOLDER / "wording.toml")
        self._decks: dict[str, list[Any]] = {}

    def draw(self, name: str, deck: str = "") -> Any:
        """Nothing repeats within a deck until its whole list has been used."""
        cards = self._decks.setdefault(f"{name} {deck}", [])
        if not cards:
            cards += self.random.sample(self.lists[name], len(self.lists[name]))
        return cards.pop()

    def draw_two(self, name: str) -> tuple[Any, Any]:
        first, second = self.random.sample(self.lists[name], 2)
        return first, second

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def length(self, amount: int, unit: str) -> str:
        word = _NUMBERS.get(amount)
        forms = [f"{word} ({amount})", word, str(amount)] if word else [str(amount)]
        return f"{self.random.choice(forms)} {unit}"

    def listed(self, labels: Sequence[str], joiner: str = "and") -> str:
        long_forms = self.lists["long_form"] if self.chance(0.5) else {}
        *rest, last = [f"the {label}" if label in _TAKE_THE else long_forms.get(label, label) for label in labels]
        return f"{', '.join(rest)} {joiner} {last}" if rest else last
