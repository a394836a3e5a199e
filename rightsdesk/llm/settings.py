"""The model's settings, from the environment or `.env`."""

import json
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from rightsdesk import config
from rightsdesk.rights.errors import InputError

PROVIDERS = {"openai-compatible": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
NO_MODEL = "No model is set up. Put PROVIDER and MODEL in a .env file, as .env.example shows."
_OURS = ("model", "messages", "system", "stream", "response_format")


@dataclass(frozen=True, slots=True)
class Settings:
    provider: str
    base_url: str
    model: str
    api_key: str = field(default="", repr=False)
    daily_call_cap: int = 500
    max_tokens: int = 32_000
    timeout: int = 300
    concurrency: int = 4
    extra: str = field(default="{}", repr=False)
    """More fields for each request, as a JSON object."""

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    @property
    def is_local(self) -> bool:
        return _is_loopback(self.host)


def is_configured() -> bool:
    """Whether the user meant to set up a model. The settings may still be wrong."""
    return any(config.setting(name) for name in ("MODEL", "BASE_URL"))


def require_settings() -> Settings:
    """No message repeats a value, since a key may have been pasted on the wrong line."""
    if not is_configured():
        raise InputError(NO_MODEL)
    provider = config.setting("PROVIDER", "openai-compatible").lower()
    if provider not in PROVIDERS:
        raise InputError(f"PROVIDER must be {' or '.join(PROVIDERS)}.")
    if not (model := config.setting("MODEL")):
        raise InputError("MODEL is empty. Set it to the model's name, as the provider spells it.")
    base_url = _address(config.setting("BASE_URL", PROVIDERS[provider]))
    local = _is_loopback(urlsplit(base_url).hostname or "")
    return Settings(
        provider,
        base_url,
        model,
        _key(needed=any(urlsplit(base_url).hostname == urlsplit(known).hostname for known in PROVIDERS.values())),
        _number("DAILY_CALL_CAP", 500, least=0),
        _number("MODEL_MAX_TOKENS", 32_000),
        _number("MODEL_TIMEOUT", 300),
        _number("MODEL_CONCURRENCY", 1 if local else 4),
        _extra(),
    )


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in text
    except ValueError:
        usable = False
    if not usable:
        raise InputError("BASE_URL must be a web address, such as http://127.0.0.1:11434/v1.")
    if parts.username or parts.password or parts.query or parts.fragment:
        raise InputError("BASE_URL can't hold a password or a ?query. Put the key in API_KEY.")
    return text.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")


def _key(needed: bool) -> str:
    key = config.setting("API_KEY")
    if needed and not key:
        raise InputError("API_KEY is empty, and this provider needs one. For a local model, set BASE_URL instead.")
    if not (key.isascii() and key.isprintable()) or " " in key:
        raise InputError("API_KEY holds a space or a character that no key has. Paste it again.")
    return key


def _number(name: str, default: int, least: int = 1) -> int:
    text = config.setting(name, str(default)).replace(",", "").replace("_", "")
    if not (text.isdecimal() and len(text) < 10 and int(text) >= least):
        raise InputError(f"{name} must be a whole number, {least} or more.")
    return int(text)


def _extra() -> str:
    text = config.setting("MODEL_EXTRA", "{}")
    try:
        fields = json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise InputError('MODEL_EXTRA must be a JSON object, such as {"repeat_penalty": 1.0}.')
    if taken := [name for name in _OURS if name in fields]:
        raise InputError(f"MODEL_EXTRA can't set {taken[0]}, which the desk fills in itself.")
    return text


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
