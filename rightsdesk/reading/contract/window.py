"""The licence window."""

import re
from datetime import date
from typing import NamedTuple, cast

from rightsdesk.reading.contract.days import DATE, dated, day_at, regular
from rightsdesk.reading.contract.kinds import sets_term
from rightsdesk.reading.contract.paper import Fact, Paper, Statement, agreed
from rightsdesk.rights.days import OPEN_END, Days
from rightsdesk.rights.periods import Period, Point, Unit

_STARTS = re.compile(
    r"(?i)\b(?:commenc\w+|begin\w*|start\w*|effective(?! date)|(?:take|into) (?:effect|force)|from)"
    r"(?: (?:on and from|on|upon|as of|as from|from|with effect from|effective|at|with))*:? (?!of\b)"
)
_ENDS = re.compile(
    r"(?i)(?:\b(?:(?:expir\w+|end\w*|conclud\w+|terminat\w+)(?: automatically)?(?: at midnight)?(?: on| upon)?"
    r"|until|till|through|(?<!prior )to)(?: and including)?:? |(?<=\d) ?[-\u2013\u2014] ?)"
)
_LENGTH = r"(\d+) (days|weeks|months|years)"
_LASTS = re.compile(
    rf"(?i)(?:^|\b(?:for|of|be|is|expir\w+|end\w*|terminates?) )(?:an? |the )?(?:initial )?{_LENGTH}"
    r"(?! anniversary|'| prior| before| notice| written)"
)
_ANNIVERSARY = re.compile(rf"(?i)\b(?:until|on|upon) the {_LENGTH} anniversary (?:of )?")
_COUNTED_FROM = re.compile(r"(?i)(?: period| term)?,? (?:from|after|following) ")
_EVENT_ENDS = re.compile(
    r"[,;]| and (?:shall |will )?(?:contin|end|expir|termin|run|remain|last)| for (?:a |\d)| until "
)
_CHOICE = re.compile(r"(?i)\b(?:(?:later|latest|earlier|earliest|longer|shorter|first) (?:of|to occur)|whichever)\b")
_FOR_EVER = re.compile(r"(?i)\b(?:in perpetuity|perpetual)\b")
_AFTERTHOUGHT = re.compile(
    r"(?i)[;,]? \b(?:provided,? (?:that|however)|thereafter,? (?:this|the|it)\b"
    r"|(?:and|which) [\w ]{0,30}(?:renew(?!al)|be extended))"
)
_ASIDE = re.compile(r'(?i),? \(?unless\b[^,]*,?| \((?:the )?"[^"]+"\)')

Length = tuple[int, Unit]


class Window(NamedTuple):
    start: Fact[date] | None = None
    end: Fact[date] | None = None
    start_event: Fact[str] | None = None
    """What the start hangs on, when the contract gives no date for it."""
    length: Length | None = None
    """How long the window runs from its start."""


def last_day(start: date, length: Length) -> date:
    return Period(Point("start"), Point("start", *length)).days(Days.between(start, start)).last


def find_window(paper: Paper) -> Window:
    """A title's own licence period comes before the agreement's term."""
    periods, terms = paper.statements("period_label"), paper.statements("term_label")
    for sentence in filter(sets_term, paper.sentences):
        statement = Statement("", sentence.text, sentence.start, sentence.end)
        (periods if sentence.then("licence_period", "runs", 12) else terms).append(statement)
    first, last = (agreed([dated(s) for s in paper.statements(names)]) for names in ("start_label", "end_label"))
    for statements in ([period for period in periods if not _is_a_run(period)], terms):
        windows = [_read(paper, statement, first) for statement in sorted(statements, key=lambda s: s.start)]
        if windows := [window for window in windows if any(window)]:
            best = next((window for window in windows if window.end or window.length), windows[0])
            # Two periods, as for two titles or two media, leave the choice to the user.
            start, end = agreed([w.start for w in windows]), agreed([*(w.end for w in windows), last])
            if best.end and not end:
                return Window(start)
            return best._replace(start=None if best.start_event else start, end=end if best.end or last else None)
    return Window(first, last) if first and last and first.value <= last.value else Window(end=last)


def _is_a_run(period: Statement) -> bool:
    """ "Each programme, for ninety days" says how long a title may run within the deal, and not when the deal does."""
    return bool(period.named_after or re.search(r"\beach\b", period.words)) and not _STARTS.search(period.words)


def _read(paper: Paper, statement: Statement, first: Fact[date] | None) -> Window:
    """`first` is a start date that has a line of its own on the cover."""
    words = re.split(r"(?<=[\w)]{4})\. (?=[A-Z])", statement.words)[0]
    words = regular(_AFTERTHOUGHT.split(words)[0])
    words = _ASIDE.sub(lambda aside: aside[0] if re.search(DATE, aside[0]) else "", words)
    begins = _STARTS.search(words)
    opening = words[begins.end() :] if begins else words
    about_start = _EVENT_ENDS.split(opening)[0].strip(" .") if begins else ""
    is_choice = re.match(r"(?i)(?:the )?\S+(?: Date)?,? or\b", opening) or _CHOICE.search(about_start)
    day = None if is_choice else day_at(paper, opening)
    start = Fact(day, statement.start, statement.end) if day else None if begins or statement.named_after else first
    end, length = None, None
    if not _CHOICE.search(words.replace(about_start, "")):
        end, length = _end(paper, words, start and start.value, begins.end() if begins else -1)
    if start and end and end < start.value:
        return Window()
    hangs = begins and not start and (end or length or statement.name)
    return Window(
        start,
        Fact(end, statement.start, statement.end) if end else None,
        Fact(about_start, statement.start, statement.end) if hangs else None,
        length,
    )


def _end(paper: Paper, words: str, start: date | None, start_at: int) -> tuple[date | None, Length | None]:
    days = {day for ends in _ENDS.finditer(words) if (day := day_at(paper, words[ends.end() :]))}
    if days:
        return days.pop() if len(days) == 1 else None, None
    if lasts := _LASTS.search(words):
        length = int(lasts[1]), cast(Unit, lasts[2].lower())
        counted = _COUNTED_FROM.match(words, lasts.end())
        if not counted or counted.end() == start_at or re.match(r"(?:such|that|said) date", words[counted.end() :]):
            return start and last_day(start, length), length
        origin = day_at(paper, words[counted.end() :])
        return origin and last_day(origin, length), None
    if (match := _ANNIVERSARY.search(words)) and (origin := day_at(paper, words[match.end() :])):
        return date.fromordinal(Point("start", int(match[1]), "years").ordinal(Days.between(origin, origin))), None
    return OPEN_END if _FOR_EVER.search(words) and not re.search(r"\bnot?\b", words) else None, None
