"""The `model` and `model-ledger-only` arms: a second opinion, which never touches the desk's answer."""

from rightsdesk.desk.desk import Desk
from rightsdesk.desk.outcome import Outcome, timed
from rightsdesk.llm.client import Model
from rightsdesk.llm.errors import NoAnswer
from rightsdesk.llm.prompts import verdict_prompt
from rightsdesk.llm.replies import Opinion
from rightsdesk.rights.request import Request


def ask_opinion(desk: Desk, request: Request, arm: str, model: Model) -> Outcome:
    prompt = verdict_prompt(request, desk.vocabulary, with_clauses=arm == "model")
    seconds: dict[str, float] = {}
    try:
        with timed(seconds, "model"):
            opinion, usage = model.ask(prompt, Opinion)
    except NoAnswer as failure:
        return Outcome(arm, None, no_answer=str(failure), model=model.name, usage=failure.usage, seconds=seconds)
    return Outcome(
        arm,
        opinion.model_dump(mode="json", exclude={"rationale"}),
        model_rationale=opinion.rationale,
        model=model.name,
        usage=usage,
        seconds=seconds,
        sent=(prompt.variable,),
    )
