"""The shapes that a model's replies must take."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from rightsdesk.rights.answer import Cause, Verdict


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def _short(**bounds: Any) -> Any:
    """Stops a small model from rambling, where the server enforces it. A longer value is still accepted."""
    return Field(json_schema_extra=bounds)


class Opinion(Strict):
    verdict: Verdict
    axis: Cause
    blocked_days: Annotated[int, Field(ge=0)] | None
    blocking_clause: Annotated[str, _short(maxLength=24)]
    escalate: Literal["YES", "NO"]
    rationale: Annotated[str, _short(maxLength=120)]


Names = Annotated[tuple[Annotated[str, _short(maxLength=48)], ...], _short(maxItems=12)]


class ClaimedTerm(Strict):
    kind: Literal[
        "holdback", "licensee_holdback", "carve_out", "exclusivity_carve_out", "definition", "other", "harmless"
    ]
    quote: str
    territories: Names
    platforms: Names
    languages: Names
    excepted: Names
    defines: Annotated[str, _short(maxLength=48)]
    period: Literal["none", "after_end", "before_start", "from_start", "whole_window", "until_date"]
    amount: int
    unit: Literal["days", "weeks", "months", "years"]
    until: Annotated[str, _short(maxLength=10)]


class ClauseReading(Strict):
    terms: Annotated[tuple[ClaimedTerm, ...], _short(maxItems=3)]


class Greeting(Strict):
    ready: bool


@cache
def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    """With references written out in place, which every server understands."""
    schema = shape.model_json_schema()
    parts = schema.pop("$defs", {})

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return inline(parts[node["$ref"].rpartition("/")[2]])
        return {key: inline(value) for key, value in node.items() if key not in ("title", "description")}

    return dict(inline(schema))
