"""CSV and TSV text to rows."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from rightsdesk.formats.ledger.limits import HEADER_WITHIN_ROWS, LONGEST_CELL
from rightsdesk.formats.ledger.sheet import BrokenRow, Bulk, Sheet

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(rb'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_BATCH = 500
_WORTH_BULK = 4_000_000  # bytes; below this, importing Arrow costs more than it saves
_MOST_READ_AGAIN = 2_000_000  # lines
_PIECE = 2**18


def delimited_sheet(data: bytes, known_headers: Callable[[Sequence[str]], int]) -> Sheet:
    """`data` is UTF-8. The delimiter is the one that shows the most known headers, or else the most cells."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))

    def merit(delimiter: str) -> tuple[int, int]:
        top: list[list[str]] = next(_batches(data[:_PIECE], delimiter), [[]])
        return max(map(known_headers, top)), sorted(map(len, top))[len(top) * 3 // 4]

    if declared := _DECLARED.match(data):
        data = data[declared.end() :]
    delimiter = declared[1].decode() if declared else max(_DELIMITERS, key=merit)
    batches = _batches(data, delimiter)
    in_bulk = partial(_rest_in_bulk, data, delimiter) if len(data) > _WORTH_BULK else None
    return Sheet("", next(batches, []), batches, in_bulk=in_bulk)


def _rest_in_bulk(data: bytes, delimiter: str, width: int) -> Bulk | None:
    from rightsdesk.formats.ledger.bulk import read_bulk

    reader = csv.reader(_lines(data), delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        deque(islice(reader, HEADER_WITHIN_ROWS), 0)
    except csv.Error:
        return None
    top = "".join(islice(_lines(data), reader.line_num))
    return read_bulk(data, len(top.encode()), delimiter, width)


def _batches(data: bytes, delimiter: str) -> Iterator[list[list[str]]]:
    reader = csv.reader(_lines(data), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows: Iterator[list[str]] = reader
    size = HEADER_WITHIN_ROWS
    while True:
        lines_read = reader.line_num
        try:
            batch = list(islice(rows, size))
        except csv.Error:
            rows = _careful_rows(islice(_lines(data), lines_read, None), delimiter)
            continue
        if not batch:
            return
        yield batch
        size = _BATCH


def _lines(data: bytes) -> Iterator[str]:
    """A piece at a time, since StringIO takes four bytes a character."""

    def pieces() -> Iterator[io.StringIO]:
        at = 0
        while at < len(data):
            end = data.find(b"\n", at + _PIECE) + 1 or len(data)
            yield io.StringIO(data[at:end].decode(errors="ignore"), newline="")
            at = end

    return chain.from_iterable(pieces())


def _careful_rows(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    """A stray quotation mark spoils only its own line, where it would otherwise swallow the rows after it."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
            yield line

    budget = _MOST_READ_AGAIN
    while budget > 0:
        taken.clear()
        try:
            yield next(csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True))
        except StopIteration:
            return
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            budget -= len(taken) - 1
            yield _one_line(taken[0], delimiter)
    # The quoting is past saving, and trying again from each line would take for ever.
    yield from (_one_line(line, delimiter) for line in chain(again, lines))


def _one_line(line: str, delimiter: str) -> list[str]:
    line = line.rstrip("\r\n")
    if len(line) < LONGEST_CELL:
        cells = next(csv.reader([line + "\n"], delimiter=delimiter, skipinitialspace=True))
        if not (cells and cells[-1].endswith("\n")):
            return cells
    return BrokenRow(line[:LONGEST_CELL].replace('"', "").split(delimiter))
