"""The policy, vocabulary and reader in force."""

from dataclasses import dataclass
from functools import lru_cache

from rightsdesk import config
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

    def read(self, grant: Grant) -> Reading:
        return self.reader.read(grant.clauses, grant.licensee) if grant.clauses else NO_READING

    def position(self, grant: Grant) -> Position:
        return Position(grant, self.read(grant), self.vocabulary)


def desk_with(policy: Policy, vocabulary: Vocabulary) -> Desk:
    return Desk(policy, vocabulary, Reader(vocabulary, config.load_words()))


def open_desk() -> Desk:
    """The configured desk. It is loaded again only when the user's override files change."""
    return _load(config.overrides_stamp())


@lru_cache(maxsize=2)
def _load(_stamp: tuple[object, ...]) -> Desk:
    policy = config.load_policy()
    return desk_with(policy, config.load_vocabulary(policy))
