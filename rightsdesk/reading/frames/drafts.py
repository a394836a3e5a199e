"""The holdbacks and carve-outs found so far. Later statements may still add to them, or put them in doubt."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs.cut import Cut
from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.tokens import Tokens, has
from rightsdesk.rights.grant import Clause

REACH = 9
"""How many terms one statement can bear on. A limit keeps the time in step with a clause's length."""
_LONGEST_SUBJECT = 6


class Drafts:
    def __init__(self, references: References, account: Account) -> None:
        self._references = references
        self.account = account
        self.promises: dict[Clause, list[Promise]] = {}
        self.cuts: dict[Clause, list[Cut]] = {}
        self.unplaced: list[Statement] = []

    def add_promise(self, promise: Promise) -> None:
        self.promises.setdefault(promise.first.clause, []).append(promise)

    def add_cut(self, cut: Cut) -> None:
        self.cuts.setdefault(cut.first.clause, []).append(cut)

    def is_last_unplaced(self, statement: Statement) -> bool:
        return statement in self.unplaced[-1:]

    def all_cuts(self) -> Iterator[Cut]:
        return chain.from_iterable(self.cuts.values())

    def clauses_named_by(self, statement: Statement) -> list[Clause]:
        return [*self._clauses_overridden_by(statement), *self._clauses_named_in(statement.tokens)]

    def _clauses_overridden_by(self, statement: Statement) -> list[Clause]:
        """A sentence's opening "Despite clause 4.1," is no part of its statements."""
        return self._clauses_named_in(statement.sentence[:3]) if statement.sentence[0].is_("concession") else []

    def _clauses_named_in(self, tokens: Tokens) -> list[Clause]:
        return [clause for token in tokens if "reference" in token.tags for clause in self._references.targets(token)]

    def promises_before(self, statement: Statement, named: Iterable[Clause]) -> list[Promise]:
        """Those of a clause that it names, or of its own; or any, if it lifts or changes "the holdback"."""
        for clause in (*named, statement.clause):
            if found := self.promises.get(clause):
                return found[-REACH:]
        lifts = statement.has("holdback") and (statement.stance.frees or statement.has("change", "exclude"))
        if lifts or _extends_the_holdback(statement):
            latest_first = (promise for found in reversed(self.promises.values()) for promise in reversed(found))
            return list(islice(latest_first, REACH))[::-1]
        return []

    def cuts_before(self, statement: Statement, named: Iterable[Clause]) -> list[Cut]:
        """Those of its own clause, or of one that it names."""
        for clause in (statement.clause, *named):
            if found := self.cuts.get(clause):
                return found[-REACH:]
        opens_with_it = statement.core[0].is_("that_exception") and statement.after(0).text != "of"
        may_undo_it = statement.has_all("that_exception", "change") or statement.has_all("those_rights", "option")
        if opens_with_it or may_undo_it or statement.echoes:
            return list(self.all_cuts())[-REACH:]
        return []

    def cuts_overridden_by(self, statement: Statement) -> list[Cut]:
        """As in "Notwithstanding clause 4.1, Licensee shall have the AVOD rights"."""
        return [cut for clause in self._clauses_overridden_by(statement) for cut in self.cuts.get(clause, ())[:REACH]]

    def terms_named_by(self, statement: Statement) -> list[Promise | Cut]:
        terms: list[Promise | Cut] = []
        for clause in self.clauses_named_by(statement):
            terms += self.promises.get(clause, ())
            terms += self.cuts.get(clause, ())
        return terms


def _extends_the_holdback(statement: Statement) -> bool:
    """As in "The same restriction applies to AVOD" and "The Holdback continues for a further month"."""
    if not statement.has("covers", "continues"):
        return False
    subject = statement.core[: statement.find("modal", "covers", "continues")]
    return len(subject) <= _LONGEST_SUBJECT and has(subject, "holdback", "restriction") and not has(subject, "label")
