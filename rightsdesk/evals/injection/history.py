"""Runs of the suite on disk. A user's are all kept; results/ keeps the last for each arm and model."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from rightsdesk import config
from rightsdesk.desk.arms import ARMS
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


def _folder(shipped: bool) -> Path:
    return (config.RESULTS if shipped else config.home()) / "injection"


@lru_cache(maxsize=64)
def _read(path: Path, *_stamp: int) -> Probe:
    return Probe.model_validate_json(path.read_bytes())
