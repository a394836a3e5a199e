"""What a run measured: short hashes of its inputs, and the code's commit."""

import hashlib
import json
import subprocess
from dataclasses import asdict
from importlib import metadata

from rightsdesk import config
from rightsdesk.desk.desk import Desk


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:12]


def request_digest(text: str) -> str:
    """The same whatever the line endings and spacing."""
    return digest(text.split())


def policy_digest(desk: Desk) -> str:
    return digest([asdict(desk.policy), desk.vocabulary.tables, config.read_toml(config.home() / "words.toml")])


def commit() -> str:
    """A checkout's commit, with "+edits" if its code or data has changed since. Otherwise the installed version."""
    try:
        if (config.ROOT / ".git").exists():
            edited = _git("status", "--porcelain", "--", "rightsdesk", "data")
            return _git("rev-parse", "--short=10", "HEAD") + ("+edits" if edited else "")
    except (OSError, subprocess.SubprocessError):
        pass
    try:
        return f"version {metadata.version('rightsdesk')}"
    except metadata.PackageNotFoundError:
        return "unknown"


def _git(*words: str) -> str:
    command = ["git", "--no-optional-locks", "-C", str(config.ROOT), *words]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=20).stdout.strip()
