"""A quicker way through a large CSV, taken only where it gives what the careful way would."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from numpy.typing import NDArray
from pyarrow import csv

from rightsdesk.formats.ledger.limits import LONGEST_CELL, MOST_CELLS, MOST_ROWS
from rightsdesk.formats.ledger.sheet import Bulk

_BLOCK = 4 * 2**20
_QUOTE = ord('"')


def read_bulk(data: bytes, start: int, delimiter: str, width: int) -> Bulk | None:
    """None unless every row has `width` cells and all the quoting is regular. `data` is UTF-8, read from `start`."""
    lines = data.count(b"\n") or data.count(b"\r")
    if lines > min(MOST_ROWS, MOST_CELLS // width) or not _is_regular(memoryview(data)[start:], delimiter):
        return None
    names = list(map(str, range(width)))
    pool = pa.system_memory_pool()
    try:
        table = (
            csv.read_csv(
                pa.BufferReader(memoryview(data)[start:]),
                csv.ReadOptions(column_names=names, use_threads=False, block_size=_BLOCK),
                csv.ParseOptions(delimiter=delimiter, newlines_in_values=True, ignore_empty_lines=False),
                csv.ConvertOptions(column_types=dict.fromkeys(names, pa.dictionary(pa.int32(), pa.string()))),
                pool,
            )
            .unify_dictionaries(pool)
            .combine_chunks(pool)
        )
    except pa.ArrowException:
        return None
    if not len(table):
        return None
    columns = [_coded(chunks.chunk(0)) for chunks in table.columns]
    del table
    pool.release_unused()
    if any(max(map(len, distinct)) >= LONGEST_CELL for distinct, _ in columns):
        return None
    filled = np.zeros(len(columns[0][1]), bool)
    for distinct, codes in columns:
        filled |= codes != (distinct.index("") if "" in distinct else -1)

    def cells() -> Iterator[tuple[list[str], list[str]]]:
        while columns:
            distinct, codes = columns.pop(0)
            yield distinct, np.array(distinct, object)[codes[filled]].tolist()

    return Bulk(range(len(filled)) if filled.all() else np.flatnonzero(filled).tolist(), cells())


def _coded(column: Any) -> tuple[list[str], NDArray[np.int32]]:
    """A column's distinct values, and each cell's place among them. Arrow's own `to_numpy` would import pandas."""
    return column.dictionary.to_pylist(), np.frombuffer(column.indices.buffers()[1], np.int32, len(column)).copy()


def _is_regular(data: memoryview, delimiter: str) -> bool:
    """Each quotation mark opens a cell, closes one, or is one of a doubled pair."""
    text = np.frombuffer(data, np.uint8)
    blocks = range(0, len(text) + 1, _BLOCK)
    quotes = np.concatenate([np.flatnonzero(text[at : at + _BLOCK] == _QUOTE) + at for at in blocks])
    beside = np.concatenate([quotes[::2] - 1, quotes[1::2] + 1])
    beside = beside[(beside >= 0) & (beside < len(text))]
    return len(quotes) % 2 == 0 and bool(np.isin(text[beside], list(f'{delimiter}"\r\n'.encode())).all())
