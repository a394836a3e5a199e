"""List prices, from the data that genai-prices ships. Nothing is fetched."""

import re
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from rightsdesk import config
from rightsdesk.evals.cost.plan import Plan
from rightsdesk.rights.days import say_date

OWN_RATE = "Your own rate"
LISTED = {
    "anthropic": ("claude-fable-5-2", "claude-opus-5-5", "claude-sonnet-5-5", "claude-haiku-5-5"),
    "openai": ("gpt-6.3-astra", "gpt-6.2-sol", "gpt-6.1-terra", "gpt-6-luna"),
    "google": ("gemini-4-carbon", "gemini-4-hydrogen", "gemini-3.8-flash", "gemini-3.5-flash-lite"),
    "mistral": ("mistral-large-4", "mistral-medium-3-5", "mistral-small-2603"),
    "deepseek": ("deepseek-v4-pro", "deepseek-flash"),
    "x-ai": ("grok-4.7", "grok-4.3"),
    "groq": ("openai/gpt-oss-120b",),
}
_CHECKED_ON = re.compile(r"(?:checked|verified|as of)[^.]{0,60}?(\d{4}-(?:0\d|1[0-2])-[0-3]\d)", re.IGNORECASE)


class Price(NamedTuple):
    """Dollars for a million tokens. None is unknown."""

    model: str
    name: str
    provider: str = ""
    input: float | None = None
    output: float | None = None
    cached: float | None = None

    def of_call(self, tokens_in: int, tokens_out: int, cached_share: float) -> float | None:
        if self.input is None or self.output is None:
            return None
        cached = self.input if self.cached is None else self.cached
        rate_in = cached_share * cached + (1 - cached_share) * self.input
        return (tokens_in * rate_in + tokens_out * self.output) / 1e6


def own_price(plan: Plan) -> Price:
    return Price("own", OWN_RATE, "", plan.price_in, plan.price_out, plan.price_cached)


def listed_prices(tokens_in: int) -> list[Price]:
    return [price_of(model, tokens_in, provider) for provider, models in LISTED.items() for model in models]


def price_of(model: str, tokens_in: int, provider: str | None = None) -> Price:
    provider = provider or next((name for name, models in LISTED.items() if model in models), None)
    return _look_up(model, provider, tokens_in, config.today())


@lru_cache(maxsize=256)
def _look_up(model: str, provider: str | None, tokens_in: int, day: date) -> Price:
    from genai_prices import Usage, calc_price

    try:
        found = calc_price(Usage(input_tokens=1), model, provider_id=provider)
    except LookupError:
        return Price(model, model)
    # Some providers charge by the time of day. A budget takes the dearest hour.
    hourly = [found.model.get_prices(datetime.combine(day, time(hour), UTC)) for hour in range(24)]
    rates = [[_at(rate, tokens_in) for rate in (p.input_mtok, p.output_mtok, p.cache_read_mtok)] for p in hourly]
    dearest = max(rates, key=lambda three: three[1] or 0)
    return Price(model, found.model.name or found.model.id, found.provider.name, *dearest)


def _at(rate: Any, tokens_in: int) -> float | None:
    """A long prompt can move the whole call into a dearer tier."""
    if rate is None or isinstance(rate, Decimal | int | float):
        return None if rate is None else float(rate)
    return float(next((tier.price for tier in reversed(rate.tiers) if tokens_in > tier.start), rate.base))


def price_source() -> str:
    from genai_prices import __version__, data_snapshot

    # The package carries no date of its own, but its notes say when prices were checked.
    providers = data_snapshot.get_snapshot().providers
    notes = [p.price_comments or "" for p in providers] + [m.price_comments or "" for p in providers for m in p.models]
    latest = max(_CHECKED_ON.findall("\n".join(notes)), default="")
    dated = f" (its latest price check is dated {say_date(date.fromisoformat(latest))})" if latest else ""
    return f"genai-prices {__version__}{dated}: list prices in US dollars, as they apply on {say_date(config.today())}"
