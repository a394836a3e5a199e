"""CSV and TSV text to rows."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from rightsdesk.formats.ledger.limits import HEADER_WITHIN_ROWS, LONGEST_CELL
from rightsdesk.formats.ledger.sheet import BrokenRow, Sheet

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_BATCH = 500
_PIECE = 2**18


def delimited_sheet(text: str, known_headers: Callable[[Sequence[str]], int]) -> Sheet:
    """The delimiter is the one that shows the most known headers, or else the most cells."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))

    def merit(delimiter: str) -> tuple[int, int]:
        top: list[list[str]] = next(_batches(text[:_PIECE], delimiter), [[]])
        return max(map(known_headers, top)), sorted(map(len, top))[len(top) * 3 // 4]

    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    batches = _batches(text, declared[1] if declared and declared[1] in _DELIMITERS else max(_DELIMITERS, key=merit))
    return Sheet("", next(batches, []), batches)


def _batches(text: str, delimiter: str) -> Iterator[list[list[str]]]:
    reader = csv.reader(_lines(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows: Iterator[list[str]] = reader
    size = HEADER_WITHIN_ROWS
    while True:
        lines_read = reader.line_num
        try:
            batch = list(islice(rows, size))
        except csv.Error:
            rows = _careful_rows(islice(_lines(text), lines_read, None), delimiter)
            continue
        if not batch:
            return
        yield batch
        size = _BATCH


def _lines(text: str) -> Iterator[str]:
    """A piece at a time, since StringIO takes four bytes a character."""

    def pieces() -> Iterator[io.StringIO]:
        at = 0
        while at < len(text):
            end = text.find("\n", at + _PIECE) + 1 or len(text)
            yield io.StringIO(text[at:end], newline="")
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

    while True:
        taken.clear()
        try:
            yield next(csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True))
        except StopIteration:
            return
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            yield _one_line(taken[0].rstrip("\r\n"), delimiter)


def _one_line(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[:LONGEST_CELL]], delimiter=delimiter, skipinitialspace=True))
    if line.count('"') % 2 == 0 and len(line) <= LONGEST_CELL:
        return cells
    return BrokenRow(line[:LONGEST_CELL].replace('"', "").split(delimiter))
