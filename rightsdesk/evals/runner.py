"""Runs an arm over a set of cases, saving each answer as it comes."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from rightsdesk import config
from rightsdesk.desk.arms import concurrency, describe_arm
from rightsdesk.desk.desk import Desk, desk_with
from rightsdesk.evals import history, provenance
from rightsdesk.evals.answering import answer_case
from rightsdesk.evals.cases import CORPUS, Case, CaseSet, load_cases, sample
from rightsdesk.evals.compare import differences
from rightsdesk.evals.corpus.gate import pass_gate
from rightsdesk.evals.record import Header, Measured, Result, Run
from rightsdesk.formats.dates import DateOrder
from rightsdesk.rights.errors import InputError

Progress = Callable[[int, int], object]
"""Called with the cases done and the cases in all."""


def scoring_desk() -> Desk:
    """The configured desk without anyone's confirmed readings, so that a score doesn't depend on the store."""
    policy = config.load_policy()
    return desk_with(policy, config.load_vocabulary(policy))


def choose_cases(
    source: str = CORPUS, size: int | None = None, in_review: bool = False, date_order: DateOrder | None = None
) -> CaseSet:
    cases = load_cases(source)
    if cases.source == CORPUS:
        pass_gate(cases)
    if date_order:
        cases = replace(cases, cases=tuple(replace(case, date_order=date_order) for case in cases.cases))
    if in_review:
        desk = scoring_desk()
        doubted = [case for case in cases.cases if answer_case(desk, "desk", case).review]
        if not doubted:
            raise InputError(f"The desk sends no case in {source} to review, so there is nothing to score.")
        cases = cases.picked(doubted, f"the {len(doubted)} of {len(cases.cases)} that the desk sent to review")
    return cases if size is None else sample(cases, size)


def run_cases(arm: str, cases: CaseSet, resume: bool = False, progress: Progress | None = None) -> Run:
    """With `resume`, carries on the last such run if it has cases left, and asks again where no answer came."""
    desk = scoring_desk()
    header = _header(desk, arm, cases)
    run = (_resumable(header) if resume else None) or Run(header, {})
    done = dict(run.by_file)
    waiting = [case for case in cases.cases if case.file not in done or not done[case.file].got]
    history.save_run(run)
    for count, result in enumerate(_answers(desk, arm, waiting), start=len(cases.cases) - len(waiting) + 1):
        if earlier := done.get(result.file):
            result = result.model_copy(update={"attempts": earlier.attempts + 1})
        done[result.file] = result
        history.append_result(run, result)
        if progress:
            progress(count, len(cases.cases))
    run = replace(run, by_file={case.file: done[case.file] for case in cases.cases})
    history.save_run(run)
    return run


def _header(desk: Desk, arm: str, cases: CaseSet) -> Header:
    measured = Measured(
        arm=arm,
        cases=cases.digest,
        policy=provenance.policy_digest(desk),
        commit=provenance.commit(),
        labelled_by=cases.labelled_by,
        **describe_arm(desk, arm),
    )
    now = datetime.now(UTC)
    name = re.sub(r"[^a-z0-9]+", "-", Path(cases.source).stem.lower())[:30]
    return Header(
        id=f"{now:%Y%m%d-%H%M%S}-{name}-{arm}-{secrets.token_hex(2)}",
        started=now,
        source=cases.source,
        selection=cases.selection,
        size=len(cases.cases),
        measured=measured,
    )


def _resumable(header: Header) -> Run | None:
    alike = [
        run
        for run in history.load_runs()
        if not run.shipped
        and run.header.measured.cases == header.measured.cases
        and not differences(run.header.measured, header.measured)
    ]
    has_cases_left = alike and not (alike[-1].finished and all(result.got for result in alike[-1].results))
    return alike[-1] if has_cases_left else None


def _answers(desk: Desk, arm: str, cases: Sequence[Case]) -> Iterator[Result]:
    if (workers := concurrency(arm)) == 1:
        yield from (answer_case(desk, arm, case) for case in cases)
        return
    pool = ThreadPoolExecutor(workers)
    try:
        failure = None
        futures = [pool.submit(answer_case, desk, arm, case) for case in cases]
        for future in as_completed(futures):
            if future.cancelled():
                continue
            if error := future.exception():
                # Calls already under way are paid for, so their answers are kept before the run stops.
                failure = failure or error
                for other in futures:
                    other.cancel()
            else:
                yield future.result()
        if failure:
            raise failure
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
