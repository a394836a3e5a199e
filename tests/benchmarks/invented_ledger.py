"""A large invented ledger. Most titles have about 20 grants and a few have hundreds, so few pairs conflict."""

import csv
from datetime import date, timedelta
from itertools import count, islice
from random import Random

COUNTRIES = [
    *("Argentina", "Australia", "Austria", "Belgium", "Brazil", "Canada", "Chile", "Colombia", "Croatia", "Denmark"),
    *("Egypt", "Estonia", "Finland", "France", "Germany", "Ghana", "Greece", "Hungary", "India", "Indonesia"),
    *("Ireland", "Italy", "Japan", "Kenya", "Latvia", "Lithuania", "Luxembourg", "Mexico", "Netherlands"),
    *("New Zealand", "Nigeria", "Norway", "Peru", "Poland", "Portugal", "South Africa", "Spain", "Sweden"),
    *("Switzerland", "United Kingdom", "United States"),
]
REGIONS = {"ANZ": 4, "Baltics": 4, "Benelux": 4, "Worldwide excluding Canada, United States": 1}
PLATFORMS = ["AVOD", "Airline", "EST", "FAST", "Free TV", "Home video", "Pay TV", "SVOD", "TVOD", "Theatrical"]
LANGUAGES = {
    **dict.fromkeys(("English", "French", "Spanish", "English, Spanish", "French (dubbed)", "French (subtitled)"), 1),
    "All languages": 4,
}
HOLDBACK = (
    "4.2 (Holdback) For {} days after the Licence Period ends, Licensor shall not license the Picture in the Territory."
)
REPORTS = "9.1 (Reports) Licensee shall deliver a statement of receipts within {} days after each quarter."


def write_ledger(path, grants, seed=1):
    rng = Random(seed)
    titles = (f"Film {n}" for n in count(1) for _ in range(rng.randint(5, 35) if n % 200 else rng.randint(300, 500)))
    rows = (_grant(rng, f"L-{number}", title) for number, title in enumerate(islice(titles, grants), 1))
    with path.open("w", newline="", encoding="utf-8") as file:
        first = next(rows)
        writer = csv.DictWriter(file, first, lineterminator="\n")
        writer.writeheader()
        writer.writerow(first)
        writer.writerows(rows)


def _grant(rng, reference, title):
    def weighted(options):
        return rng.choices(list(options), list(options.values()))[0]

    start = date(2022, 1, 1) + timedelta(rng.randrange(3300))
    exclusive, days = rng.random() < 0.4, rng.choice([30, 60, 90, 180])
    term = weighted({"keyed": 20 * exclusive, "prose": 10 * exclusive, "reports": 5, "": 95 - 30 * exclusive})
    countries = rng.sample(COUNTRIES, weighted({1: 3, 2: 1, 3: 1}))
    return {
        "grant_id": reference,
        "title": title,
        "licensee": f"Company {rng.randrange(400)}",
        "territory": weighted(REGIONS) if rng.random() < 0.1 else ", ".join(countries),
        "platform": ", ".join(rng.sample(PLATFORMS, weighted({1: 2, 2: 1}))),
        "languages": weighted(LANGUAGES),
        "start": start,
        "end": start + timedelta(rng.randint(180, 1100)),
        "exclusivity": "EXCLUSIVE" if exclusive else "NON_EXCLUSIVE",
        "exclusivity_clause": "3.1",
        "signed": start - timedelta(rng.randint(10, 400)),
        "fee": 5000 * rng.randint(1, 200),
        "currency": weighted({"USD": 2, "EUR": 1}),
        "holdback_days": days if term == "keyed" else "",
        "clauses": {"prose": HOLDBACK, "reports": REPORTS}.get(term, "").format(days),
    }
