"""What the client needs from a provider."""

from typing import Any, NamedTuple, Protocol

from rightsdesk.llm.usage import Usage

Json = dict[str, Any]
CUT_OFF = "The model's reply was cut off. MODEL_MAX_TOKENS or the model's context may be too small."
REFUSED = "The model refused to answer."
MALFORMED = "The model's reply was not in the form that was asked for."


class Prompt(NamedTuple):
    fixed: str
    """The same for every call, and sent first, so that the provider can cache it."""
    variable: str


class Adapter(Protocol):
    url: str
    headers: dict[str, str]

    def body(self, prompt: Prompt, schema: Json) -> Json: ...

    def adapt(self, sent: Json, complaint: str) -> bool:
        """Learn from a rejected request. True if the next body will differ."""

    def usage(self, reply: Json) -> Usage: ...

    def text(self, reply: Json) -> str:
        """Raises `NoAnswer` unless the model finished of its own accord."""


def count(counts: object, *path: str, default: int | None = None) -> int | None:
    for name in path:
        counts = counts.get(name) if isinstance(counts, dict) else None
    return counts if type(counts) is int and counts >= 0 else default


def portable(schema: Any) -> Any:
    """Without the bounds that hosted providers reject in a strict schema."""
    if isinstance(schema, dict):
        return {key: portable(value) for key, value in schema.items() if key not in _BOUNDS}
    return [portable(item) for item in schema] if isinstance(schema, list) else schema


_BOUNDS = ("minimum", "maximum", "maxLength", "maxItems")
