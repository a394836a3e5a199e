"""Two runs side by side, if they measured the same thing."""

from dataclasses import dataclass

from rightsdesk.evals.record import Measured, Result, Run

# A model gives these arms' answers, so their prompt's hash stands for the code, and the commit is beside the point.
OPINION_ARMS = ("model", "model-ledger-only")


@dataclass(frozen=True)
class Comparison:
    before: Run
    after: Run
    """When they are comparable, both hold only the cases that they share."""
    differs: tuple[str, ...]

    @property
    def comparable(self) -> bool:
        return len(self.differs) <= 1 and "cases" not in self.differs

    @property
    def fixed(self) -> list[Result]:
        return self._flipped(to=True)

    @property
    def broken(self) -> list[Result]:
        return self._flipped(to=False)

    @property
    def same_verdicts(self) -> int:
        """How stable a repeat is, right or wrong."""
        pairs = [(result.got, self.before.by_file[result.file].got) for result in self.after.results]
        return sum(ours["verdict"] == theirs["verdict"] for ours, theirs in pairs if ours and theirs)

    @property
    def summary(self) -> str:
        if not self.comparable:
            return f"These runs can't be compared: they differ in {' and '.join(self.differs)}."
        tested = f"Only the {self.differs[0]} differs" if self.differs else "A repeat"
        return (
            f"{tested}. Of {len(self.after.by_file)} shared cases, {len(self.fixed)} became right and "
            f"{len(self.broken)} became wrong; {self.same_verdicts} have the same verdict in both."
        )

    def _flipped(self, to: bool) -> list[Result]:
        results = self.after.results if self.comparable else []
        return [result for result in results if result.right == to != self.before.by_file[result.file].right]


def compare(before: Run, after: Run) -> Comparison:
    """A run on part of a set is compared with a run on the whole over the cases that they share."""
    differs = differences(before.header.measured, after.header.measured)
    if not (covers(before, after) or covers(after, before)):
        return Comparison(before, after, ("cases", *differs))
    return Comparison(before.narrowed(after.by_file), after.narrowed(before.by_file), differs)


def covers(whole: Run, part: Run) -> bool:
    return all(
        (twin := whole.by_file.get(result.file)) and (twin.request, twin.expect) == (result.request, result.expect)
        for result in part.results
    )


def differences(one: Measured, other: Measured) -> tuple[str, ...]:
    """All but the cases. What comes with an arm, such as having a prompt at all, is part of that one difference."""
    found = {
        "arm": one.arm != other.arm,
        "policy": one.policy != other.policy,
        "model": bool(one.model and other.model) and one.model != other.model,
        "prompt": (one.arm == other.arm or {one.arm, other.arm} <= set(OPINION_ARMS)) and one.prompt != other.prompt,
        "commit": one.commit != other.commit and not {one.arm, other.arm} & set(OPINION_ARMS),
        "key's labeller": one.labelled_by != other.labelled_by,
    }
    return tuple(name for name, differs in found.items() if differs)


def last_comparable(run: Run, runs: list[Run]) -> Comparison | None:
    """With the latest earlier run of the same arm that answered all of this run's cases."""
    for earlier in reversed(runs):
        if earlier.arm == run.arm and earlier.finished and earlier.started < run.started and covers(earlier, run):
            comparison = compare(earlier, run)
            if comparison.comparable and any(result.got for result in earlier.results):
                return comparison
    return None
