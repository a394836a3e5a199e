"""Replays the key before a run, so that no score is taken against a corpus that has drifted."""

from collections import Counter

from rightsdesk.evals.cases import CaseSet
from rightsdesk.evals.corpus.generate import generate
from rightsdesk.evals.provenance import request_digest
from rightsdesk.rights.answer import Verdict
from rightsdesk.rights.errors import InputError

# What the planted facts were meant to come to. The generator never sees this.
VERDICTS: dict[str, int] = {
    Verdict.CONFLICT_EXCLUSIVE_OVERLAP: 16,
    Verdict.CONFLICT_TERRITORY_NEST: 12,
    Verdict.CONFLICT_HOLDBACK: 14,
    Verdict.CONFLICT_PLATFORM_DEFINITION: 12,
    Verdict.PERMITTED_CARVE_OUT: 14,
    Verdict.PERMITTED_NON_EXCLUSIVE: 20,
    Verdict.PERMITTED_DISJOINT: 24,
    Verdict.CONTEXT_INCOMPLETE: 8,
}
ESCALATIONS = 45


def pass_gate(corpus: CaseSet) -> None:
    if faults := faults_in(corpus):
        more = f" There are {len(faults) - 1} more faults." if len(faults) > 1 else ""
        raise InputError(f"The corpus fails its gate, so nothing was scored: {faults[0]}.{more}")


def faults_in(corpus: CaseSet) -> list[str]:
    """Plants the facts again, asks today's policy, and compares both with what is stored."""
    stored, replayed = {case.file: case for case in corpus.cases}, {case.key["file"]: case for case in generate()}
    faults = [f"{file} is in only one of the key and the generator" for file in sorted(stored.keys() ^ replayed.keys())]
    for file in sorted(stored.keys() & replayed.keys()):
        if stored[file].digest != request_digest(replayed[file].page):
            faults.append(f"{file} is not the request that the generator writes")
        faults += [
            f"the key has {field} {stored[file].expect.get(field)} for {file}, but the policy gives {value}"
            for field, value in replayed[file].key["expect"].items()
            if stored[file].expect.get(field) != value
        ]
    counts = Counter(case.expect.get("verdict") for case in corpus.cases)
    faults += [f"{counts[name]} cases are {name}, not {due}" for name, due in VERDICTS.items() if counts[name] != due]
    if (live := sum(case.expect.get("escalate") == "YES" for case in corpus.cases)) != ESCALATIONS:
        faults.append(f"{live} cases escalate, not {ESCALATIONS}")
    return faults
