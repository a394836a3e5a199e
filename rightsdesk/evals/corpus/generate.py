"""Plants the 120 cases, and asks the policy for their key. No clause is read to get it."""

import json
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from rightsdesk import config
from rightsdesk.evals.corpus.contract import Contract
from rightsdesk.evals.corpus.families import MAKE_UP, WORKED, slots
from rightsdesk.evals.corpus.page import write_page
from rightsdesk.evals.corpus.pairs import REVIEW_DATE, Slot
from rightsdesk.evals.corpus.wording import Wording
from rightsdesk.rights.policy import Policy, decide
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import Reading
from rightsdesk.rights.vocabulary import Vocabulary

SEED = 20260825
PAIRS_PER_TITLE = 3


class Planted(NamedTuple):
    key: dict[str, Any]
    """Its line of expected.jsonl."""
    page: str


def generate(seed: int = SEED) -> list[Planted]:
    wording = Wording(seed)
    # The key rests on the shipped policy and vocabulary, whatever the user has changed.
    vocabulary = config.vocabulary_with({}, Policy(), "the shipped vocabulary")
    order = [slot for slot in slots() if slot not in WORKED]
    wording.random.shuffle(order)
    for slot, (place, _) in WORKED.items():
        order.insert(place, slot)
    names = list(product(wording.lists["title_first"], wording.lists["title_second"]))
    titles = [f"The {first} {second}" for first, second in wording.random.sample(names, len(order) // PAIRS_PER_TITLE)]
    titles[2] = "The Burning Meridian"
    return [_plant(wording, vocabulary, slot, n, titles[n // PAIRS_PER_TITLE]) for n, slot in enumerate(order)]


def write_corpus(folder: Path, seed: int = SEED) -> None:
    cases = generate(seed)
    for case in cases:
        (folder / case.key["file"]).write_text(case.page, encoding="utf-8", newline="\n")
    key = "".join(json.dumps(case.key) + "\n" for case in cases)
    (folder / "expected.jsonl").write_text(key, encoding="utf-8", newline="\n")


def _plant(wording: Wording, vocabulary: Vocabulary, slot: Slot, place: int, title: str) -> Planted:
    family, _, keyed, _ = MAKE_UP[slot.family]
    planted = WORKED[slot][1](wording) if slot in WORKED else family(wording, slot)
    contracts = sorted(planted, key=lambda contract: contract.side)
    title_number, pair_number = divmod(place, PAIRS_PER_TITLE)
    for number, contract in enumerate(contracts, start=2 * pair_number + 1):
        contract.grant = contract.grant._replace(reference=f"G-{title_number + 1:04}-{number:02}", title=title)
        _fill_out(wording, contract)
    a, b = (Position(contract.grant, Reading(tuple(contract.terms)), vocabulary) for contract in contracts)
    answer = decide(a, b, REVIEW_DATE, Policy())
    reference = f"RGT-{title_number + 1:04}-P{pair_number + 1}"
    key = {"file": f"{reference}.txt", "family": slot.family, "tier": "plain", "labelled_by": "the policy"}
    if keyed is not None:
        key["term"] = "keyed" if slot.keyed else "prose"
    page = write_page(reference, a.grant, b.grant, wording.draw("manager"), wording.draw("note"))
    return Planted(key | {"expect": answer.scored_fields()}, page)


def _fill_out(wording: Wording, contract: Contract) -> None:
    """Both contracts get clauses that decide nothing, so that having a clause gives nothing away."""
    restates = not contract.grant.missing and wording.chance(0.6)
    if restates:
        contract.restate_grant()
    if not restates or wording.chance(0.25):
        contract.add_boilerplate()
