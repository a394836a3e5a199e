"""A clause's text to words, punctuation and the things with a fixed shape: dates, references and blanks."""

import re
from datetime import date

from rightsdesk.reading.words.shapes import MONTHS, ORDINALS, SHAPES
from rightsdesk.reading.words.spelling import plain
from rightsdesk.reading.words.tokens import Label, Token
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.scope import Axis

_CONTRACTIONS = {"wo": "will", "ca": "can", "sha": "shall", "ll": "will", "re": "are", "ve": "have"}
_MARKS = {"\u2013": "-", "\u2014": "-", "\u2010": "-", "\u2011": "-", "[": "(", "]": ")", "!": ".", "?": ".", "|": ";"}
_QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb`"


def scan(clause: Clause, text: str) -> list[Token]:
    """`text` is the clause's, with any keyed lines blanked out."""
    tokens = []
    for match in SHAPES.finditer(text):
        shape, printed = match.lastgroup or "", match[0]
        start, end = match.span()
        if shape == "plain_words":
            for word in printed.split(" "):
                end = start + len(word)
                tokens.append(Token(plain(word), start, end, clause))
                start = end + 1
        elif shape == "word":
            tokens.append(Token(plain(printed), start, end, clause))
        elif shape in ("plain_mark", "mark"):
            if printed not in _QUOTES:
                mark = _MARKS.get(printed, printed)
                tokens.append(Token(mark, start, end, clause, frozenset({mark})))
        elif shape == "contraction":
            tokens += [Token(word, start, end, clause) for word in _spelt_out(printed)]
        else:
            words = "s" if shape == "possessive" else " ".join(printed.lower().split())
            tokens.append(_shaped(shape, Token(words, start, end, clause)))
    return tokens


def _spelt_out(contraction: str) -> list[str]:
    verb = contraction.lower().lstrip("'\u2019")
    words = [verb[: -len("n't")], "not"] if verb.endswith("t") else [verb]
    return [_CONTRACTIONS.get(word, word) for word in words]


def _shaped(shape: str, token: Token) -> Token:
    if shape == "date" and (day := _date(token.text)):
        return token.retagged("date", value=day)
    if shape in ("date", "month"):
        return token.retagged("event", "vague")
    if shape == "content":
        ordinal = token.text.split()[0]
        name = f"Season {ORDINALS.index(ordinal) + 1}" if ordinal in ORDINALS else token.text
        return token.retagged("label", "work", value=Label(Axis.CONTENT, name))
    return token.retagged(shape)


def _date(text: str) -> date | None:
    """None for a date that doesn't exist, or that could be read in two orders."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    month = next((index + 1 for index, name in enumerate(MONTHS) if name in text), None)
    if month:
        candidates = {(numbers[1], month, numbers[0])}
    elif numbers[0] > 31:
        candidates = {(numbers[0], numbers[1], numbers[2])}
    else:
        candidates = {(numbers[2], numbers[1], numbers[0]), (numbers[2], numbers[0], numbers[1])}
        candidates = {candidate for candidate in candidates if candidate[0] > 1000 and candidate[1] <= 12}
    try:
        return date(*candidates.pop()) if len(candidates) == 1 else None
    except ValueError:
        return None
