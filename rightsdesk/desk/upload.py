"""What a person should see of a file before relying on it."""

from collections import Counter
from typing import NamedTuple

from rightsdesk.desk.desk import Desk
from rightsdesk.desk.understood import COLUMN_OF, Understanding, UnknownLabel
from rightsdesk.rights.days import OPEN_END, say_date
from rightsdesk.rights.ledger import Ignored, Ledger, Row, title_key
from rightsdesk.rights.vocabulary import Vocabulary

FIXED_WORDS = {
    "exclusivity": ("Exclusive", "Non-exclusive"),
    "direction": ("Out", "In"),
    "status": ("Signed", "Offer", "Void"),
}
_SAMPLE = 200


class Preview(NamedTuple):
    grants: int
    incomplete: int
    missing: Counter[str]
    """How many grants lack each fact."""
    sample: list[dict[str, str | int]]
    ignored: list[Ignored]
    unknown: list[UnknownLabel]
    close_titles: list[tuple[str, str]]
    unowned: list[str]
    """The names or ids of titles that have no rights-in row, when others have."""


def preview(desk: Desk, ledger: Ledger) -> Preview:
    seen = Understanding(desk, ledger)
    gaps = [missing for row in seen.rows if (missing := row.grant.missing)]
    refused = Counter((bad.column, dict(bad.cells)[bad.column]) for bad in ledger.rejected if bad.column in FIXED_WORDS)
    acquired = {row.title_key for row in seen.rows if row.direction == "in"}
    held = acquired | ledger.owned
    unowned = {row.title_key: row for row in seen.rows if row.title_key not in held} if acquired else {}
    return Preview(
        len(seen.rows),
        len(gaps),
        Counter(fact for missing in gaps for fact in missing),
        [_as_understood(seen, row) for row in seen.rows[:_SAMPLE]],
        seen.ignored(),
        [UnknownLabel(column, word, rows, ()) for (column, word), rows in refused.most_common()]
        + seen.unknown_labels(),
        seen.close_titles(),
        sorted(_unmistakable_name(ledger, row) for row in unowned.values()),
    )


def known_labels(vocabulary: Vocabulary, column: str) -> list[str]:
    """What a label in this column could be mapped to."""
    if column in FIXED_WORDS:
        return list(FIXED_WORDS[column])
    axis = next(axis for axis, name in COLUMN_OF.items() if name == column)
    return sorted({entry.name for label in vocabulary.spellings(axis) if (entry := vocabulary.find(axis, label))})


def _unmistakable_name(ledger: Ledger, row: Row) -> str:
    is_shared = row.title_id and len(ledger.title_keys[title_key(row.grant.title)]) > 1
    return row.title_id if is_shared else row.grant.title


def _as_understood(seen: Understanding, row: Row) -> dict[str, str | int]:
    grant = row.grant
    content, territory, platform, languages = (seen.say(grant, axis) for axis in COLUMN_OF)
    facts = {
        "Territory": territory,
        "Platform": platform,
        "Languages": languages,
        "Start": say_date(grant.start) if grant.start else "",
        "End": "No end" if grant.end == OPEN_END else say_date(grant.end) if grant.end else "",
        "Exclusivity": {True: "Exclusive", False: "Non-exclusive", None: ""}[grant.exclusive],
    }
    return {
        "Row": row.number,
        "Title": grant.title + (f" ({content})" if content else ""),
        "Licensee": grant.licensee,
        **{name: fact or "MISSING" for name, fact in facts.items()},
        "Kind": "Acquisition" if row.direction == "in" else "Offer" if row.status == "offer" else "Sale",
        "Clauses": len(grant.clauses),
        "Grant": grant.reference,
    }
