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
