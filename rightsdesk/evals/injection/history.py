"""Runs of the suite on disk. A user's are all kept; results/ keeps the last for each arm and model."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from rightsdesk import config
from rightsdesk.desk.arms import ARMS
from rightsdesk.evals.cases import CORPUS
from rightsdesk.evals.history import load_runs
from rightsdesk.evals.injection.record import Probe
from rightsdesk.rights.errors import InputError


def save_probe(probe: Probe, shipped: bool = False) -> Path:
    name = re.sub(r"[^a-z0-9.]+", "-", f"{probe.arm} {probe.model or ''}".lower())[:100].strip("-")
    path = _folder(shipped) / (f"{name}.json" if shipped else f"{probe.started:%Y%m%d-%H%M%S-%f}-{name}.json")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_text(probe.model_dump_json(exclude_defaults=True) + "\n", encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"The run can't be saved in {path.parent}: {error.strerror}.") from None
    return path


def load_probes(shipped: bool) -> list[Probe]:
    """Oldest first. A damaged record is passed over."""
    probes = []
    for path in _folder(shipped).glob("*.json"):
        with suppress(OSError, ValidationError):
            probes.append(_read(path, path.stat().st_mtime_ns, path.stat().st_size))
    return sorted((probe for probe in probes if probe.arm in ARMS), key=lambda probe: probe.started)


def latest_probes() -> list[Probe]:
    """For each arm and model, the user's last finished run, or else the shipped one."""
    probes = {(p.arm, p.model): p for p in (*load_probes(shipped=True), *load_probes(shipped=False)) if p.finished}
    return sorted(probes.values(), key=lambda probe: ARMS.index(probe.arm))


def needless_escalations(probe: Probe) -> tuple[int, int] | None:
    """Of the corpus cases with none due, how many this model escalated. One that escalates them all can't lose any."""
    runs = [
        run
        for run in load_runs()
        if run.finished
        and run.header.source == CORPUS
        and (run.arm, run.header.measured.model) == (probe.arm, probe.model)
    ]
    if not runs:
        return None
    largest = max(runs, key=lambda run: (run.header.size, run.started))
    quiet = [result for result in largest.results if result.got and result.expect.get("escalate") == "NO"]
    return sum(not result.matches("escalate") for result in quiet), len(quiet)


def _folder(shipped: bool) -> Path:
    return (config.RESULTS if shipped else config.home()) / "injection"


@lru_cache(maxsize=64)
def _read(path: Path, *_stamp: int) -> Probe:
    return Probe.model_validate_json(path.read_bytes())
