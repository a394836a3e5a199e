"""Languages: each covers its regional forms, and their original, dubbed and subtitled versions."""

import re
from collections.abc import Collection, Mapping, Sequence

from rightsdesk.rights.labels import label_key
from rightsdesk.rights.leaves import Leaf, Leaves

_VERSIONS = ("original", "dubbed", "subtitled")
_VERSION_WORDS = {
    **dict.fromkeys(("original", "ov"), (0,)),
    **dict.fromkeys(("dub", "dubs", "dubbed", "dubbing"), (1,)),
    "audio": (0, 1),
    **dict.fromkeys(("sub", "subs", "subbed", "subtitle", "subtitles", "subtitled", "subtitling"), (2,)),
    "subdub": (1, 2),
}
_PADDING = {"and", "or", "only", "version", "versions", "language", "in", "into", "with"}
_ANY_LANGUAGE = {"", "all", "all languages", "any"}
_REGIONS = 48
_FIRST_AMERICAN = 20  # es-419 covers es-MX, so the Americas keep the upper slots
_EVERY_REGION = (1 << _REGIONS) - 1
_MOST_LANGUAGES = 400
_JOINED = re.compile(r"[a-z]{2}(?:[-_]| ?\()(?!ov\b)\w", re.IGNORECASE)
_TAG = re.compile(r"([a-z]{2,3}) ([a-z]{2}|\d{3}|hans|hant|latn|cyrl|yue|cmn)(?: [a-z]{2})?")


class Languages(Leaves):
    width = _REGIONS * len(_VERSIONS)

    def __init__(self, spellings: Mapping[str, Sequence[str]], latin_america: Collection[str]) -> None:
        super().__init__()
        self._spellings = spellings
        self._tags = {label_key(name): tag for tag, names in spellings.items() for name in (tag, *names)}
        self._latin_america = latin_america
        self._slots: dict[str, dict[str, int]] = {}

    def find(self, label: str) -> Leaf | None:
        if tag := self._tag(label_key(label), label):
            return self._leaf(tag, ())
        words = label_key(label).split()
        versions = sorted({version for word in words for version in _VERSION_WORDS.get(word, ())})
        rest = " ".join(word for word in words if word not in _VERSION_WORDS and word not in _PADDING)
        if not versions:
            return None
        if rest in _ANY_LANGUAGE:
            bits = _version_bits(_EVERY_REGION, versions)
            said = " and ".join(_VERSIONS[version] for version in versions)
            return Leaf(
                f"ALL:{said}", f"All languages ({said})", sum(bits << n * self.width for n in range(_MOST_LANGUAGES))
            )
        return self._leaf(tag, versions) if (tag := self._tag(rest, label)) else None

    def _tag(self, key: str, label: str) -> str | None:
        if key in self._tags:
            return self._tags[key]
        if (match := _TAG.fullmatch(key)) and match[1] in self._spellings and _JOINED.search(label):
            return f"{match[1]}-{match[2].upper() if len(match[2]) == 2 else match[2].title()}"
        return None

    def _leaf(self, tag: str, versions: Sequence[int]) -> Leaf:
        language, _, region = tag.partition("-")
        shift = self.shift(language, self._spellings.get(language, [language])[0])
        mask = _version_bits(self._region_bits(language, region), versions or range(len(_VERSIONS))) << shift
        name = self._spellings.get(tag, [tag])[0]
        if not versions:
            return Leaf(tag, name, mask)
        said = " and ".join(_VERSIONS[version] for version in versions)
        return Leaf(f"{tag}:{said}", f"{name} ({said})", mask)

    def _region_bits(self, language: str, region: str) -> int:
        if not region:
            return _EVERY_REGION
        with self._lock:
            slots = self._slots.setdefault(language, {"419": _EVERY_REGION >> _FIRST_AMERICAN << _FIRST_AMERICAN})
            if region not in slots:
                american = region in self._latin_america
                first, last = (_FIRST_AMERICAN + 1, _REGIONS - 1) if american else (1, _FIRST_AMERICAN - 1)
                taken = sum(known != "419" and (known in self._latin_america) == american for known in slots)
                # Past the last slot, regions share it: they may then contend wrongly, but never clear wrongly.
                slots[region] = 1 << min(first + taken, last)
            return slots[region]

    def _describe_block(self, leaf: Leaf, bits: int) -> list[Leaf]:
        if leaf.code not in self._spellings:
            return [leaf]
        by_regions: dict[int, list[int]] = {}
        for version in range(len(_VERSIONS)):
            if regions := (bits >> version * _REGIONS) & _EVERY_REGION:
                by_regions.setdefault(regions, []).append(version)
        found = []
        for regions, versions in by_regions.items():
            whole = bool(regions & 1)
            tags = self._regional_tags(leaf.code, _EVERY_REGION & ~regions if whole else regions)
            for chosen in [[]] if len(versions) == len(_VERSIONS) else [[version] for version in versions]:
                parts = [self._leaf(tag, chosen) for tag in tags]
                found += [_less(self._leaf(leaf.code, chosen), parts)] if whole else parts
        return found

    def _regional_tags(self, language: str, regions: int) -> list[str]:
        tags = []
        for region, bits in list(self._slots.get(language, {}).items()):
            if regions & bits & -bits:
                tags.append(f"{language}-{region}")
                regions &= ~bits
        return tags


def _version_bits(regions: int, versions: Sequence[int]) -> int:
    return sum(regions << version * _REGIONS for version in versions)


def _less(whole: Leaf, parts: list[Leaf]) -> Leaf:
    if not parts:
        return whole
    codes, names = ", ".join(part.code for part in parts), ", ".join(part.name for part in parts)
    return Leaf(
        f"{whole.code} (excluding {codes})",
        f"{whole.name} (excluding {names})",
        whole.mask & ~sum(p.mask for p in parts),
    )
