"""A clearance memo: one HTML file that needs nothing else, and prints well."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple, Protocol

from rightsdesk.reports import colours, wording
from rightsdesk.reports.memo_timeline import draw
from rightsdesk.rights.answer import Answer, Status
from rightsdesk.rights.days import say_date
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.explain import Step
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.position import Position

_READ_BY = {
    "tag": "a keyed line",
    "grammar": "read by the desk",
    "model": "read by a model",
    "person": "read by a person",
}


class Explained(Protocol):
    """An answer for two grants, with all that it rests on."""

    @property
    def answer(self) -> Answer: ...
    @property
    def a(self) -> Position: ...
    @property
    def b(self) -> Position: ...
    @property
    def rationale(self) -> str: ...
    @property
    def assumptions(self) -> list[str]: ...
    @property
    def trace(self) -> list[Step]: ...


class Listed(NamedTuple):
    """A grant that is answered for by itself, such as one row of a new deal."""

    grant: Grant
    status: Status
    remarks: Sequence[str]


@dataclass(frozen=True)
class Memo:
    subject: str
    status: Status
    headline: str
    review_date: date
    prepared: date
    policy: str
    details: Sequence[tuple[str, str]] = ()
    listed: Sequence[Listed] = ()
    pairs: Sequence[Explained] = ()
    quotes: Sequence[tuple[str, str]] = ()
    """Words in doubt that belong to no pair, each after its place and reason."""
    encumbered: Sequence[tuple[Row, Sequence[Encumbrance]]] = ()
    assumptions: Sequence[str] = ()
    decision: str = ""
    steps: Sequence[tuple[str, str, str, str]] = ()
    """How the decision came about: when, who, what and why."""


def render_memo(memo: Memo) -> str:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_name("memo.html").read_text(encoding="utf-8"))
    return template.render(memo=memo, wording=wording, colours=colours, say_date=say_date, draw=draw, read_by=_READ_BY)
