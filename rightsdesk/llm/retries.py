"""Which failures are worth another try, and how long to wait."""

import math
import random
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

MOST_RETRIES = 4
LONGEST_WAIT = 60.0
_NO_CREDIT = ("insufficient_quota", "billing_not_active", "enforced_spend_limit_reached")


def is_out_of_credit(status: int, complaint: str) -> bool:
    return status == 402 or (status == 429 and any(sign in complaint for sign in _NO_CREDIT))


def is_passing(status: int) -> bool:
    return status in (408, 409, 429) or status >= 500


def wait_before(retry: int, headers: Mapping[str, str]) -> float:
    """Seconds: what the server asks for, or else a doubling pause with jitter."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if math.isfinite(asked := float(headers[name])):
                return max(0.0, asked / per_second)
    with suppress(KeyError, ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(headers["retry-after"]) - datetime.now(UTC)).total_seconds())
    return 0.5 * 2.0**retry * random.uniform(0.75, 1.0)
