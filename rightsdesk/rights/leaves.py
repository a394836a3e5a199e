"""The leaves of an axis, and the bits that stand for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Lock

from rightsdesk.rights.labels import label_key


@dataclass(frozen=True, slots=True)
class Leaf:
    """A label that is no group. `code` is what files and JSON use, and `name` what people read."""

    code: str
    name: str
    mask: int


class Leaves:
    """Gives each code a block of `width` bits on first sight, so an unknown label is equal only to itself."""

    width = 1

    def __init__(self) -> None:
        self._blocks: dict[str, int] = {}
        self._names: dict[str, str] = {}
        self._lock = Lock()

    def find(self, label: str) -> Leaf | None:
        return None

    def unknown(self, label: str) -> Leaf:
        code = "?" + label_key(label)
        return Leaf(code, label, self.block(code, label))

    def block(self, code: str, name: str) -> int:
        return ((1 << self.width) - 1) << self.shift(code, name)

    def shift(self, code: str, name: str) -> int:
        if code not in self._blocks:
            with self._lock:
                self._names.setdefault(code, name)
                self._blocks.setdefault(code, len(self._blocks) * self.width)
        return self._blocks[code]

    @property
    def universe(self) -> int:
        """Every leaf so far, and one block for all that are unseen."""
        return (1 << (len(self._blocks) + 1) * self.width) - 1

    def describe(self, mask: int) -> list[Leaf]:
        """The fewest leaves that make up a finite mask."""
        found = []
        for code, shift in list(self._blocks.items()):
            if bits := (mask >> shift) & ((1 << self.width) - 1):
                name = self._names[code]
                found += self._describe_block(Leaf(name if code[0] == "?" else code, name, bits << shift), bits)
        return found

    def _describe_block(self, leaf: Leaf, bits: int) -> list[Leaf]:
        return [leaf]


class ListedLeaves(Leaves):
    """Territories or platforms. A code such as CA-QC is a part of CA, whose own bit is then the rest."""

    def __init__(self, spellings: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        masks = {code: self.block(code, names[0]) for code, names in spellings.items()}
        self._parts: dict[str, list[str]] = {}
        for code in spellings:
            if (whole := code.partition("-")[0]) != code and whole in masks:
                self._parts.setdefault(whole, []).append(code)
                masks[whole] |= masks[code]
        self._leaves = {code: Leaf(code, names[0], masks[code]) for code, names in spellings.items()}
        self._by_key = {
            label_key(name): self._leaves[code] for code, names in spellings.items() for name in (code, *names)
        }

    def find(self, label: str) -> Leaf | None:
        return self._by_key.get(label_key(label))

    def describe(self, mask: int) -> list[Leaf]:
        found = {leaf.code: leaf for leaf in super().describe(mask)}
        for whole in self._parts.keys() & found.keys():
            absent = [self._leaves[part] for part in self._parts[whole] if part not in found]
            for part in self._parts[whole]:
                found.pop(part, None)
            leaf = self._leaves[whole]
            code = leaf.code + (f" (excluding {', '.join(part.code for part in absent)})" if absent else "")
            name = leaf.name + (f" (excluding {', '.join(part.name for part in absent)})" if absent else "")
            found[whole] = Leaf(code, name, leaf.mask & mask)
        return list(found.values())
