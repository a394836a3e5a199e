"""Every change to the store is made by a named person, under the policy then in force."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from rightsdesk.desk.policy_line import policy_line
from rightsdesk.rights.errors import InputError
from rightsdesk.store import database
from rightsdesk.store.audit import Author
from rightsdesk.store.location import location


def author(who: str) -> Author:
    if not (name := " ".join(who.split())):
        raise InputError("Give your name first. Every change is recorded with who made it.")
    return Author(name, policy_line())


@contextmanager
def changing(who: str) -> Iterator[tuple[Connection, Author]]:
    by = author(who)
    with database.writing(location()) as db:
        yield db, by
