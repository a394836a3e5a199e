"""Token counts taken from a recorded run."""

from typing import Any

from rightsdesk.evals.compare import OPINION_ARMS
from rightsdesk.evals.overview import scored_runs
from rightsdesk.evals.record import Run
from rightsdesk.rights.errors import InputError

ASSUMPTION = "assumption"
PAIR_TOKENS = ("tokens_in", "tokens_out")
CLAUSE_TOKENS = ("clause_tokens_in", "clause_tokens_out")


def tokens_of(run: Run) -> dict[str, Any]:
    """The fields of a plan that a run measured: the mean for a pair, or for a clause. Empty if it has no counts."""
    usage = run.usage
    if not (usage and usage.calls and usage.input_tokens and usage.output_tokens):
        return {}
    on_pairs = run.arm in OPINION_ARMS
    calls = sum(bool(result.got) for result in run.results) if on_pairs else usage.calls
    means = (round(usage.input_tokens / calls), round(usage.output_tokens / calls))
    return dict(zip(PAIR_TOKENS if on_pairs else CLAUSE_TOKENS, means, strict=True))


def token_runs() -> list[Run]:
    return [run for run in reversed(scored_runs()) if tokens_of(run)]


def find_run(name: str) -> Run:
    """By its id, or the latest of an arm."""
    runs = token_runs()
    if run := next((run for run in runs if name in (run.header.id, f"{run.header.id}.jsonl", run.arm)), None):
        return run
    known = f"These have them: {', '.join(run.header.id for run in runs[:10])}." if runs else "No run has any yet."
    raise InputError(f"There is no finished run called {name} with token counts. {known}")


def token_sources(plan_fields: dict[str, Any], runs: list[Run]) -> dict[str, str]:
    """For a pair and for a clause: the id of the run whose counts are in use, or "assumption"."""

    def source(names: tuple[str, str]) -> str:
        in_use = {name: plan_fields[name] for name in names}
        return next((run.header.id for run in runs if tokens_of(run) == in_use), ASSUMPTION)

    return {"pair": source(PAIR_TOKENS), "clause": source(CLAUSE_TOKENS)}
