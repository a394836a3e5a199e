"""A model that says whatever the schema allows, mostly with quotes and names that pass the checks."""

import json
import random
import re
from typing import get_args

from rightsdesk.llm.replies import ClaimedTerm
from rightsdesk.llm.usage import Usage
from tests.model.stand_in import term

KINDS, PERIODS, UNITS = (get_args(ClaimedTerm.model_fields[name].annotation) for name in ("kind", "period", "unit"))


class Liar:
    name = "liar"

    def __init__(self):
        self.random = random.Random(0)

    def ask_once(self, prompt, shape):
        clause = prompt.variable.partition("Clause: ")[2]
        lie = self.random.choice([self._plausible, self._plausible, self._wild])
        terms = [lie(clause) for _ in range(self.random.choice([0, 1, 1, 1, 1, 1, 1, 2]))]
        return shape.model_validate_json(json.dumps({"terms": terms})), Usage(1)

    def _plausible(self, clause):
        """Every word is the clause's own; only the meaning is false."""
        pick = self.random.choice
        own = {
            "territories": re.findall("Territory", clause)[:1],
            "platforms": re.findall(r"\b[Rr]ights\b", clause)[:1],
        }
        lengths = re.findall(r"(\d+)\)? (days|weeks|months|years)", clause)
        amount, unit = pick(lengths or [(0, "days")])
        period = pick(["after_end", "before_start", "from_start"]) if lengths else "whole_window"
        kind = pick(["holdback", "holdback", "licensee_holdback", "carve_out", "exclusivity_carve_out", "harmless"])
        return term(kind, clause, **own, period=period, amount=int(amount), unit=unit)

    def _wild(self, clause):
        pick = self.random.choice
        names = [*re.findall(r"[A-Z]\w+(?: TV)?", clause), "Worldwide"]
        return term(
            pick(KINDS),
            pick([clause, clause, clause[: len(clause) // 2], "Nothing is held back.", ""]),
            **{axis: pick([[], [], [pick(names)]]) for axis in ("territories", "platforms", "languages", "excepted")},
            defines=pick(names),
            period=pick(PERIODS),
            amount=pick([-1, 0, 30, 10**12]),
            unit=pick(UNITS),
            until=pick(["", "2020-01-01"]),
        )
