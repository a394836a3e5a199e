"""The seven ways to answer a request. The model's libraries load only for an arm that needs them."""

from typing import TYPE_CHECKING

from rightsdesk.desk.check import FLOORS, check_floor, check_request
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.outcome import Outcome, timed
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.request import Request

if TYPE_CHECKING:
    from rightsdesk.llm.client import Model

MODEL_ARMS = ("assisted", "model", "model-ledger-only")
ARMS = ("desk", *FLOORS, *MODEL_ARMS)


def run_arm(desk: Desk, request: Request, arm: str = "desk", model: "Model | None" = None) -> Outcome:
    """A failed call is an outcome with no answer. Missing settings and a spent call cap raise `InputError`."""
    if arm not in ARMS:
        raise InputError(f"There is no arm called {arm}. The arms are {', '.join(ARMS)}.")
    if arm in MODEL_ARMS:
        return _run_with_model(desk, request, arm, model)
    seconds: dict[str, float] = {}
    if arm == "desk":
        with timed(seconds, "read"):
            readings = (desk.read(request.a), desk.read(request.b))
    with timed(seconds, "decide"):
        checked = check_request(desk, request, readings) if arm == "desk" else check_floor(desk, request, arm)
    return Outcome(arm, checked.answer.scored_fields(), checked, seconds=seconds)


def describe_arm(desk: Desk, arm: str) -> dict[str, str]:
    """The `model` and the hash of the `prompt` that a run of this arm measures. Empty for an arm with no model."""
    if arm not in MODEL_ARMS:
        return {}
    from rightsdesk.llm.prompts import prompt_hash
    from rightsdesk.llm.settings import require_settings

    return {"model": require_settings().model, "prompt": prompt_hash(for_clauses=arm == "assisted")}


def concurrency(arm: str) -> int:
    """How many requests are worth running at once."""
    if arm not in MODEL_ARMS:
        return 1
    from rightsdesk.llm.settings import require_settings

    return require_settings().concurrency


def _run_with_model(desk: Desk, request: Request, arm: str, model: "Model | None") -> Outcome:
    from rightsdesk.llm.client import open_model

    if arm == "assisted":
        from rightsdesk.desk.assisted import run_assisted

        return run_assisted(desk, request, model or open_model())
    from rightsdesk.desk.opinion import ask_opinion

    return ask_opinion(desk, request, arm, model or open_model())
