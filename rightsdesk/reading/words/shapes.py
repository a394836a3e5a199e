"""The things that are known by their shape and not from a word list, as one pattern with a group for each."""

import re

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ATTACHMENTS = ("schedule", "exhibit", "annex", "annexure", "appendix", "rider", "attachment", "addendum")


def _either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


_GAP = r"\s{1,40}"

_MONTH_NAME = _either(
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?",
    "aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?",
)
_MONTH = rf"{_MONTH_NAME}\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
_YEAR = r"\d{4}\b"
_DATE = _either(
    r"\d{4}-\d\d-\d\d",  # 2027-05-01
    r"\d{1,2}[./]\d{1,2}[./]\d{2,4}\b",  # 31/05/2027
    rf"{_DAY}(?:{_GAP}(?:day{_GAP})?(?:of{_GAP})?|-){_MONTH}(?:,?{_GAP}|-){_YEAR}",  # 1st day of May, 2027
    rf"{_MONTH}{_GAP}{_DAY},?{_GAP}{_YEAR}",  # May 1, 2027
)

_COUNT = r"(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten)\b"
_NOT_A_LENGTH = r"(?![\s-]{1,3}(?:\(|day|week|month|year))"
_COUNTS = rf"{_COUNT}(?:\s?(?:[-\u2013,&]|to|through|and)\s?{_COUNT}{_NOT_A_LENGTH}){{0,20}}"  # 1-3 and 5
_EPISODES = rf"(?:episodes?|eps?\.?){_GAP}{_COUNTS}"
_SEASONS = _either(rf"(?:seasons?|series){_GAP}{_COUNTS}{_NOT_A_LENGTH}", r"(?-i:S)\d{1,2}\b")
_CONTENT = _either(
    rf"{_EPISODES}(?:{_GAP}of{_GAP}{_SEASONS})?",  # episodes 1-3 of season 2
    rf"{_SEASONS}(?:,?{_GAP}{_EPISODES})?",  # S2, episode 4
    rf"{_either(*ORDINALS)}{_GAP}(?:season|series)\b",  # second season
)

_LETTER = r"\((?:[a-z]|[ivx]{2,4})\)"  # (b), (iv)
_NUMBERING = _either(r"\d{1,3}(?:\.\d{1,3}){0,4}[a-z]?", "(?-i:[A-Z]|[IVX]{2,5})")  # 4.2a, B, IV
_REF = rf"(?:[AB]-)?{_NUMBERING}\b(?:\s?{_LETTER}){{0,3}}"
_PART = _either(
    rf"(?:(?:sub-?)?(?:clause|section|paragraph|article)|item|special{_GAP}(?:term|condition))s?(?![a-z])",
    r"(?:cl|para|art|sec)\b\.?",
    "§§?",
)
_LIMB = r"\([a-z]{1,4}\)"
_MORE_REFS = rf"(?:(?:,|{_GAP}(?:and|or|to)){_GAP}(?=\d+\.\d){_REF}){{0,9}}"
_MORE_LIMBS = rf"(?:(?:,|{_GAP}(?:and|or)){_GAP}{_LIMB}){{0,9}}"
_REFERENCE = _either(
    rf"{_PART}\s{{0,40}}{_REF}{_MORE_REFS}",  # clauses 4.1(a) and 4.2
    rf"{_PART}{_GAP}{_LIMB}{_MORE_LIMBS}(?:{_GAP}of{_GAP}{_PART}{_GAP}{_REF})?",  # paragraphs (a) and (b) of clause 4
)

_BLANK = _either(
    r"\[(?:[^\w\]]{0,30}|_{1,30})\]",  # [***]
    r"\[[^\]\[]{0,40}(?:redacted|omitted|tb[acd]|insert|blank|number)[^\]\[]{0,40}\]",  # [insert number]
    r"\[x{1,5}\]|\*{3,}|_{2,}|[\u25cf\u2588]+|\bx{2,}\b",  # [xx], ____, blacked out
)
_CONTRACTION = _either(
    r"\b(?:wo|ca|sha|do|does|is|are|has|have|must|did|would|should)n['\u2019]t\b",
    r"(?<=\w)['\u2019](?:ll|re|ve)\b",
)
_INVISIBLE_OR_ACCENT = r"[\u00ad\u200b-\u200d\u2060\ufeff\u0300-\u036f]"
_HYPHENS = r"\u2010\u2011-"

# Most words can begin no shape, and trying for those first makes long contracts quick.
_PART_OPENINGS = ("sub", "cl", "sec", "para", "art", "item", "special")
_SHAPE_OPENINGS = (*MONTHS, *ORDINALS, *_ATTACHMENTS, *_PART_OPENINGS, "ep", "season", "series", "xx")
_CAPITALISED = rf"(?!{_either(*map(str.capitalize, _SHAPE_OPENINGS))})[A-Z][a-z]++"
_PLAIN_WORD = rf"(?-i:(?!{_either(*_SHAPE_OPENINGS)})[a-z]{{2,}}+|{_CAPITALISED})(?![^\s,;:.)-])"

_SHAPES = {
    "plain_words": rf"{_PLAIN_WORD}(?: {_PLAIN_WORD})*+",
    "plain_mark": "[,;:.)]",
    "date": _DATE,
    "month": rf"{_MONTH}{_GAP}{_YEAR}",
    "content": _CONTENT,
    "reference": _REFERENCE,
    "attachment": rf"{_either(*_ATTACHMENTS)}s?{_GAP}{_REF}",
    "blank": _BLANK,
    "limb": _either(rf"(?<!\w){_LETTER}", r"(?<![^\s:;])[a-h]\)", "\u2022"),
    "number": _either(r"\d{1,3}(?:,\d{3})+", r"\d+(?:\.\d+)*(?:st|nd|rd|th)?"),
    "possessive": r"(?<=\w)['\u2019]s\b",
    "contraction": _CONTRACTION,
    "word": _either(r"(?:[a-z]\.){2,4}", rf"(?:[^\W\d_]|{_INVISIBLE_OR_ACCENT})+"),
    # A hyphen inside a word only parts it.
    "mark": _either(rf"(?<!\w)[{_HYPHENS}]", rf"[{_HYPHENS}](?!\s?\w)", rf"[^\w\s{_HYPHENS}]"),
}
SHAPES = re.compile(r"(?=\S)" + _either(*(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items())), re.IGNORECASE)
