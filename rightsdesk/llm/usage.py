"""What calls to a model used."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True, slots=True)
class Usage:
    """Token counts are None when the endpoint did not report them."""

    calls: int = 0
    input_tokens: int | None = 0
    """All of the prompt, cached or not."""
    cached_tokens: int | None = 0
    output_tokens: int | None = 0
    """All of the reply, reasoning included."""
    reasoning_tokens: int | None = 0

    def __add__(self, other: "Usage") -> "Usage":
        pairs = zip(astuple(self)[1:], astuple(other)[1:], strict=True)
        return Usage(self.calls + other.calls, *(None if None in pair else sum(pair) for pair in pairs))
