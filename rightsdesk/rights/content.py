"""Content: a title covers its seasons, and a season its episodes."""

import re
from functools import lru_cache

from rightsdesk.rights.content_labels import MOST_EPISODES, MOST_SEASONS, Part, parts_named
from rightsdesk.rights.days import Days
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.leaves import Leaf, Leaves
from rightsdesk.rights.scope import ALL

_WHOLE_TITLE = re.compile(
    r"(?:all|(?:whole|entire|complete|full) (?:title|series|film|programme|program)|all (?:seasons|episodes)|series"
    r"|(?:feature )?film|feature|movie|picture|title)"
)
_MOST_KEPT = 1024
_EVERY_SEASON = sum(1 << n * MOST_EPISODES for n in range(MOST_SEASONS))


class Content(Leaves):
    width = MOST_EPISODES

    def __init__(self) -> None:
        super().__init__()
        self._found = lru_cache(_MOST_KEPT)(self._find)

    def find(self, label: str) -> Leaf | None:
        return self._found(label)

    def _find(self, label: str) -> Leaf | None:
        if _WHOLE_TITLE.fullmatch(label_key(label)):
            return Leaf("ALL", "the whole title", ALL)
        mask = 0
        for part in parts_named(label) or ():
            mask |= self._mask(part)
        return Leaf(label, label, mask) if mask else None

    def _mask(self, part: Part) -> int:
        if part.onwards:
            return ~sum(self.block(f"Season {n}", f"Season {n}") for n in range(1, part.seasons[0]))
        bits = sum(1 << episode for episode in set(part.episodes)) or (1 << self.width) - 1
        if not part.seasons:  # those episodes of whichever season is in question
            return bits * _EVERY_SEASON
        return sum(bits << self.shift(f"Season {n}", f"Season {n}") for n in dict.fromkeys(part.seasons))

    def _describe_block(self, leaf: Leaf, bits: int) -> list[Leaf]:
        but = bool(bits >> self.width - 1)
        runs = Days((n, n) for n in range(self.width) if bool(bits >> n & 1) != but).runs
        if not runs:
            return [leaf]
        listed = f"{leaf.name}, episodes " + ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in runs)
        name = f"{leaf.name} (excluding {listed})" if but else listed
        return [Leaf(name, name, leaf.mask)]
