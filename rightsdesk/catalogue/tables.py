"""Findings as flat records in the trade's words, for the pages and the exports."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from rightsdesk.catalogue.findings import SUBLICENCE, DealFee, Incomplete, Pair, Query, Sweep, Uncovered
from rightsdesk.catalogue.naming import CAUSES, FINDINGS, Namer
from rightsdesk.catalogue.question import Avails, Question, Slice
from rightsdesk.rights.answer import NO_CLAUSE, Review, Verdict
from rightsdesk.rights.days import OPEN_END, say_days, say_period
from rightsdesk.rights.grant import say_missing
from rightsdesk.rights.ledger import Rejected, Row
from rightsdesk.rights.vocabulary import Vocabulary

Record = dict[str, str | int | Decimal | date | None]

NO_END = "No end"
_EXCLUSIVITY = {True: "Exclusive", False: "Non-exclusive", None: None}
_PERMITTED = {
    Verdict.PERMITTED_CARVE_OUT: "A carve-out makes room",
    Verdict.PERMITTED_NON_EXCLUSIVE: "Neither is exclusive",
    Verdict.PERMITTED_SAME_LICENSEE: "Same licensee",
    Verdict.PERMITTED_DISJOINT: "Their contracts keep them apart",
}


def sweep_tables(result: Sweep, vocabulary: Vocabulary) -> dict[str, list[Record]]:
    namer = Namer(vocabulary)
    exposures = (("Live conflict", result.exposure), ("In review", result.possible_exposure))
    return {
        "Conflicts": [conflict_record(pair) | _pair_details(pair) for pair in result.conflicts],
        "In review": [*map(review_record, result.review), *map(query_record, result.queries)],
        "Incomplete": list(map(incomplete_record, result.incomplete)),
        "Coverage": [coverage_record(item, namer) for item in result.coverage],
        "Fees on affected deals": [{"State": state} | fee_record(deal) for state, e in exposures for deal in e.deals],
        "Rejected rows": list(map(rejected_record, result.rejected)),
        "Basis": _basis(result.as_of, result.assumptions),
    }


def avails_tables(result: Avails, vocabulary: Vocabulary) -> dict[str, list[Record]]:
    namer = Namer(vocabulary)
    return {
        "Free": [slice_record(piece, namer) for piece in result.free],
        "Blocked": [claim_record(piece, namer) for piece in result.blocked],
        "In review": [claim_record(piece, namer) for piece in result.review],
        "Offers": [claim_record(piece, namer) for piece in result.offers],
        "Too short": [slice_record(piece, namer) for piece in result.too_short],
        "Rejected rows": list(map(rejected_record, result.rejected)),
        "Basis": _basis(result.as_of, (f"Asked: {say_question(result.question)}.", *result.assumptions)),
    }


def say_question(question: Question) -> str:
    parts = [
        "exclusive" if question.exclusive else "non-exclusive",
        question.platform,
        question.territory,
        question.languages,
        question.content,
        say_period(question.start, question.end),
        "the whole period only" if question.whole_period else "",
        f"at least {question.shortest_days:,} days" if question.shortest_days > 1 else "",
        f"for {question.licensee}" if question.licensee else "",
    ]
    return "; ".join(filter(None, parts))


def conflict_record(pair: Pair) -> Record:
    answer = pair.answer
    state = "Urgent" if answer.urgent else "Live" if answer.escalate else "Past"
    return {
        "Title": pair.a.grant.title,
        "State": f"Offer, {state.lower()}" if pair.is_offer else state,
        "Cause": CAUSES[answer.verdict],
        **_both(pair),
        "Blocked": say_days(answer.blocked),
        "Days": answer.blocked_days,
        "Clause": _clause(answer.blocking_clause, pair.blocking),
    }


def review_record(pair: Pair) -> Record:
    return {"Title": pair.a.grant.title, **_both(pair), **_doubts(pair.answer.review, pair)}


def false_alarm_record(pair: Pair) -> Record:
    why = "One is a sublicence of the other" if pair.answer is SUBLICENCE else _PERMITTED[pair.answer.verdict]
    return {"Title": pair.a.grant.title, "Why it is clear": why, **_both(pair)}


def query_record(query: Query) -> Record:
    return {"Title": query.title, "Grant A": named(query.row), "Grant B": None, **_doubts(query.review)}


def incomplete_record(item: Incomplete) -> Record:
    return {
        "Title": item.row.grant.title,
        "Grant": named(item.row),
        "Missing": say_missing(item.missing),
        "Might hit": ", ".join(row.grant.reference for row in item.might_hit) or None,
    }


def coverage_record(item: Uncovered, namer: Namer) -> Record:
    return {
        "Title": item.row.grant.title,
        "Grant": named(item.row) + (" (offer)" if item.row.status == "offer" else ""),
        "Finding": FINDINGS[item.finding],
        "Not covered": "; ".join(f"{namer.phrase(box)}, {say_days(days)}" for box, days in item.gaps),
        "In doubt": " ".join(entry.reason for entry in item.review) or None,
    }


def fee_record(deal: DealFee) -> Record:
    row = deal.row
    return {
        "Title": row.grant.title,
        "Deal": row.deal_id or row.grant.reference,
        "Licensee": row.grant.licensee,
        "Currency": deal.currency or None,
        "Fee": deal.fee,
    }


def grant_record(row: Row) -> Record:
    grant = row.grant
    return {
        "Title": grant.title,
        "Grant": named(row),
        "Kind": ("Acquisition" if row.direction == "in" else "Sale") + (", on offer" if row.status == "offer" else ""),
        "Territory": grant.territory,
        "Platform": grant.platform,
        "Exclusivity": _EXCLUSIVITY[grant.exclusive],
        "Start": grant.start,
        "End": NO_END if grant.end == OPEN_END else grant.end,
    }


def rejected_record(row: Rejected) -> Record:
    return {"File": row.source, "Row": row.number, "Title": row.title, "Column": row.column, "Reason": row.reason}


def slice_record(piece: Slice, namer: Namer) -> Record:
    last = NO_END if piece.last == OPEN_END else piece.last
    return {"Title": piece.title, **namer.words(piece.box), "From": piece.first, "To": last}


def claim_record(piece: Slice, namer: Namer) -> Record:
    return slice_record(piece, namer) | {
        "Reason": piece.reason,
        "Grant": piece.row.grant.reference if piece.row else None,
        "Clause": piece.clause or None,
        "Words": piece.quote or None,
    }


def named(row: Row | None) -> str:
    return " · ".join(filter(None, (row.grant.reference, row.grant.licensee))) if row else ""


def _both(pair: Pair) -> Record:
    return {"Grant A": named(pair.a), "Grant B": named(pair.b)}


def _pair_details(pair: Pair) -> Record:
    details: Record = {
        "Verdict": pair.answer.verdict.value,
        "Words": " … ".join(span.quote for span in pair.answer.evidence) or None,
        "In doubt": " ".join(entry.reason for entry in pair.answer.review) or None,
    }
    for side, grant in (("A", pair.a.grant), ("B", pair.b.grant)):
        window = say_period(grant.start or date.min, grant.end or OPEN_END)
        facts = (_EXCLUSIVITY[grant.exclusive], grant.content, grant.platform, grant.territory, grant.languages, window)
        details[f"Rights {side}"] = "; ".join(filter(None, facts))
    return details


def _doubts(entries: tuple[Review, ...], pair: Pair | None = None) -> Record:
    clauses = [_clause(entry.clause, pair.on(entry.side) if pair and entry.side else None) for entry in entries]
    return {
        "To review": " ".join(dict.fromkeys(entry.reason for entry in entries)),
        "Clause": ", ".join(dict.fromkeys(filter(None, clauses))) or None,
        "Words": " … ".join(dict.fromkeys(entry.quote for entry in entries if entry.quote)) or None,
    }


def _clause(ref: str, row: Row | None) -> str | None:
    return None if ref == NO_CLAUSE else f"{ref} of {row.grant.reference}" if row else ref


def _basis(as_of: date, assumptions: Iterable[str]) -> list[Record]:
    notes = [f"As of {say_period(as_of, as_of)}.", *assumptions, "An answer is not legal advice."]
    return [{"This rests on": note} for note in notes]
