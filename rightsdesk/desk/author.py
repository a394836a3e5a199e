"""Every change to the store is made by a named person, under the policy then in force."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version

from sqlalchemy import Connection

from rightsdesk import config
from rightsdesk.rights.errors import InputError
from rightsdesk.store import database
from rightsdesk.store.audit import Author
from rightsdesk.store.location import location


def author(who: str) -> Author:
    if not (name := " ".join(who.split())):
        raise InputError("Give your name first. Every change is recorded with who made it.")
    return Author(name, policy_in_force())


@contextmanager
def changing(who: str) -> Iterator[tuple[Connection, Author]]:
    by = author(who)
    with database.writing(location()) as db:
        yield db, by


def policy_in_force() -> str:
    """The settings in words, and a digest that tells one vocabulary and set of word lists from another."""
    policy = config.load_policy()
    lists = json.dumps([config.load_vocabulary(policy).tables, config.load_words()], sort_keys=True, default=str)
    try:
        release = f"rightsdesk {version('rightsdesk')}"
    except PackageNotFoundError:
        release = "rightsdesk (not installed)"
    return (
        f"{release}; escalation horizon {policy.escalation_horizon_days} days; house groups "
        f"{'on' if policy.house_groups else 'off'}; vocabulary {sha256(lists.encode()).hexdigest()[:8]}"
    )
