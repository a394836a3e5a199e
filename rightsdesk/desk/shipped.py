"""The desk as it ships: none of the user's settings, vocabulary, phrases or readings."""

import re
from functools import cache
from typing import NamedTuple

from rightsdesk import config
from rightsdesk.desk.desk import Desk
from rightsdesk.reading.reader import Reader
from rightsdesk.rights.policy import Policy


class Rule(NamedTuple):
    number: str
    name: str
    text: str


@cache
def shipped_policy() -> Policy:
    return Policy(**config.read_toml(config.DATA / "policy.toml"))


@cache
def shipped_desk() -> Desk:
    vocabulary = config.vocabulary_with({}, shipped_policy(), "")
    files = sorted((config.DATA / "words").glob("*.toml"))
    words = {name: phrases for path in files for name, phrases in config.read_toml(path).items()}
    return Desk(shipped_policy(), vocabulary, Reader(vocabulary, words))


def shipped_rules() -> tuple[str, list[Rule]]:
    """The opening paragraph, and the rules."""
    opening, *rules = re.split(r"^- \*\*", (config.DATA / "rules.md").read_text(encoding="utf-8"), flags=re.MULTILINE)
    found = []
    for rule in rules:
        heading, _, text = rule.partition(".**")
        number, _, name = heading.partition(" ")
        found.append(Rule(number, name, " ".join(text.split())))
    return opening.strip(), found
