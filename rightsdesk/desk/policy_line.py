"""Which policy was in force, in one line for the audit trail and for memos."""

import json
from functools import lru_cache
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version

from rightsdesk import config
from rightsdesk.rights.policy import Policy


def policy_line(policy: Policy | None = None) -> str:
    """The settings in words, and a digest that tells one vocabulary and set of word lists from another."""
    return _line(policy or config.load_policy(), config.overrides_stamp())


@lru_cache(maxsize=4)
def _line(policy: Policy, _stamp: tuple[object, ...]) -> str:
    lists = json.dumps([config.load_vocabulary(policy).tables, config.load_words()], sort_keys=True, default=str)
    try:
        release = f"rightsdesk {version('rightsdesk')}"
    except PackageNotFoundError:
        release = "rightsdesk (not installed)"
    return (
        f"{release}; escalation horizon {policy.escalation_horizon_days} days; house groups "
        f"{'on' if policy.house_groups else 'off'}; vocabulary {sha256(lists.encode()).hexdigest()[:8]}"
    )
