"""Seeded contracts for the reference, and the same contracts in the product's types."""

from datetime import date, timedelta

from rightsdesk.rights import periods
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.position import Position
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Definition, Holdback, Labels, Reading, Span
from tests.rights.reference import AXES, FOREVER, LEAVES, Carving, Contract, Promise

PLAIN = {axis: list(LEAVES[axis]) for axis in AXES}
WIDE = {
    "content": [],
    "territory": ["Benelux", "Benelux", "Worldwide", "BE", "Zone"],
    "platform": ["All media", "SVOD", "Pay television", "Bundle"],
    "language": ["All languages", "All languages", "French"],
}
LENGTHS = [(1, "days"), (45, "days"), (8, "weeks"), (1, "months"), (3, "months"), (6, "months"), (1, "years")]
PERIODS = {"after": periods.after_end, "before": periods.before_start, "from start": periods.from_start}


def random_day(rng):
    """Often at the end of a month, where month arithmetic goes wrong. 2028 is a leap year."""
    first = date(2027 + (month := rng.randrange(2, 15)) // 12, month % 12 + 1, 1)
    return first - timedelta(rng.choice([0, 1, 1, 2, 3, 17]))


def random_contract(rng, side):
    def some(axis, wide=True):
        choices = PLAIN[axis] + (WIDE[axis] if wide else [])
        return list(dict.fromkeys(rng.choices(choices, k=1 if axis == "content" else rng.choice([1, 1, 2]))))

    def period():
        kind = rng.choice(["after", "after", "before", "from start", "until", "window"])
        return (kind, random_day(rng), "") if kind == "until" else (kind, *rng.choice(LENGTHS))

    labels = {axis: some(axis) for axis in AXES} | ({"content": []} if rng.random() < 0.7 else {})
    start, end = sorted(random_day(rng) for _ in range(2))
    contract = Contract(
        rng.choice([f"{side} Media"] * 5 + ["Fenwick TV", "fenwick  tv", ""]),
        labels,
        ["Belgium"] if labels["territory"] in (["Worldwide"], ["Benelux"]) and rng.random() < 0.3 else [],
        start,
        FOREVER if rng.random() < 0.12 else end,
        rng.random() < 0.65,
        f"{side}-1",
        rng.choice([None, date(2026, 1, 1), date(2026, 2, 1), date(2026, 3, 1)]),
        {
            "Zone": (f"{side}-2", "territory", [*some("territory", wide=False), *rng.choice([[], ["Benelux"]])]),
            "Bundle": (f"{side}-3", "platform", some("platform", wide=False)),
        },
    )
    for n in range(rng.choice([0, 0, 1, 1, 2])):
        axes = rng.sample(AXES[1:], rng.choice([1, 1, 2]))
        carving = Carving(f"{side}-4.{n}", {axis: some(axis, wide=False) for axis in axes}, rng.random() < 0.4)
        # Giving up all of the exclusivity contradicts the deal summary, which is R-12's business.
        carving.exclusivity_only &= not all(contract.excepts(carving, cell) for cell in contract.gross())
        contract.exceptions.append(carving)
    # The policy doesn't say what it is to name a combination "by its own name".
    combined = {axis for carving in contract.exceptions if len(carving.names) > 1 for axis in carving.names}
    for n in range(rng.choice([0, 0, 1, 1, 2])):
        names = {axis: some(axis) for axis in AXES[1:] if axis not in combined and rng.random() < 0.25}
        lasting = [period() for _ in range(rng.choice([1, 1, 2]))]
        contract.promises.append(Promise(f"{side}-5.{n}", names, lasting, rng.random() < 0.1))
    return contract


def position_of(contract, vocabulary, printed_from=0):
    def cited(ref):
        return (Span.whole(Clause(ref, "words", "", printed_from + int(float(ref[2:]) * 10))),)

    def cells(names):
        return Cells(**{axis: Labels(tuple(labels)) for axis, labels in names.items()})

    def period(kind, amount, unit):
        if kind in PERIODS:
            return PERIODS[kind](amount, unit)
        return periods.until(amount) if kind == "until" else periods.WHOLE_WINDOW

    content, territory, platform, language = (", ".join(contract.labels[axis]) for axis in AXES)
    grant = Grant(
        licensee=contract.licensee,
        content=content,
        territory=" excluding ".join([territory, *contract.less_territory]),
        platform=platform,
        languages=language,
        start=contract.start,
        end=OPEN_END if contract.end == FOREVER else contract.end,
        exclusive=contract.exclusive,
        exclusivity_clause=contract.exclusivity_clause,
        signed=contract.signed,
    )
    terms = [
        *(
            Definition(Axis[axis.upper()], label, Labels(tuple(means)), spans=cited(ref))
            for label, (ref, axis, means) in contract.definitions.items()
        ),
        *(CarveOut(cells(e.names), e.exclusivity_only, spans=cited(e.ref)) for e in contract.exceptions),
        *(
            Holdback(cells(p.names), tuple(period(*x) for x in p.periods), (), p.by_licensee, spans=cited(p.ref))
            for p in contract.promises
        ),
    ]
    return Position(grant, Reading(tuple(terms)), vocabulary)
