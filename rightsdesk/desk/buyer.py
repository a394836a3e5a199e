"""The free slices as an EMA Avails spreadsheet, for a buyer."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rightsdesk.catalogue.question import Avails, Slice
from rightsdesk.formats.ema.cells import Cells, Coder, Said
from rightsdesk.formats.ema.writing import write_avails
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.ledger import Ledger
from rightsdesk.rights.scope import ALL, Axis
from rightsdesk.rights.vocabulary import Vocabulary

_LEFT_OUT = (
    "A series is listed by the seasons and episodes that the catalogue names. Any others are left out.",
    "Territories that have no ISO code are left out.",
    "EMA has licence types only for EST, TVOD, SVOD, AVOD and FVOD. Other platforms are left out.",
    "Language versions that EMA has no tag for are left out.",
)


class EmaExport(NamedTuple):
    data: bytes
    rows: int
    left_out: list[str]
    """For the seller: what is free but is not in the file."""


def buyer_ema(result: Avails, vocabulary: Vocabulary, ledger: Ledger) -> EmaExport:
    """The ledger only tells which titles are series, and their ids."""
    coder = Coder(vocabulary)
    seasons: dict[str, set[int]] = defaultdict(set)
    for key, printed in {(row.title_key, row.grant.content) for row in ledger.rows if row.grant.content}:
        seasons[key] |= coder.seasons_in(coder.mask(Axis.CONTENT, printed))
    ids = {row.title_key: row.title_id for row in ledger.rows if row.title_id}
    terms = {"Licensee": result.question.licensee, "Exclusive": str(result.question.exclusive).upper()}
    avails: list[Cells] = []
    left_out: set[str] = set()
    for piece in result.free:
        content, territory, platform, language = piece.box
        is_film = content == ALL and not seasons[piece.title_key]
        work: Said = ([{"WorkType": "Movie"}], ALL) if is_film else coder.seasons(content, seasons[piece.title_key])
        said = (work, coder.territories(territory), coder.platforms(platform), coder.languages(language))
        left_out |= {why for why, mask, (_, told) in zip(_LEFT_OUT, piece.box, said, strict=True) if told != mask}
        avails += (terms | row for row in _rows(piece, ids.get(piece.title_key, ""), said))
    return EmaExport(write_avails(avails), len(avails), [why for why in _LEFT_OUT if why in left_out])


def _rows(piece: Slice, title_id: str, said: tuple[Said, ...]) -> Iterator[Cells]:
    for work, territory, platform, languages in product(*(rows for rows, _ in said)):
        title = "Title" if work["WorkType"] == "Movie" else "SeriesTitle"
        numbers = [mark + work[n] for mark, n in (("s", "SeasonNumber"), ("e", "EpisodeNumber")) if n in work]
        yield {
            **work,
            **territory,
            **platform,
            **languages,
            "EntryType": "Full Extract",
            f"{title}InternalAlias": piece.title,
            f"{title}DisplayUnlimited": piece.title,
            "ALID": "_".join([title_id or label_key(piece.title).replace(" ", "_"), *numbers]),
            "Start": piece.first.isoformat(),
            "End": "Open" if piece.last == OPEN_END else piece.last.isoformat(),
        }
