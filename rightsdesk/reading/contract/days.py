"""The days that a contract names: dates, defined dates such as the Effective Date, and the day it was signed."""

import re
from datetime import date
from functools import lru_cache

from rightsdesk.reading.contract.paper import Fact, Paper, Statement, agreed
from rightsdesk.reading.words.tagging import words_in
from rightsdesk.reading.words.tokens import Quantity
from rightsdesk.rights.grant import Clause

DATE = r"\d{4}-\d\d-\d\d"
_STRAY_SPACE = re.compile(r"(?<=\d) (?=,)|(?<=\d[snrt]) (?=[tdh]\b)|(?<=\d) (?=(?:st|nd|rd|th)\b)")
_NAMED_DAY = re.compile(r'(?:[Tt]he )?"?((?:[A-Z][a-z]+ ){1,2}Date|EFFECTIVE DATE)\b')
_THIS_DAY = re.compile(
    r"(?i)(?:the )?date (?:hereof|of this (?:agreement|licen[sc]e)|first (?:\w+ ){0,2}(?:above|written))"
)
_MADE = re.compile(rf"(?i)\b(?:made|dated|entered into|executed|signed)\b([^.\"]{{0,50}}?)({DATE})(.{{0,30}})")
_SIGNATURES = re.compile(r"(?i)\bin witness\b|\bsigned (?:by|for)\b|\bagreed and accepted\b|\baccepted and agreed\b")
_OPENING_SENTENCES = 25


def regular(words: str) -> str:
    """The words with each date as 2027-03-01 and each length as "24 months" or "2 years anniversary"."""
    words = _STRAY_SPACE.sub("", " ".join(words.split()))
    for token in reversed(words_in(Clause("", words))):
        value = token.value
        if isinstance(value, date):
            said = value.isoformat()
        elif isinstance(value, Quantity) and value.amount and not value.business:
            said = f"{value.amount} {value.unit}{' anniversary' if value.ordinal else ''}"
        elif token.is_("quantity", "vague"):
            said = f"[{token.printed}]"
        else:
            continue
        words = words[: token.start] + said + words[token.end :]
    return words


def day_at(paper: Paper, words: str) -> date | None:
    """The day with which some regular words begin: a date, or a name that the contract gives to one."""
    if match := re.match(rf"(?i)(?:the )?({DATE})", words):
        return date.fromisoformat(match[1])
    if match := _NAMED_DAY.match(words):
        fact = agreed([dated(named) for named in paper.all_statements if named.name.lower() == match[1].lower()])
        return fact.value if fact else None
    return made[0].value if _THIS_DAY.match(words) and (made := _made(paper)) else None


@lru_cache(maxsize=4096)
def dated(statement: Statement) -> Fact[date] | None:
    """The date that is a statement's value."""
    if statement.named_after:
        match = re.search(rf"({DATE})$", regular(statement.words[-60:]))
    else:
        match = re.match(rf"(?:as of |the )?({DATE})(?!,? (?:or|if|unless)\b)", regular(statement.words[:60]))
    return Fact(date.fromisoformat(match[1]), statement.start, statement.end) if match else None


def find_signed(paper: Paper) -> Fact[date] | None:
    """The last signature's date, or else the day on which the contract was made. An effective date is neither."""
    if block := _SIGNATURES.search(paper.text, len(paper.text) // 3):
        lines = re.compile(r"(?i)(?<![a-z] )\bdated? *: *(?=(.{6,30}))").finditer(
            paper.text, block.start(), block.end() + 1500
        )
        if facts := [fact for line in lines if (fact := dated(Statement("", line[1], line.start(), line.end(1))))]:
            return max(facts)
    if fact := agreed([dated(statement) for statement in paper.statements("signed_label")]):
        return fact
    made = _made(paper)
    return made[0] if made and "effective" not in made[1].lower() else None


def _made(paper: Paper) -> tuple[Fact[date], str] | None:
    for sentence in paper.sentences[:_OPENING_SENTENCES]:
        if sentence.has("recital", "other_paper"):
            break
        if sentence.has("made") and (match := _MADE.search(regular(sentence.text))):
            return Fact(date.fromisoformat(match[2]), sentence.start, sentence.end), match[1] + match[3]
    return None
