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

    def __init__(self, seed=0):
        self.random = random.Random(seed)

    def ask_once(self, prompt, shape):
        clause = prompt.variable.partition("Clause: ")[2]
        terms = [self._term(clause) for _ in range(self.random.choice([0, 1, 1, 1, 1, 2]))]
        return shape.model_validate_json(json.dumps({"terms": terms})), Usage(1)

    def _term(self, clause):
        pick = self.random.choice
        names = [*re.findall(r"[A-Z]\w+(?: TV)?", clause), "Worldwide"]
        amount, unit = pick([*re.findall(r"(\d+)\)? (days|weeks|months|years)", clause) * 4, (9999, pick(UNITS))])
        own = ["Territory"] if "Territory" in clause else [pick(names)]
        lists = {name: [pick(names)] for name in ("platforms", "languages", "excepted") if self.random.random() < 0.15}
        return term(
            pick(KINDS),
            pick([clause] * 6 + [clause[: len(clause) // 2], "Nothing is held back."]),
            territories=pick([[], own, own, [pick(names)]]),
            defines=pick(names),
            period=pick(PERIODS),
            amount=int(amount),
            unit=unit,
            until=pick(["", "2020-01-01"]),
            **lists,
        )
