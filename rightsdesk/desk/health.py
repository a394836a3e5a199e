"""Tries each thing that the desk depends on, and says what is wrong."""

import os
from collections.abc import Callable
from typing import Literal, NamedTuple

from rightsdesk import config
from rightsdesk.desk.desk import desk_with
from rightsdesk.desk.stored import store_health
from rightsdesk.llm import records
from rightsdesk.llm.errors import NoAnswer
from rightsdesk.llm.settings import NO_MODEL, is_configured, require_settings
from rightsdesk.rights.errors import InputError


class Finding(NamedTuple):
    name: str
    status: Literal["ok", "off", "problem"]
    message: str


def examine() -> list[Finding]:
    """Makes one small call to the model, if one is set up. It holds nothing of the user's."""
    checks = {"data folder": _folder, "policy": _policy, "store": _store, "model": _model}
    return [_try(name, check) for name, check in checks.items()]


def _try(name: str, check: Callable[[], str]) -> Finding:
    try:
        message = check()
    except (InputError, NoAnswer) as error:
        return Finding(name, "problem", str(error))
    return Finding(name, "off" if message == NO_MODEL else "ok", message)


def _folder() -> str:
    home = config.home().absolute()
    nearest = next(path for path in (home, *home.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise InputError(f"{nearest} is not a folder that you can write to. Check RIGHTSDESK_HOME.")
    return str(home) if nearest == home else f"{home} will be made when there is something to keep."


def _policy() -> str:
    policy = config.load_policy()
    desk_with(policy, config.load_vocabulary(policy))
    own = [name for name in config.OVERRIDES if (config.home() / name).is_file()]
    return f"The shipped policy and vocabulary, with your {' and '.join(own)}." if own else "The shipped defaults."


def _store() -> str:
    health = store_health()
    if not health.ok:
        raise InputError(health.message)
    return health.message


def _model() -> str:
    if not (is_configured() or config.setting("API_KEY")):
        return NO_MODEL
    from rightsdesk.llm.client import open_model
    from rightsdesk.llm.prompts import GREETING
    from rightsdesk.llm.replies import Greeting

    settings = require_settings()
    open_model().ask(GREETING, Greeting)
    spent = f"{records.calls_today():,} of {settings.daily_call_cap:,}"
    said = f"{settings.model} answered at {settings.host}. Calls today: {spent}."
    in_the_open = settings.base_url.startswith("http:") and not settings.is_local
    return said + (" BASE_URL is plain http, so the key and the clauses travel unencrypted." if in_the_open else "")
