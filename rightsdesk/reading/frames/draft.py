"""What a holdback and a carve-out have in common while they are being read."""

from dataclasses import dataclass, field

from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.rights.terms import Cells


@dataclass(eq=False)
class Draft:
    """One term, which may run over several statements."""

    statements: list[Statement]
    unless: list[Cells] = field(default_factory=list, kw_only=True)
    shaky: str = field(default="", kw_only=True)
    """Why it may not hold."""

    @property
    def first(self) -> Statement:
        return self.statements[0]

    @property
    def why_conditional(self) -> str:
        condition = next((statement.condition for statement in self.statements if statement.condition), None)
        return f'It hangs on a condition ("{condition.printed}").' if condition else ""

    def has(self, *tags: str) -> bool:
        return any(statement.has(*tags) for statement in self.statements)

    def is_followed_by(self, statement: Statement) -> bool:
        # The last two, since a period that was set out first is listed after its promise.
        return statement.previous in self.statements[-2:]
