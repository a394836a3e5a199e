"""All that is reported of one run."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from rightsdesk.evals import metrics
from rightsdesk.evals.alarms import Alarm, alarms
from rightsdesk.evals.compare import Comparison, compare, last_comparable
from rightsdesk.evals.history import path_of
from rightsdesk.evals.rates import NOT_MEASURED, Rate, say_range, say_share
from rightsdesk.evals.record import Run
from rightsdesk.evals.slices import GROUPS, Slice, confusion, slices


@dataclass(frozen=True)
class Scorecard:
    run: Run
    history: list[Run]
    base_rate: float = metrics.USUAL_BASE_RATE

    @cached_property
    def rates(self) -> dict[str, Rate]:
        return metrics.measure(self.run.results)

    @cached_property
    def slices(self) -> list[Slice]:
        return slices(self.run.results)

    @cached_property
    def restated(self) -> metrics.Restated:
        return metrics.restate_precision(self.run.results, self.base_rate)

    @cached_property
    def last(self) -> Comparison | None:
        return last_comparable(self.run, self.history)

    @cached_property
    def comparison(self) -> Comparison | None:
        """With the last comparable run; failing that, with this arm's last run on the set, to say what differs."""
        run = self.run
        earlier = [
            other
            for other in self.history
            if (other.arm, other.header.source) == (run.arm, run.header.source)
            and other.finished
            and other.started < run.started
        ]
        return self.last or (compare(earlier[-1], run) if earlier else None)

    @cached_property
    def alarms(self) -> list[Alarm]:
        return alarms(self.run, self.last)

    @property
    def restated_in_words(self) -> str:
        _, precision, interval = self.restated
        return NOT_MEASURED if precision is None else f"{say_share(precision)} ({say_range(interval)})"

    @property
    def exposure_in_words(self) -> str:
        at_stake, missed, unknown = metrics.exposure(self.run.results)
        parts = [f"{currency} {missed[currency]:,.0f} of {total:,.0f}".strip() for currency, total in at_stake.items()]
        return "; ".join(sorted(parts) + ([f"{unknown} with no fee given"] if unknown else [])) or NOT_MEASURED

    def to_json(self) -> dict[str, Any]:
        run, header, exposure = self.run, self.run.header, metrics.exposure(self.run.results)
        return {
            "arm": run.arm,
            "cases": header.size,
            "set": header.source,
            "selection": header.selection or None,
            "record": str(path_of(run)),
            "measured": header.measured.model_dump(),
            "metrics": {name: _rate_json(rate, name in metrics.FAULTS) for name, rate in self.rates.items()},
            "precision_at_base_rate": self.restated._asdict(),
            "exposure": {
                "at_stake": {currency: float(total) for currency, total in exposure.at_stake.items()},
                "missed": {currency: float(total) for currency, total in exposure.missed.items()},
                "unknown_fees": exposure.unknown_fees,
            },
            "slices": {
                group: {part.name: _rate_json(part.rate) for part in self.slices if part.group == group}
                for group in GROUPS
            },
            "confusion": [
                {"expected": expected, "got": got, "cases": len(results)}
                for (expected, got), results in sorted(confusion(run.results).items())
            ],
            "wrong": [result.file for result in run.results if not result.right],
            "floor": metrics.strongest_floor(run.results)._asdict(),
            "seconds": metrics.stage_seconds(run.results),
            "usage": asdict(run.usage) if run.usage else None,
            "comparison": _comparison_json(self.comparison) if self.comparison else None,
            "alarms": [alarm._asdict() for alarm in self.alarms],
        }


def _rate_json(rate: Rate, is_fault: bool = False) -> dict[str, Any]:
    interval = [round(end, 4) for end in rate.interval] if rate.interval else None
    return {"count" if is_fault else "right": rate.count if rate.of else None, "of": rate.of, "interval": interval}


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    flips = {"fixed": comparison.fixed, "broken": comparison.broken}
    return {
        "run": comparison.before.header.id,
        "comparable": comparison.comparable,
        "differs": list(comparison.differs),
        **{
            way: [result.file for result in flipped] if comparison.comparable else None
            for way, flipped in flips.items()
        },
    }
