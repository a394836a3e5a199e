"""The kinds of case that a score is cut by, in the trade's words."""

from rightsdesk.reports.wording import RULE_NAMES, VERDICT_NAMES

_NAMES: dict[str, str] = {
    **{str(verdict): name for verdict, name in VERDICT_NAMES.items()},
    **{rule: f"{rule} {name}" for rule, name in RULE_NAMES.items()},
    "NEEDS_A_PERSON": "Only a person can tell",
    "NO_ANSWER": "No answer",
    "keyed": "The deciding term is keyed",
    "prose": "It is in prose only",
    "calendar_right": "Dates alone get it right",
    "calendar_wrong": "Dates alone get it wrong",
}


def say_slice(name: str) -> str:
    return _NAMES.get(name, name)
