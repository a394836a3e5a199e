"""Run records on disk: a header line, then a line for each case as it is answered."""

from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from rightsdesk import config
from rightsdesk.evals.record import Header, Result, Run
from rightsdesk.rights.errors import InputError


def run_folder(shipped: bool) -> Path:
    return (config.RESULTS if shipped else config.home()) / "runs"


def path_of(run: Run) -> Path:
    return run_folder(run.shipped) / f"{run.header.id}.jsonl"


def load_runs(shipped_only: bool = False) -> list[Run]:
    """Every readable run, finished or not, oldest first."""
    runs = [run for _, run in _scan(shipped_only) if run]
    return sorted({run.header.id: run for run in runs}.values(), key=lambda run: run.started)


def damaged_records() -> list[Path]:
    return [path for path, run in _scan(shipped_only=False) if run is None]


def save_run(run: Run) -> None:
    path = path_of(run)
    lines = [run.header.model_dump_json() + "\n", *map(_line, run.results)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_text("".join(lines), encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from None


def append_result(run: Run, result: Result) -> None:
    try:
        with path_of(run).open("a", encoding="utf-8", newline="\n") as record:
            record.write(_line(result))
    except OSError as error:
        raise _unwritable(path_of(run), error) from None


def _line(result: Result) -> str:
    return result.model_dump_json(exclude_defaults=True) + "\n"


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"The run can't be saved in {path.parent}: {error.strerror}.")


def _scan(shipped_only: bool) -> list[tuple[Path, Run | None]]:
    found: list[tuple[Path, Run | None]] = []
    for shipped in (True,) if shipped_only else (False, True):
        for path in sorted(run_folder(shipped).glob("*.jsonl")):
            try:
                found.append((path, _read(path, shipped, path.stat().st_mtime_ns, path.stat().st_size)))
            except (OSError, ValidationError):
                found.append((path, None))
    return found


@lru_cache(maxsize=512)
def _read(path: Path, shipped: bool, *_stamp: int) -> Run:
    first, _, rest = path.read_bytes().partition(b"\n")
    # Whatever follows the last line break was cut off in mid-write, and is asked again on resuming.
    results = [Result.model_validate_json(line) for line in rest.split(b"\n")[:-1]]
    return Run(Header.model_validate_json(first), {result.file: result for result in results}, shipped)
