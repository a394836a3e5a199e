"""Cells in EMA's codes. Where EMA can't say exactly the same, it says less: never more."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from rightsdesk.formats.ema.avails import languages_of, territory_of
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.vocabulary import Vocabulary

_LICENSE_TYPES = {"EST": "EST", "TVOD": "VOD", "SVOD": "SVOD", "AVOD": "AVOD", "FVOD": "FVOD"}
_COUNTRY = re.compile(r"[A-Z]{2}(?:-\w{1,3})?")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-\w{2,4})?(?::sub|:dub)?")
_WITH_EXCEPTIONS = re.compile(r"(.*?)(?: \(excluding (.*)\))?")

Cells = dict[str, str]
Said = tuple[list[Cells], int]
"""One set of cells for each row that it takes, and the mask that those rows cover."""


class Coder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._resolver = Resolver(vocabulary)
        self.territories = cache(self._territories)
        self.platforms = cache(self._platforms)
        self.languages = cache(self._languages)

    def mask(self, axis: Axis, labels: str) -> int:
        return self._resolver.field(axis, labels).scope.bounds()[axis]

    def seasons_in(self, mask: int) -> set[int]:
        leaves = (leaf for side in self._vocabulary.describe(Axis.CONTENT, mask) for leaf in side)
        return {int(match[1]) for leaf in leaves if (match := re.match(r"Season (\d{1,3})\b", leaf.name))}

    def seasons(self, mask: int, known: Iterable[int]) -> Said:
        """EMA has no "all other episodes", so a season is either whole or a list of them."""
        rows, covered = [], 0
        for season in sorted({*known, *self.seasons_in(mask)}):
            whole = self.mask(Axis.CONTENT, f"Season {season}")
            episodes = (mask & whole) // (whole & -whole)
            if mask & whole == whole:
                rows.append({"WorkType": "Season", "SeasonNumber": str(season)})
            elif (mask & whole).bit_length() < whole.bit_length():
                numbers = [number for number in range(episodes.bit_length()) if episodes >> number & 1]
                rows += [{"WorkType": "Episode", "SeasonNumber": str(season), "EpisodeNumber": str(n)} for n in numbers]
            else:
                continue
            covered |= mask & whole
        return rows, covered

    def _platforms(self, mask: int) -> Said:
        masks = {name: self.mask(Axis.PLATFORM, code) for code, name in _LICENSE_TYPES.items()}
        free = {name: part for name, part in masks.items() if not part & ~mask}
        return [{"LicenseType": name} for name in free], sum(free.values())

    def _territories(self, mask: int) -> Said:
        included, excluded = self._codes(Axis.TERRITORY, mask)
        cells = {
            "Territory": "ZZ" if mask < 0 else ", ".join(filter(_COUNTRY.fullmatch, included)),
            "TerritoryExclusion": ", ".join(filter(_COUNTRY.fullmatch, excluded)),
        }
        return self._checked(Axis.TERRITORY, mask, cells, territory_of(cells))

    def _languages(self, mask: int) -> Said:
        included, excluded = (
            [code.replace(":dubbed", ":dub").replace(":subtitled", ":sub") for code in codes]
            for codes in self._codes(Axis.LANGUAGE, mask)
        )
        # EMA has no word for an original version, so holding that back takes the whole language.
        held_back = dict.fromkeys(code.removesuffix(":original") for code in excluded)
        cells = {
            "AllowedLanguages": "" if mask < 0 else ", ".join(filter(_LANGUAGE.fullmatch, included)),
            "HoldbackLanguage": ", ".join(filter(_LANGUAGE.fullmatch, held_back)),
        }
        return self._checked(Axis.LANGUAGE, mask, cells, languages_of(cells))

    def _codes(self, axis: Axis, mask: int) -> tuple[list[str], list[str]]:
        included, excluded = (list(_parts(leaves)) for leaves in self._vocabulary.describe(axis, mask))
        exceptions = [code for _, codes in included for code in codes]
        return sorted(code for code, _ in included), sorted(exceptions + [code for code, _ in excluded])

    def _checked(self, axis: Axis, mask: int, cells: Cells, read_back: str) -> Said:
        """The cells count only if they read back as a part of what is free."""
        said = self.mask(axis, read_back) if read_back else 0
        return ([cells], said) if said and not said & ~mask else ([], 0)


def _parts(leaves: Iterable[Leaf]) -> Iterator[tuple[str, list[str]]]:
    """ "CA (excluding CA-QC)" as its whole and its exceptions."""
    for leaf in leaves:
        if match := _WITH_EXCEPTIONS.fullmatch(leaf.code):
            yield match[1], match[2].split(", ") if match[2] else []
