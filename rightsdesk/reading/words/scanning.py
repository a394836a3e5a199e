"""A clause's text to words, punctuation and the things with a fixed shape: dates, references and blanks."""

import re
from datetime import date

from rightsdesk.reading.words.lexicon import plain
from rightsdesk.reading.words.tokens import Label, Token
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.scope import Axis

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_GAP = r"\s{1,40}"
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
_COUNT = r"(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten)\b"
_NOT_A_LENGTH = r"(?![\s-]{1,3}(?:\(|day|week|month|year))"
_COUNTS = rf"{_COUNT}(?:\s?(?:[-\u2013,&]|to|through|and)\s?{_COUNT}{_NOT_A_LENGTH}){{0,20}}"
_EPISODES = rf"(?:episodes?|eps?\.?){_GAP}{_COUNTS}"
_SEASONS = rf"(?:(?:seasons?|series){_GAP}{_COUNTS}{_NOT_A_LENGTH}|(?-i:S)\d{{1,2}}\b)"
_REF = r"(?:[AB]-)?(?:\d{1,3}(?:\.\d{1,3}){0,4}[a-z]?|(?-i:[A-Z]|[IVX]{2,5}))\b(?:\s?\((?:[a-z]|[ivx]{2,4})\)){0,3}"
_PARTS = r"(?:(?:sub-?)?(?:clause|section|paragraph|article)s?(?![a-z])|(?:cl|para|art|sec)\b\.?|§§?)"
_ATTACHMENTS = r"(?:schedule|exhibit|annex|annexure|appendix|rider|attachment|addendum)s?"
_LETTERS = r"(?:[^\W\d_]|[\u00ad\u200b-\u200d\u2060\ufeff\u0300-\u036f])"
_SHAPES = {
    "date": rf"\d{{4}}-\d\d-\d\d|\d{{1,2}}[./]\d{{1,2}}[./]\d{{2,4}}\b"
    rf"|{_DAY}(?:{_GAP}(?:day{_GAP})?(?:of{_GAP})?|-){_MONTH}(?:,?{_GAP}|-)\d{{4}}\b|{_MONTH}{_GAP}{_DAY},?{_GAP}\d{{4}}\b",
    "month": rf"{_MONTH}{_GAP}\d{{4}}\b",
    "content": rf"{_EPISODES}(?:{_GAP}of{_GAP}{_SEASONS})?|{_SEASONS}(?:,?{_GAP}{_EPISODES})?"
    rf"|(?:{'|'.join(_ORDINALS)}){_GAP}(?:season|series)\b",
    "reference": rf"{_PARTS}\s{{0,40}}{_REF}(?:(?:,|{_GAP}(?:and|or|to)){_GAP}(?=\d+\.\d){_REF}){{0,9}}"
    rf"|{_PARTS}{_GAP}\([a-z]{{1,4}}\)(?:(?:,|{_GAP}(?:and|or)){_GAP}\([a-z]{{1,4}}\)){{0,9}}(?:{_GAP}of{_GAP}{_PARTS}{_GAP}{_REF})?",
    "attachment": rf"{_ATTACHMENTS}{_GAP}{_REF}",
    "blank": r"\[[^\w\]]{0,30}\]|\[_{1,30}\]|\[[^\]\[]{0,40}(?:redacted|omitted|tb[acd]|insert|blank|number)[^\]\[]{0,40}\]"
    r"|\[x{1,5}\]|\*{3,}|_{2,}|[\u25cf\u2588]+|\bx{2,}\b",
    "limb": r"(?<!\w)\((?:[a-z]|[ivx]{2,4})\)|(?<![^\s:;])[a-h]\)|\u2022",
    "number": r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)*(?:st|nd|rd|th)?",
    "possessive": r"(?<=\w)['\u2019]s\b",
    "contraction": r"\b(?:wo|ca|sha|do|does|is|are|has|have|must|did|would|should)n['\u2019]t\b|(?<=\w)['\u2019](?:ll|re|ve)\b",
    "word": rf"(?:[a-z]\.){{2,4}}|{_LETTERS}+",
    "mark": r"(?<!\w)[-\u2010\u2011]|[-\u2010\u2011](?!\s?\w)|[^\w\s\u2010\u2011-]",
}
# Most words can begin nothing else, and trying that first makes long contracts quick.
_PLAIN_WORD = r"(?!jan|feb|mar|apr|ma[y]|ju[nl]|aug|se[prac]|oct|nov|dec|ep|s\d|su[b]|cl|para|art|sch|exhibit|ann|app|rider|att|add|xx|fi|thi|fo|six|sev|eig|nin|ten)[a-z]{2,}+(?![^\s,;:)-])"
_SCANNER = re.compile(
    "|".join([f"(?P<plain>{_PLAIN_WORD})", *(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items())]), re.IGNORECASE
)
_CONTRACTIONS = {"wo": "will", "ca": "can", "sha": "shall", "ll": "will", "re": "are", "ve": "have"}
_MARKS = {"\u2013": "-", "\u2014": "-", "\u2010": "-", "\u2011": "-", "[": "(", "]": ")", "!": ".", "?": ".", "|": ";"}
QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb`"
_NO_TAGS: frozenset[str] = frozenset()


def scan(clause: Clause, text: str) -> list[Token]:
    """`text` is the clause's, with any keyed lines blanked out."""
    tokens = []
    for match in _SCANNER.finditer(text):
        shape, printed = match.lastgroup or "", match[0]
        start, end = match.span()
        if shape in ("plain", "word"):
            tokens.append(Token(plain(printed), start, end, clause, _NO_TAGS))
        elif shape == "contraction":
            verb = printed.lower().lstrip("'\u2019")
            words = [verb[:-3], "not"] if verb.endswith("t") else [verb]
            tokens += [Token(_CONTRACTIONS.get(word, word), start, end, clause) for word in words]
        elif shape == "mark":
            if printed not in QUOTES:
                mark = _MARKS.get(printed, printed)
                tokens.append(Token(mark, start, end, clause, frozenset({mark})))
        else:
            tokens.append(_shaped(shape, Token(" ".join(printed.lower().split()), start, end, clause)))
    return tokens


def _shaped(shape: str, token: Token) -> Token:
    if shape == "date":
        day = _date(token.text)
        return token.retagged("date", value=day) if day else token.retagged("event", "vague")
    if shape == "possessive":
        token.text = "s"
    if shape == "month":
        return token.retagged("event", "vague")
    if shape == "content":
        ordinal = token.text.split()[0]
        name = f"Season {_ORDINALS.index(ordinal) + 1}" if ordinal in _ORDINALS else token.text
        return token.retagged("label", "work", value=Label(Axis.CONTENT, name))
    return token.retagged(shape)


def _date(text: str) -> date | None:
    """None for a date that doesn't exist, or that could be read in two orders."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    month = next((index + 1 for index, name in enumerate(_MONTHS) if name in text), None)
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
