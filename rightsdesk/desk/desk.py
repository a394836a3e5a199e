"""The policy, vocabulary, reader and people's readings in force."""

from dataclasses import dataclass, replace
from functools import lru_cache

from rightsdesk import config
from rightsdesk.desk.confirmed import NONE_CONFIRMED, Confirmed
from rightsdesk.desk.stored import stored_readings
from rightsdesk.reading.reader import Reader
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.policy import Policy
from rightsdesk.rights.position import NO_READING, Position
from rightsdesk.rights.terms import Reading
from rightsdesk.rights.vocabulary import Vocabulary


@dataclass(frozen=True)
class Desk:
    policy: Policy
    vocabulary: Vocabulary
    reader: Reader
    confirmed: Confirmed = NONE_CONFIRMED

    def read(self, grant: Grant) -> Reading:
        if not grant.clauses:
            return NO_READING
        return self.confirmed.apply(grant, self.reader.read_grant(grant))

    def position(self, grant: Grant) -> Position:
        return Position(grant, self.read(grant), self.vocabulary)


def desk_with(policy: Policy, vocabulary: Vocabulary) -> Desk:
    return Desk(policy, vocabulary, Reader(vocabulary, config.load_words()))


def open_desk() -> Desk:
    """The configured desk. It is the same object until the user's override files or people's readings change."""
    return _with_readings(config.overrides_stamp(), stored_readings())


@lru_cache(maxsize=2)
def _with_readings(stamp: tuple[object, ...], confirmed: Confirmed) -> Desk:
    return replace(_load(stamp), confirmed=confirmed)


@lru_cache(maxsize=2)
def _load(_stamp: tuple[object, ...]) -> Desk:
    policy = config.load_policy()
    return desk_with(policy, config.load_vocabulary(policy))
