"""An invented contract: each term is planted as a typed fact and written out as a clause."""

from collections.abc import Sequence
from dataclasses import replace

from rightsdesk.evals.corpus.wording import Wording
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.periods import Unit, after_end, before_start, from_start
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Definition, Holdback, Labels, Span, Term


class Contract:
    def __init__(self, wording: Wording, grant: Grant) -> None:
        self.wording = wording
        self.grant = grant
        self.terms: list[Term] = []
        self.side = grant.exclusivity_clause[0]
        self._style = wording.draw("style")

    def restate_grant(self) -> None:
        kind = "exclusive_grant" if self.grant.exclusive else "non_exclusive_grant"
        self._add(self.grant.exclusivity_clause, *self._sentence(kind))

    def add_boilerplate(self) -> None:
        self._add(self._reference(self.wording.random.randint(9, 19)), *self._sentence("harmless"))

    def hold_back_after(self, amount: int, unit: Unit, keyed: bool, reference: str = "") -> None:
        key = ("HOLDBACK", f"{amount}{unit[0]}") if keyed else None
        term, length = Holdback(Cells(), (after_end(amount, unit),)), self.wording.length(amount, unit)
        self._plant(term, reference or self._reference(4), "holdback_after", key, length=length)

    def hold_back_before(self, amount: int, unit: Unit) -> None:
        term, length = Holdback(Cells(), (before_start(amount, unit),)), self.wording.length(amount, unit)
        self._plant(term, self._reference(4), "holdback_before", None, length=length)

    def restrain_licensee(self, days: int) -> None:
        term = Holdback(Cells(), (from_start(days),), by_licensee=True)
        self._plant(term, self._reference(6), "licensee_restraint", None, length=self.wording.length(days, "days"))

    def define(self, axis: Axis, label: str, members: Sequence[str], keyed: bool) -> None:
        members = self.wording.random.sample(members, len(members))
        key = ("DEFINITION", f"{axis.name} {label} = {','.join(members)}") if keyed else None
        term, kind = Definition(axis, label, Labels(tuple(members))), f"{axis.name.lower()}_definition"
        self._plant(term, self._reference(1), kind, key, label=label, members=self.wording.listed(members))

    def carve_out(self, axis: Axis, members: Sequence[str], keyed: bool, exclusivity_only: bool = False) -> None:
        key = ("CARVEOUT", f"{axis.name} EXCLUDES {','.join(members)}") if keyed else None
        term = CarveOut(Cells().with_labels(axis, Labels(tuple(members))), exclusivity_only)
        kind = f"{axis.name.lower()}_{'shared' if exclusivity_only else 'carve_out'}"
        self._plant(term, self._reference(5), kind, key, members=self.wording.listed(members))

    def _plant(self, term: Term, reference: str, kind: str, key: tuple[str, str] | None, **values: str) -> None:
        # Terms in prose alone have a deck to themselves, so that they differ from each other as much as they can.
        heading, text = self._sentence(kind, "keyed" if key else "", **values)
        if key:
            line = f"CLAUSE: {key[0]} {reference} GRANT {self.side} {key[1]}"
            text = f"{text}\n{line}" if self.wording.chance(0.5) else line
        self.terms.append(replace(term, spans=(Span.whole(self._add(reference, heading, text)),)))

    def _sentence(self, kind: str, deck: str = "", **values: str) -> tuple[str, str]:
        heading, template = self.wording.draw(kind, deck)
        platform = self.wording.listed(self.grant.platform.split(", "))
        text = template.format(platform=platform, **self._style, **values)
        return heading, text[0].upper() + text[1:]

    def _reference(self, section: int) -> str:
        return f"{self.side}-{section}.{self.wording.random.randint(1, 5)}"

    def _add(self, reference: str, heading: str, text: str) -> Clause:
        clause = Clause(reference, text, heading)
        self.grant = self.grant._replace(clauses=(*self.grant.clauses, clause))
        return clause
