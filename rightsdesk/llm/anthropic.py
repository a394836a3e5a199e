"""Anthropic's Messages API."""

from rightsdesk.llm.adapter import CUT_OFF, MALFORMED, REFUSED, Json, Prompt, count, portable
from rightsdesk.llm.errors import NoAnswer
from rightsdesk.llm.settings import Settings
from rightsdesk.llm.usage import Usage

_VERSION = "2026-10-21"
_STOPS = {"max_tokens": CUT_OFF, "model_context_window_exceeded": CUT_OFF, "refusal": REFUSED}


class Anthropic:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.url = settings.base_url.removesuffix("/v1") + "/v1/messages"
        self.headers = {"anthropic-version": _VERSION}
        if settings.api_key:
            self.headers["Authorization"] = f"Bearer {settings.api_key}"

    def body(self, prompt: Prompt, schema: Json) -> Json:
        """This version of the API rejects a temperature."""
        return {
            "model": self._settings.model,
            "max_tokens": self._settings.max_tokens,
            "system": [{"type": "text", "text": prompt.fixed, "cache_control": {"type": "ephemeral"}}],
            "messages": [{"role": "user", "content": prompt.variable}],
            "output_config": {"format": {"type": "json_schema", "schema": portable(schema)}},
        }

    def adapt(self, sent: Json, complaint: str) -> bool:
        return False

    def usage(self, reply: Json) -> Usage:
        """`input_tokens` leaves out what was written to or read from the cache."""
        used = reply.get("usage")
        fresh, cached = count(used, "input_tokens"), count(used, "cache_read_input_tokens")
        written = count(used, "cache_creation_input_tokens")
        thinking = count(used, "output_tokens_details", "thinking_tokens")
        total = None if fresh is None else fresh + (cached or 0) + (written or 0)
        return Usage(1, total, cached, count(used, "output_tokens"), thinking)

    def text(self, reply: Json) -> str:
        if (stop := reply["stop_reason"]) != "end_turn":
            raise NoAnswer(_STOPS.get(stop, MALFORMED))
        return "".join(block["text"] for block in reply["content"] if block["type"] == "text")
