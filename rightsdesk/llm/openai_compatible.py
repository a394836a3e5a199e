"""Chat completions, as OpenAI, Ollama, llama.cpp and most gateways speak them."""

from urllib.parse import urlsplit

from rightsdesk.llm.adapter import CUT_OFF, MALFORMED, REFUSED, Json, Prompt, count, portable
from rightsdesk.llm.errors import NoAnswer
from rightsdesk.llm.settings import Settings
from rightsdesk.llm.usage import Usage


class OpenAICompatible:
    """Servers disagree on three fields. Each starts as most want it, and changes if the server objects."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.url = settings.base_url + ("" if urlsplit(settings.base_url).path else "/v1") + "/chat/completions"
        self.headers = {"Authorization": f"Bearer {settings.api_key}"} if settings.api_key else {}
        # Ollama ignores max_completion_tokens without a word, while OpenAI objects to max_tokens aloud.
        self._ceiling = "max_completion_tokens" if settings.host == "api.openai.com" else "max_tokens"
        self._takes_temperature = True
        self._takes_json_schema = True

    def body(self, prompt: Prompt, schema: Json) -> Json:
        strict = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": portable(schema)}}
        return {
            "model": self._settings.model,
            "messages": [{"role": "system", "content": prompt.fixed}, {"role": "user", "content": prompt.variable}],
            "response_format": strict if self._takes_json_schema else {"type": "json_object", "schema": schema},
            self._ceiling: self._settings.max_tokens,
            "store": False,
            **({"temperature": 0} if self._takes_temperature else {}),
        }

    def adapt(self, sent: Json, complaint: str) -> bool:
        if sent["response_format"]["type"] == "json_schema" and "json_object" in complaint:
            self._takes_json_schema = False
        elif "max_tokens" in sent and "max_completion_tokens" in complaint:
            self._ceiling = "max_completion_tokens"
        elif "temperature" in sent and "temperature" in complaint:
            self._takes_temperature = False
        else:
            return False
        return True

    def usage(self, reply: Json) -> Usage:
        used = reply.get("usage")
        return Usage(
            1,
            count(used, "prompt_tokens"),
            count(used, "prompt_tokens_details", "cached_tokens"),
            count(used, "completion_tokens"),
            count(used, "completion_tokens_details", "reasoning_tokens"),
        )

    def text(self, reply: Json) -> str:
        choice = reply["choices"][0]
        message, finish = choice["message"], choice.get("finish_reason")
        if message.get("refusal") or finish == "content_filter":
            raise NoAnswer(REFUSED)
        if finish == "length":
            raise NoAnswer(CUT_OFF)
        if finish not in ("stop", "eos", None) or not isinstance(message["content"], str):
            raise NoAnswer(MALFORMED)
        return message["content"]
