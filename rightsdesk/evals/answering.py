"""One case, put to an arm and to the floors."""

from rightsdesk.desk.arms import run_arm
from rightsdesk.desk.check import FLOORS
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.outcome import timed
from rightsdesk.evals.cases import Case
from rightsdesk.evals.record import Fee, Result, mark
from rightsdesk.formats.request import parse_request
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.request import Request


def answer_case(desk: Desk, arm: str, case: Case) -> Result:
    """A request that can't be parsed is a case with no answer. A fault in the settings ends the run instead."""
    blank = Result(file=case.file, request=case.digest, tier=case.tier, term=case.term, expect=case.expect)
    seconds: dict[str, float] = {}
    try:
        with timed(seconds, "parse"):
            request = parse_request(case.text, case.date_order)
    except InputError as error:
        return blank.model_copy(update={"rationale": str(error)})
    outcome = run_arm(desk, request, arm)
    floors = FLOORS if case.expect else ()
    return blank.model_copy(
        update={
            "title": request.title,
            "fees": _fees(case, request) if case.expect.get("escalate") == "YES" else (),
            "floors": tuple(mark(case.expect, run_arm(desk, request, floor).fields) for floor in floors),
            "got": outcome.fields,
            "status": outcome.status,
            "review": tuple(entry.clause for entry in outcome.checked.answer.review) if outcome.checked else (),
            "rationale": outcome.no_answer or outcome.rationale,
            "usage": outcome.usage,
            "seconds": {stage: round(spent, 5) for stage, spent in (seconds | outcome.seconds).items()},
        }
    )


def _fees(case: Case, request: Request) -> tuple[Fee, ...]:
    return tuple(
        Fee(deal=grant.reference or f"{case.file} {side}", currency=grant.currency, amount=grant.fee)
        for side, grant in (("A", request.a), ("B", request.b))
    )
