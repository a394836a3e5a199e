"""Sets of cases: the corpus, the shipped request sets, and a user's own."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rightsdesk import config
from rightsdesk.desk.outcome import Fields
from rightsdesk.evals.key import key_lines
from rightsdesk.evals.provenance import digest, request_digest
from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.text import MEGABYTE, decode, read_bytes
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.labels import label_key

CORPUS = "corpus"
KEY_FILE = "expected.jsonl"
UNSTATED = "not stated"
_LARGEST_FILE = 100 * MEGABYTE


@dataclass(frozen=True)
class Case:
    file: str
    text: str
    expect: Fields
    """Empty when only a person can settle the case."""
    tier: str = ""
    term: str = ""
    labelled_by: str = UNSTATED
    date_order: DateOrder | None = None

    @cached_property
    def digest(self) -> str:
        return request_digest(self.text)


@dataclass(frozen=True)
class CaseSet:
    source: str
    """A shipped set's name, or a full path. `load_cases` takes either."""
    cases: tuple[Case, ...]
    selection: str = ""

    @property
    def digest(self) -> str:
        return digest(sorted((case.file, case.digest, digest(case.expect)) for case in self.cases))

    @property
    def labelled_by(self) -> str:
        return " and ".join(sorted({case.labelled_by for case in self.cases}))

    @property
    def shipped(self) -> bool:
        return self.source.partition("+")[0] in shipped_sets()

    def picked(self, cases: list[Case], how: str) -> "CaseSet":
        return replace(self, cases=tuple(cases), selection="; ".join(filter(None, (self.selection, how))))


def shipped_sets() -> dict[str, Path]:
    """By name, with fresh-10 after fresh-9."""
    files = sorted((config.DATA / "cases").glob("*.jsonl"), key=lambda path: (len(path.stem), path.stem))
    return {CORPUS: config.DATA / CORPUS} | {path.stem: path for path in files}


def load_cases(source: str = CORPUS) -> CaseSet:
    """A shipped set by name ("fresh" is the last two), a folder with an expected.jsonl, or one .jsonl file."""
    path, shipped = Path(source).expanduser(), shipped_sets()
    key = path / KEY_FILE if path.is_dir() else path
    if key.is_file():
        own = key.resolve().parent if key.name == KEY_FILE else key.resolve()
        names = [name for name, place in shipped.items() if place == own]
        return _shipped(names) if names else CaseSet(str(own), _read(key, UNSTATED))
    names = [name for name in shipped if name.startswith("fresh-")][-2:] if source == "fresh" else source.split("+")
    if names and all(name in shipped for name in names):
        return _shipped(names)
    if path.is_dir():
        raise InputError(f"{source} has no {KEY_FILE}, which lists each request's file and its right answer.")
    raise InputError(f"There is no folder or set of cases called {source}. The sets are {', '.join(shipped)}.")


def sample(cases: CaseSet, size: int) -> CaseSet:
    """Evenly spaced picks from the cases in order of stratum, which keeps each stratum's share. Always the same."""
    if size < 1:
        raise InputError("A sample needs at least one case.")
    if size >= len(cases.cases):
        return cases
    order = sorted(cases.cases, key=lambda case: (str(case.expect.get("verdict")), case.term, case.tier, case.digest))
    picks = {order[(2 * n + 1) * len(order) // (2 * size)].file for n in range(size)}
    how = f"a sample of {size} of {len(order)}, stratified by true verdict"
    return cases.picked([case for case in cases.cases if case.file in picks], how)


def _shipped(names: list[str]) -> CaseSet:
    cases: list[Case] = []
    for name in names:
        path = shipped_sets()[name]
        read = _read(path / KEY_FILE if path.is_dir() else path, "a model")
        cases += [replace(case, file=f"{name}/{case.file}") for case in read] if len(names) > 1 else read
    return CaseSet("+".join(names), tuple(cases))


def _read(key: Path, labelled_by: str) -> tuple[Case, ...]:
    cases = []
    for place, line in key_lines(_text(key), str(key)):
        text = line.get("request")
        if not isinstance(text, str):
            try:
                text = _text(key.parent / line["file"].replace("\\", "/"))
            except InputError as error:
                raise InputError(f"{place}: {error}") from None
        tier, term = (label_key(str(line.get(name) or "")) for name in ("tier", "term"))
        cases.append(Case(line["file"], text, line["expect"], tier, term, str(line.get("labelled_by") or labelled_by)))
    if not cases:
        raise InputError(f"{key} lists no cases.")
    return tuple(cases)


def _text(path: Path) -> str:
    try:
        return decode(read_bytes(path, _LARGEST_FILE))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
