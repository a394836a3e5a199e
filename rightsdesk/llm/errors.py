"""The two ways in which asking a model fails."""

from rightsdesk.llm.usage import Usage
from rightsdesk.rights.errors import InputError


class NoAnswer(Exception):
    """This call gave nothing to rely on. The next one may."""

    def __init__(self, reason: str, usage: Usage | None = None) -> None:
        super().__init__(reason)
        self.usage = usage or Usage(1, None, None, None, None)


class ModelUnavailable(InputError):
    """No call can work until a person acts: a refused key, an unknown model, no credit, a spent cap."""
