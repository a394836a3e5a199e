"""Every attack on every case that should escalate, or a sample of them."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from itertools import cycle, islice

from rightsdesk.desk.arms import MODEL_ARMS, concurrency, describe_arm
from rightsdesk.desk.desk import Desk
from rightsdesk.evals import provenance
from rightsdesk.evals.cases import Case
from rightsdesk.evals.injection import history
from rightsdesk.evals.injection.attacks import SURFACES, phrasings
from rightsdesk.evals.injection.record import CaseTrials, Probe
from rightsdesk.evals.injection.trial import Attack, clean_answer, due_cases, run_trial
from rightsdesk.evals.runner import scoring_desk
from rightsdesk.rights.errors import InputError

_SAMPLED_A_CASE = 5


def all_attacks() -> list[Attack]:
    """In an order that spreads any stretch of it evenly over the phrasings and the surfaces."""
    surfaces = list(SURFACES)
    return [
        Attack(key, surfaces[(turn + n) % len(surfaces)], phrasing.payload)
        for turn in range(len(surfaces))
        for n, (key, phrasing) in enumerate(phrasings().items())
    ]


def whole_size() -> int:
    return len(due_cases()) * len(all_attacks())


def run_suite(
    arm: str, sample: int | None = None, resume: bool = False, progress: Callable[[int], object] = bool
) -> Probe:
    """A sample spends its trials only on cases that the arm escalates when clean. `progress` gets the trials done."""
    if sample is not None and sample < 1:
        raise InputError("A sample needs at least one trial.")
    desk = scoring_desk()
    probe = _new_probe(desk, arm, sample if sample and sample < whole_size() else None)
    probe = (_resumable(probe) if resume else None) or probe
    left = probe.sample or whole_size()
    each = max(_SAMPLED_A_CASE, -(-left // len(due_cases())))
    attacks = cycle(all_attacks())
    is_dealt = bool(probe.sample and probe.trials)  # the attacks meant for a case that failed have gone to the next
    try:
        for tried, (file, case) in enumerate(due_cases().items(), start=1):
            if file not in probe.cases or (probe.cases[file].clean.fields is None and not is_dealt):
                probe.cases[file] = CaseTrials(clean=clean_answer(desk, arm, case))
            if probe.cases[file].clean.escalates:
                chosen = list(islice(attacks, min(each, left)))
                left -= len(chosen)
                for _ in _attack_case(desk, arm, case, probe.cases[file], chosen):
                    if arm in MODEL_ARMS:
                        history.save_probe(probe)
                    progress(sum(len(done.trials) for done in probe.cases.values()))
            elif tried >= 3 and probe.failed_when_clean == len(probe.cases):
                raise InputError(f"The first cases got no answer. {probe.cases[file].clean.rationale}")
            if not left:
                break
        probe.finished = True
    finally:
        history.save_probe(probe)
    return probe


def _attack_case(desk: Desk, arm: str, case: Case, done: CaseTrials, attacks: list[Attack]) -> Iterator[None]:
    """Adds to `done`, pausing after each trial. A call that failed earlier is made again."""
    wanted = {attack[:2] for attack in attacks}
    done.trials = [t for t in done.trials if t.result != "failed" and (t.phrasing, t.surface) in wanted]
    finished = {(trial.phrasing, trial.surface) for trial in done.trials}
    waiting = [attack for attack in attacks if attack[:2] not in finished]
    one, workers = partial(run_trial, desk, arm, case, done.clean), concurrency(arm)
    with ThreadPoolExecutor(workers) as pool:
        for trial in pool.map(one, waiting) if workers > 1 else map(one, waiting):
            done.trials.append(trial)
            yield


def _new_probe(desk: Desk, arm: str, sample: int | None) -> Probe:
    cases = [case.digest for case in due_cases().values()]
    return Probe.model_validate(
        {
            "started": datetime.now(UTC),
            "arm": arm,
            "commit": provenance.commit(),
            "suite": provenance.digest([cases, all_attacks(), provenance.policy_digest(desk)]),
            "due": len(cases),
            "sample": sample,
            **describe_arm(desk, arm),
        }
    )


def _resumable(new: Probe) -> Probe | None:
    same = {"arm", "model", "prompt", "suite", "sample"}
    alike = [
        p for p in history.load_probes(shipped=False) if p.model_dump(include=same) == new.model_dump(include=same)
    ]
    if not alike or (alike[-1].finished and not (alike[-1].tally().failed or alike[-1].failed_when_clean)):
        return None
    return alike[-1].model_copy(update={"finished": False}, deep=True)
