"""The policy again, the slow way: every cell and every day is a member of a set. It imports nothing of the product."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import product

ONE_DAY = timedelta(days=1)
FOREVER = date(2030, 1, 1)
"""Stands for a window with no end. Every other day that a test uses comes well before it."""

AXES = ("content", "territory", "platform", "language")
VERSIONS = ("original", "dubbed", "subtitled")
LEAVES = {
    "content": {
        "Season 1": {"s1 early", "s1 late"},
        "Season 1, episodes 1-6": {"s1 early"},
        "Season 2": {"s2"},
    },
    "territory": {name: {name} for name in ("Belgium", "Netherlands", "Luxembourg", "France")},
    "platform": {name: {name} for name in ("SVOD", "AVOD", "Pay TV")},
    "language": {
        "English": {f"en {version}" for version in VERSIONS},
        "French": {f"fr {version}" for version in VERSIONS},
        "French (dubbed)": {"fr dubbed"},
        "French (subtitled)": {"fr subtitled"},
    },
}
EVERYTHING = {axis: {"any other"}.union(*LEAVES[axis].values()) for axis in AXES}
GROUPS = {
    "Benelux": {"Belgium", "Netherlands", "Luxembourg"},
    "Worldwide": EVERYTHING["territory"],
    "All media": EVERYTHING["platform"],
    "All languages": EVERYTHING["language"],
}
SPELLINGS = {"BE": "Belgium", "Pay television": "Pay TV"}


@dataclass
class Promise:
    """A holdback. A period is (kind, amount, unit)."""

    ref: str
    names: dict
    periods: list
    by_licensee: bool


@dataclass
class Carving:
    """A carve-out."""

    ref: str
    names: dict
    exclusivity_only: bool


@dataclass
class Contract:
    licensee: str
    labels: dict
    """For each axis, the labels of the deal summary. No content is the whole title."""
    less_territory: list
    start: date
    end: date
    exclusive: bool
    exclusivity_clause: str
    signed: date | None
    definitions: dict = field(default_factory=dict)
    """Label -> (ref, axis, the labels that it means)."""
    promises: list = field(default_factory=list)
    exceptions: list = field(default_factory=list)

    def leaves(self, axis, labels):
        found = set()
        for label in labels:
            if label in self.definitions:
                found |= self.leaves(axis, self.definitions[label][2])
            else:
                found |= GROUPS.get(label) or LEAVES[axis][SPELLINGS.get(label, label)]
        return found

    def own(self, axis):
        leaves = self.leaves(axis, self.labels[axis]) or EVERYTHING[axis]
        return leaves - self.leaves(axis, self.less_territory if axis == "territory" else [])

    def gross(self):
        return set(product(*map(self.own, AXES)))

    def excepts(self, exception, cell):
        return all(cell[AXES.index(axis)] in self.leaves(axis, names) for axis, names in exception.names.items())

    def held(self):
        lost = [exception for exception in self.exceptions if not exception.exclusivity_only]
        return {cell for cell in self.gross() if not any(self.excepts(exception, cell) for exception in lost)}

    def held_exclusively(self):
        cells = self.gross() if self.exclusive else ()
        return {cell for cell in cells if not any(self.excepts(exception, cell) for exception in self.exceptions)}

    def holds_back(self, promise, cell):
        for axis, leaf in zip(AXES, cell, strict=True):
            if leaf not in (self.leaves(axis, promise.names[axis]) if axis in promise.names else self.own(axis)):
                return False
        return all(names_again(promise, e, cell) for e in self.exceptions if self.excepts(e, cell))

    def window(self):
        return days(self.start, self.end)

    def period(self, kind, amount, unit):
        if kind == "after":
            return (
                set() if self.end == FOREVER else days(self.end + ONE_DAY, last_day(self.end + ONE_DAY, amount, unit))
            )
        if kind == "before":
            return days(first_day(self.start, amount, unit), self.start - ONE_DAY)
        if kind == "from start":
            return days(self.start, last_day(self.start, amount, unit))
        return days(self.start, amount) if kind == "until" else self.window()


def names_again(promise, exception, cell):
    return all(
        any(cell[AXES.index(axis)] in LEAVES[axis].get(SPELLINGS.get(n, n), ()) for n in promise.names.get(axis, ()))
        for axis in exception.names
    )


def days(first, last):
    return set(range(first.toordinal(), last.toordinal() + 1))


def month_around(day, months):
    """Every day of the month that is so many months away, found by walking the calendar."""
    step = ONE_DAY if months > 0 else -ONE_DAY
    for _ in range(abs(months)):
        month = day.month
        while day.month == month:
            day += step
    first = day.replace(day=1)
    return [first + timedelta(n) for n in range(31) if (first + timedelta(n)).month == first.month]


def last_day(first, amount, unit):
    if unit in ("days", "weeks"):
        return first + timedelta(**{unit: amount}) - ONE_DAY
    month = month_around(first, amount * (12 if unit == "years" else 1))
    return next((day - ONE_DAY for day in month if day.day == first.day), month[-1])


def first_day(start, amount, unit):
    if unit in ("days", "weeks"):
        return start - timedelta(**{unit: amount})
    month = month_around(start, -amount * (12 if unit == "years" else 1))
    return next((day for day in month if day.day == start.day), month[-1])


@dataclass
class Expected:
    verdict: str
    axis: str
    clauses: set = field(default_factory=lambda: {"NONE"})
    """Several only where the choice hangs on how many leaves the vocabulary has."""
    counted: set = field(default_factory=set)
    blocked: set = field(default_factory=set)

    def blocked_days(self):
        return None if FOREVER.toordinal() in self.counted else len(self.counted)

    def escalates(self, review_date):
        return any(day >= review_date.toordinal() for day in self.blocked)

    def is_urgent(self, review_date):
        return bool(self.blocked & days(review_date, review_date + timedelta(60)))


def answer(a, b):
    found = between_strangers(a, b)
    name_a, name_b = (contract.licensee.replace(" ", "").lower() for contract in (a, b))
    if found.verdict.startswith("CONFLICT") and name_a and name_a == name_b:
        return Expected("PERMITTED_SAME_LICENSEE", "NONE")
    return found


def between_strangers(a, b):
    by_promise = {}
    for one, other in ((a, b), (b, a)):
        for promise in one.promises:
            if not promise.by_licensee and any(one.holds_back(promise, cell) for cell in other.held()):
                by_promise[promise.ref] = set().union(*(one.period(*p) for p in promise.periods)) & other.window()
    held_back = set().union(*by_promise.values())
    infringed = [one for one, other in ((a, b), (b, a)) if one.held_exclusively() & other.held()]
    both_windows = a.window() & b.window()
    if infringed and both_windows:
        return Expected(*overlap(a, b, infringed), both_windows, both_windows | held_back)
    if held_back:
        longest = max(by_promise, key=lambda ref: (FOREVER.toordinal() in by_promise[ref], len(by_promise[ref])))
        return Expected("CONFLICT_HOLDBACK", "HOLDBACK", {longest}, held_back, held_back)
    contended = a.gross() & b.gross()
    if not contended:
        return Expected("PERMITTED_DISJOINT", next(axis for axis in AXES if not a.own(axis) & b.own(axis)).upper())
    anyone_exclusive = a.exclusive or b.exclusive
    if not (infringed if anyone_exclusive else a.held() & b.held()):
        return Expected("PERMITTED_CARVE_OUT", "CARVE_OUT", largest_exceptions(a, b, contended))
    if not anyone_exclusive:
        return Expected("PERMITTED_NON_EXCLUSIVE", "EXCLUSIVITY")
    return Expected("PERMITTED_DISJOINT", "WINDOW")


def overlap(a, b, infringed):
    by_signing = [b, a] if a.signed and b.signed and b.signed < a.signed else [a, b]
    pairs = [(one, b if one is a else a) for one in by_signing]
    exclusivity = next(one.exclusivity_clause for one in by_signing if any(one is hurt for hurt in infringed))

    def name_in_common(axis):
        return set.intersection(*({SPELLINGS.get(label, label) for label in one.labels[axis]} for one in (a, b)))

    def definition(axis, candidates):
        for one, other in candidates:
            for label in one.labels[axis]:
                if label in one.definitions and one.leaves(axis, [label]) & one.own(axis) & other.own(axis):
                    return {one.definitions[label][0]}
        return {exclusivity}

    wider = [(one, other) for one, other in pairs if other.own("territory") <= one.own("territory")]
    if wider and not name_in_common("territory"):
        return "CONFLICT_TERRITORY_NEST", "TERRITORY", definition("territory", wider)
    if not name_in_common("platform"):
        return "CONFLICT_PLATFORM_DEFINITION", "DEFINITION", definition("platform", pairs)
    return "CONFLICT_EXCLUSIVE_OVERLAP", "EXCLUSIVITY", {exclusivity}


def largest_exceptions(a, b, contended):
    removed = {}
    for one, other in ((a, b), (b, a)):
        for exception in one.exceptions:
            cells = {cell for cell in contended if one.excepts(exception, cell)}
            if exception.exclusivity_only:
                cells = cells - other.held_exclusively() if one.exclusive else set()
            removed[exception.ref] = cells
    return {ref for ref, cells in removed.items() if not any(cells < more for more in removed.values())}
