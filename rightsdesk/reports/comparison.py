"""Two deal summaries side by side, with what each pair of fields has to do with the answer."""

from typing import Literal, NamedTuple

from rightsdesk.reports.wording import summary_fields
from rightsdesk.rights.answer import Answer
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.rules import same_licensee
from rightsdesk.rights.scope import Axis

Mark = Literal["", "Collides", "Held back", "In common", "Apart", "Missing"]

_AXES = {"Content": Axis.CONTENT, "Territory": Axis.TERRITORY, "Platform": Axis.PLATFORM, "Languages": Axis.LANGUAGE}
_LABEL_OF_FACT = {"start": "Window", "end": "Window"}


class Compared(NamedTuple):
    label: str
    a: str
    b: str
    mark: Mark


def compare(a: Deal, b: Deal, answer: Answer) -> list[Compared]:
    """Content is left out when neither grant names any."""
    ours, theirs = a.gross.bounds(), b.gross.bounds()
    shares = {label: bool(ours[axis] & theirs[axis]) for label, axis in _AXES.items()}
    shares["Window"] = bool(a.window & b.window)
    marks: dict[str, Mark] = {}
    for label, shared in shares.items():
        if answer.verdict.is_conflict:
            marks[label] = "Collides" if shared else "Held back"
        else:
            marks[label] = "In common" if shared else "Apart"
    if answer.rule == "R-7":
        marks["Exclusivity"] = "Collides"
    if same_licensee(a, b):
        marks["Licensee"] = "In common"
    for fact in a.grant.missing + b.grant.missing:
        marks[_LABEL_OF_FACT.get(fact, fact.capitalize())] = "Missing"
    first, second = summary_fields(a.grant), summary_fields(b.grant)
    labels = [label for label in first if label != "Content" or a.grant.content or b.grant.content]
    return [Compared(label, first[label], second[label], marks.get(label, "")) for label in labels]
