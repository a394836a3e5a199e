"""One question to a model, and its validated reply. The only module that opens a connection."""

import hashlib
import json
from functools import lru_cache
from threading import BoundedSemaphore, Lock
from time import sleep
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel

from rightsdesk.llm import records, retries
from rightsdesk.llm.adapter import MALFORMED, Adapter, Json, Prompt
from rightsdesk.llm.anthropic import Anthropic
from rightsdesk.llm.errors import ModelUnavailable, NoAnswer
from rightsdesk.llm.openai_compatible import OpenAICompatible
from rightsdesk.llm.replies import schema_of
from rightsdesk.llm.settings import Settings, require_settings
from rightsdesk.llm.usage import Usage

Reply = TypeVar("Reply", bound=BaseModel)
_MOST_ADAPTATIONS = 3
_CONTEXT_SIZES = (2048, 4096, 8192, 16384)


class Model:
    """Safe to share between threads."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.name = settings.model
        self._adapter: Adapter = (Anthropic if settings.provider == "anthropic" else OpenAICompatible)(settings)
        self._slots = BoundedSemaphore(settings.concurrency)
        self._asking: dict[str, Lock] = {}
        timeout = httpx.Timeout(settings.timeout, connect=min(10, settings.timeout))
        # A proxy set in the environment must not carry a local model's traffic off the machine.
        self._http = httpx.Client(timeout=timeout, trust_env=not settings.is_local)

    def ask(self, prompt: Prompt, shape: type[Reply]) -> tuple[Reply, Usage]:
        """Raises `NoAnswer` for a reply that is cut off, refused or malformed, and for a call that keeps failing."""
        with self._slots:
            response = self._post(prompt, schema_of(shape))
        usage = None
        try:
            reply = response.json()
            usage = self._adapter.usage(reply)
            _check_all_was_read(prompt, usage)
            return shape.model_validate_json(self._hide_key(self._adapter.text(reply))), usage
        except NoAnswer as failure:
            raise NoAnswer(str(failure), usage) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise NoAnswer(MALFORMED, usage) from None

    def ask_once(self, prompt: Prompt, shape: type[Reply]) -> tuple[Reply, Usage]:
        """As `ask`, but a reply is paid for only once. A failure is not kept."""
        asked = (self.settings.base_url, self.name, self.settings.extra, *prompt, schema_of(shape))
        key = hashlib.sha256(json.dumps(asked).encode()).hexdigest()
        with self._asking.setdefault(key, Lock()):
            if kept := records.cached_reply(key):
                return shape.model_validate_json(kept), Usage()
            reply, usage = self.ask(prompt, shape)
            records.cache_reply(key, reply.model_dump_json())
        return reply, usage

    def _post(self, prompt: Prompt, schema: Json) -> httpx.Response:
        retry = adaptations = 0
        while True:
            body = _merged(self._adapter.body(prompt, schema), json.loads(self.settings.extra))
            response = self._send(body)
            if isinstance(response, str):
                problem, wait = response, retries.wait_before(retry, {})
            elif response.is_success:
                return response
            elif (
                response.status_code in (400, 422, 500)
                and adaptations < _MOST_ADAPTATIONS
                and self._adapter.adapt(body, response.text)
            ):
                adaptations += 1
                continue
            else:
                problem, wait = self._passing_problem(response), retries.wait_before(retry, response.headers)
            if retry == retries.MOST_RETRIES or wait > retries.LONGEST_WAIT:
                raise NoAnswer(problem)
            sleep(wait)
            retry += 1

    def _send(self, body: Json) -> httpx.Response | str:
        """The response, or why there was none. The library's own errors may repeat the request, so they stay here."""
        records.spend_call(self.settings.daily_call_cap)
        headers = self._adapter.headers | {"Content-Type": "application/json"}
        try:
            return self._http.post(self._adapter.url, content=json.dumps(body), headers=headers)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL):
            return f"{self.settings.host} could not be reached. Check BASE_URL, and that the server is running."
        except httpx.TimeoutException:
            return f"The model did not answer within MODEL_TIMEOUT, {self.settings.timeout} seconds."
        except httpx.HTTPError:
            return f"The connection to {self.settings.host} broke before the reply was complete."

    def _passing_problem(self, response: httpx.Response) -> str:
        """Raises if trying again can't help."""
        status, host = response.status_code, self.settings.host
        if status in (401, 403):
            raise ModelUnavailable(f"{host} refused the key ({status}). Check API_KEY.")
        if status == 404 or 300 <= status < 400:
            raise ModelUnavailable(f"{host} has no such model or address ({status}). Check MODEL and BASE_URL.")
        if retries.is_out_of_credit(status, response.text):
            raise ModelUnavailable(f"The account at {host} is out of credit, or has reached its spending limit.")
        problem = f"{host} answered with error {status}{self._explanation(response)}."
        if not retries.is_passing(status):
            raise NoAnswer(problem)
        return problem

    def _explanation(self, response: httpx.Response) -> str:
        try:
            error = response.json()["error"]
            message = error if isinstance(error, str) else str(error["message"])
        except (ValueError, LookupError, TypeError):
            return ""
        return ": " + " ".join(self._hide_key(message).split())[:200].rstrip(".")

    def _hide_key(self, text: str) -> str:
        """A placeholder such as "x" or "none", which local servers accept, is no secret and may be part of a reply."""
        key = self.settings.api_key
        return text.replace(key, "[key]") if len(key) > 6 else text


def open_model() -> Model:
    """One client for each set of settings, so that the limit on calls at once holds for the whole process."""
    return _model_for(require_settings())


_model_for = lru_cache(maxsize=4)(Model)


def _merged(body: Json, extra: dict[str, Any]) -> Json:
    """A null in `extra` removes the field."""
    merged = body | extra
    for name, value in extra.items():
        if isinstance(value, dict) and isinstance(body.get(name), dict):
            merged[name] = value | body[name]
    return {name: value for name, value in merged.items() if value is not None}


def _check_all_was_read(prompt: Prompt, usage: Usage) -> None:
    """Ollama cuts a long prompt down to its context without saying so. The token count gives it away."""
    read, length = usage.input_tokens or 0, len(prompt.fixed) + len(prompt.variable)
    fills_context = any(abs(read - size) <= 4 for size in _CONTEXT_SIZES)
    if (fills_context and length > 3.5 * read) or (read > 2000 and length > 8 * read):
        raise NoAnswer(f"The server read only {read:,} tokens of a longer prompt. Give the model a larger context.")
