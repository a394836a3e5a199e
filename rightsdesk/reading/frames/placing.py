"""Gives each statement to the frame that fits it, or to the earlier term that it qualifies."""

from collections.abc import Sequence

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.amendments import read_amendment
from rightsdesk.reading.frames.carve_outs.follow_ups import limit_cut, offers_them_to_licensee, qualify_cut
from rightsdesk.reading.frames.carve_outs.placing import place_cut
from rightsdesk.reading.frames.carve_outs.settling import settle_cuts
from rightsdesk.reading.frames.contingencies import read_contingency
from rightsdesk.reading.frames.drafts import Drafts
from rightsdesk.reading.frames.grants.recognising import BASIS, goes_on_granting, is_grant_wording
from rightsdesk.reading.frames.grants.settling import read_grant
from rightsdesk.reading.frames.holdbacks.follow_ups import qualify_promise
from rightsdesk.reading.frames.holdbacks.placing import place_promise
from rightsdesk.reading.frames.holdbacks.settling import settle_promises
from rightsdesk.reading.frames.leftovers import read_leftover
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.words.quantities import UNITS_BY_SIZE
from rightsdesk.reading.words.tokens import has
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.vocabulary import Vocabulary

# A statement with none of these can fill no frame, which spares most of a long contract.
_RELEVANT = frozenset(
    {"label", "rights", "exclusive", "non_exclusive", "shared", "exploit", "authorize", "others"}
    | {"holdback", "restriction", "restrain", "away", "exclude", "reserve", "that_exception"}
    | {"option", "renewal", "change", "condition", "moves", "window", "quantity", "date", "that_period"}
)


class Frames:
    def __init__(self, references: References, vocabulary: Vocabulary, account: Account) -> None:
        self._references = references
        self._vocabulary = vocabulary
        self._account = account
        self._drafts = Drafts(references, account)
        self._granting: set[Clause] = set()

    def read(self, clauses: Sequence[Sequence[Statement]]) -> None:
        # A clause that points to another is read after it.
        for statements in sorted(clauses, key=_points_elsewhere):
            for statement in statements:
                if _only_counts(statement) or not (_may_fill_a_frame(statement) and self._place(statement)):
                    self._drafts.unplaced.append(statement)
        for statement in self._drafts.unplaced:
            if self._lends_a_value(statement):
                self._account.read(statement.span, "It supplies a value to another clause.")
            else:
                read_leftover(statement, self._drafts)
        settle_promises(self._drafts, self._vocabulary)
        settle_cuts(self._drafts)

    def _place(self, statement: Statement) -> bool:
        """Each frame says whether it took the statement, and the first that does so keeps it."""
        drafts = self._drafts
        named = drafts.clauses_named_by(statement)
        promises, cuts = drafts.promises_before(statement, named), drafts.cuts_before(statement, named)
        if cuts and offers_them_to_licensee(statement):
            cuts[-1].may_pass = True
        return (
            read_amendment(statement, [*promises, *cuts], self._account)
            or qualify_promise(statement, promises, drafts)
            or read_contingency(statement, self._account)
            or limit_cut(statement, cuts, self._account)
            or place_cut(statement, cuts, drafts)
            or place_promise(statement, promises, drafts)
            or qualify_cut(statement, cuts, drafts)
            or self._place_grant(statement)
        )

    def _place_grant(self, statement: Statement) -> bool:
        if not (is_grant_wording(statement) or (statement.clause in self._granting and goes_on_granting(statement))):
            return False
        read_grant(statement, self._account)
        for cut in self._drafts.cuts_overridden_by(statement):
            cut.shaky = "Another clause gives some of it back."
        if statement.has(*BASIS):
            self._granting.add(statement.clause)
        return True

    def _lends_a_value(self, statement: Statement) -> bool:
        lent = self._references.lent
        return (
            bool(lent)
            and (statement.stance.neutral or _only_counts(statement))
            and any((token.clause, token.start) in lent for token in statement.tokens)
        )


def _points_elsewhere(statements: Sequence[Statement]) -> bool:
    pointers = ("reference", "restriction", "change", "that_exception")
    return any(statement.has(*pointers) or has(statement.sentence[:3], "reference") for statement in statements)


def _only_counts(statement: Statement) -> bool:
    """As in "The number of months for the Rest Period is six"."""
    words = [token.text for token in statement.core[:4]]
    return words[1:3] == ["number", "of"] and words[-1] in UNITS_BY_SIZE and statement.has("be")


def _may_fill_a_frame(statement: Statement) -> bool:
    is_relevant = not statement.tags.isdisjoint(_RELEVANT) or statement.opener.is_("provided", "negation")
    is_relevant |= statement.core[0].text == "neither"
    return is_relevant and not (statement.is_foreign or statement.is_question)
