"""Any arm's five fields in the trade's words."""

from rightsdesk.desk.outcome import Fields
from rightsdesk.reports.wording import VERDICT_NAMES
from rightsdesk.rights.answer import NO_CLAUSE, Verdict

STATUS_WORDS = {
    "conflict": "Conflict",
    "incomplete": "Incomplete",
    "review": "Needs review",
    "clear": "Clear",
    "no_answer": "No answer",
}


def say_fields(fields: Fields) -> str:
    verdict, days = Verdict(str(fields["verdict"])), fields["blocked_days"]
    counted = ", with no end" if days is None else f", {days:,} day{'' if days == 1 else 's'}"
    cited = "" if fields["blocking_clause"] in (NO_CLAUSE, "") else f" ({fields['blocking_clause']})"
    return f"{VERDICT_NAMES[verdict]}{counted if verdict.is_conflict else ''}{cited}"


def disagreement(fields: Fields, desk: Fields, desk_status: str) -> str:
    """How a model's answer differs from the desk's; "" if it doesn't."""
    sees_conflict = Verdict(str(fields["verdict"])).is_conflict
    if sees_conflict != (desk_status == "conflict"):
        return "Sees a conflict that the desk doesn't" if sees_conflict else "Misses the conflict"
    if desk_status == "review":
        return "Misses the doubt"
    if fields["escalate"] != desk["escalate"]:
        return "Would escalate" if fields["escalate"] == "YES" else "Would not escalate"
    if fields["blocked_days"] != desk["blocked_days"]:
        return "Counts other days"
    return "" if fields == desk else "Gives another reason"
