"""Cells and findings as codes for JSON, and as words for people."""

from functools import cache

from rightsdesk.catalogue.findings import Finding
from rightsdesk.rights.answer import Verdict
from rightsdesk.rights.scope import ALL, AXES, Axis, Box
from rightsdesk.rights.vocabulary import Vocabulary

CAUSES = {
    Verdict.CONFLICT_EXCLUSIVE_OVERLAP: "Exclusive overlap",
    Verdict.CONFLICT_TERRITORY_NEST: "Nested territory",
    Verdict.CONFLICT_PLATFORM_DEFINITION: "Platform definition",
    Verdict.CONFLICT_HOLDBACK: "Holdback",
}
FINDINGS: dict[Finding, str] = {
    "NO_RIGHTS_IN": "Rights not held",
    "NO_EXCLUSIVE_RIGHTS_IN": "Not held exclusively",
    "OUTSIDE_PARENT": "Outside its parent grant",
}
OTHER_MEDIA = "OTHER_MEDIA"
_KEYS = ("content", "territories", "platforms", "languages")
_EVERY_LEAF = 10_000


class Namer:
    """Remembers each mask, since one answer repeats a few of them thousands of times."""

    def __init__(self, vocabulary: Vocabulary, most: int = _EVERY_LEAF) -> None:
        self._vocabulary = vocabulary
        self._codes = cache(self._find_codes)
        self.say = cache(lambda axis, mask: vocabulary.say(axis, mask, most))

    def codes(self, box: Box) -> dict[str, list[str]]:
        found = {}
        for axis, key in zip(AXES, _KEYS, strict=True):
            found[key], found[f"{key}_excluded"] = self._codes(axis, box[axis])
        del found["platforms_excluded"]
        return found

    def words(self, box: Box) -> dict[str, str]:
        content, territory, platform, languages = (self.say(axis, box[axis]) for axis in AXES)
        return {
            "Content": content[:1].upper() + content[1:],
            "Territory": territory,
            "Platform": platform,
            "Languages": languages,
        }

    def phrase(self, box: Box) -> str:
        content, territory, platform, languages = (self.say(axis, box[axis]) for axis in AXES)
        details = [
            said for said, mask in ((languages, box[Axis.LANGUAGE]), (content, box[Axis.CONTENT])) if mask != ALL
        ]
        return f"{platform}, {territory}" + (f" ({'; '.join(details)})" if details else "")

    def _find_codes(self, axis: Axis, mask: int) -> tuple[list[str], list[str]]:
        included, excluded = self._vocabulary.describe(axis, mask)
        if axis is Axis.PLATFORM and excluded:
            # ALL_MEDIA must mean all of them, so what is left of it is spelt out.
            listed = self._vocabulary.tables.get("platform", {})
            return sorted([OTHER_MEDIA, *(listed.keys() - {leaf.code for leaf in excluded})]), []
        return sorted(leaf.code for leaf in included), sorted(leaf.code for leaf in excluded)
