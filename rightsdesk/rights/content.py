"""Content: a title covers its seasons, and a season its episodes."""

import re

from rightsdesk.rights.days import Days
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.leaves import Leaf, Leaves
from rightsdesk.rights.scope import ALL

_WHOLE_TITLE = re.compile(
    r"(?:all|(?:whole|entire|complete|full) (?:title|series|film|programme|program)|all (?:seasons|episodes)|series"
    r"|(?:feature )?film|feature|movie|picture|title)"
)
_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_TOKEN = re.compile(r"\d+|[a-z]+|[-\u2010-\u2015]")
_SEASON = {"season", "seasons", "series", "s"}
_EPISODE = {"episode", "episodes", "ep", "eps", "e"}
_PADDING = {"and", "of", "the", "inclusive", "only", "all"}
_MOST_SEASONS = 200


class Content(Leaves):
    width = 1024

    def find(self, label: str) -> Leaf | None:
        if _WHOLE_TITLE.fullmatch(label_key(label)):
            return Leaf("ALL", "the whole title", ALL)
        groups = _number_groups(label)
        if not groups:
            return None
        if all(is_episodes for is_episodes, _ in groups):
            # With no season named, they are those episodes of whichever season is in question.
            bits = sum(1 << episode for episode in set(groups[0][1]) if episode < self.width)
            return Leaf(label, label, sum(bits << n * self.width for n in range(_MOST_SEASONS))) if bits else None
        # "Episodes 1-3 of Season 2" names the season second.
        ordered = groups[::-1] if groups[0][0] else groups
        mask = 0
        for index, (is_episodes, seasons) in enumerate(ordered):
            if is_episodes:
                continue
            following = ordered[index + 1] if index + 1 < len(ordered) else (False, [])
            episodes = following[1] if following[0] else []
            if max(seasons, default=_MOST_SEASONS) >= _MOST_SEASONS or max(episodes, default=0) >= self.width:
                return None
            bits = sum(1 << episode for episode in set(episodes)) or (1 << self.width) - 1
            for season in seasons:
                mask |= bits << self.shift(f"Season {season}", f"Season {season}")
        return Leaf(label, label, mask)

    def _describe_block(self, leaf: Leaf, bits: int) -> list[Leaf]:
        but = bool(bits >> self.width - 1)
        runs = Days((n, n) for n in range(self.width) if bool(bits >> n & 1) != but).runs
        if not runs:
            return [leaf]
        listed = f"{leaf.name}, episodes " + ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in runs)
        name = f"{leaf.name} (excluding {listed})" if but else listed
        return [Leaf(name, name, leaf.mask)]


def _number_groups(label: str) -> list[tuple[bool, list[int]]] | None:
    """Each "season" or "episode" word (True for episodes) with the numbers after it."""
    groups: list[tuple[bool, list[int]]] = []
    ranging = False
    for token in _TOKEN.findall(label.casefold()):
        if token in _SEASON or token in _EPISODE:
            if not (groups and groups[-1][0] == (token in _EPISODE)):
                groups.append((token in _EPISODE, []))
                ranging = False
        elif groups and len(token) < 7 and (token.isdigit() or token in _WORDS):
            number, numbers = int(token) if token.isdigit() else _WORDS.index(token), groups[-1][1]
            if number > Content.width:
                return None
            numbers += range(numbers[-1] + 1, number + 1) if ranging and numbers else [number]
            ranging = False
        elif token in ("to", "through") or not token.isalnum():
            ranging = True
        elif token not in _PADDING:
            return None
    return groups
