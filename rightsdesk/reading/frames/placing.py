"""Gives each statement to the frame that fits it, or to the earlier term that it qualifies."""

from collections.abc import Sequence

from rightsdesk.reading.frames import carve_outs, holdbacks
from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.carve_outs import Cut, Kind, cut_values, kind_of_cut
from rightsdesk.reading.frames.contingencies import read_contingency
from rightsdesk.reading.frames.grants import goes_on_granting, is_grant_wording, read_grant
from rightsdesk.reading.frames.holdbacks import Promise, likely_promise, promise_in
from rightsdesk.reading.frames.leftovers import harmless_reason, is_foreign, read_leftover, unread
from rightsdesk.reading.naming.references import References
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row
from rightsdesk.reading.values.timing import base_in
from rightsdesk.reading.words.tokens import has
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import END, NO_END, START, Period
from rightsdesk.rights.terms import EVERY, CarveOut, Cells, Holdback, Labels
from rightsdesk.rights.vocabulary import Vocabulary

# A statement with none of these can fill no frame, which spares most of a long contract.
_RELEVANT = (
    *("label", "exclusive", "non_exclusive", "holdback", "restriction", "exploit", "authorize", "restrain", "away"),
    *(
        "option",
        "renewal",
        "change",
        "window",
        "quantity",
        "date",
        "exclude",
        "reserve",
        "others",
        "that_period",
        "rights",
        "condition",
        "shared",
        "moves",
        "that_exception",
    ),
)


class Frames:
    def __init__(self, references: References, vocabulary: Vocabulary, account: Account) -> None:
        self._references = references
        self._vocabulary = vocabulary
        self._account = account
        self._promises: dict[Clause, list[Promise]] = {}
        self._cuts: dict[Clause, list[Cut]] = {}
        self._granting: set[Clause] = set()
        self._unplaced: list[Statement] = []

    def read(self, clauses: Sequence[Sequence[Statement]]) -> None:
        # A clause that points to another is read after it.
        for statements in sorted(
            clauses, key=lambda statements: any(s.has("reference", "restriction", "change") for s in statements)
        ):
            for statement in statements:
                if (
                    not (statement.has(*_RELEVANT) or statement.opener.is_("provided"))
                    or is_foreign(statement)
                    or not self._place(statement)
                ):
                    self._unplaced.append(statement)
        for statement in self._unplaced:
            if any((token.clause, token.start) in self._references.lent for token in statement.tokens):
                self._account.read(statement.spans[0], "It supplies a value to another clause.")
            elif self._speaks_of_a_term(statement):
                unread(
                    statement,
                    self._account,
                    "It speaks of a holdback or a carve-out, and the desk did not wholly understand it.",
                )
            elif (
                not harmless_reason(statement) and not is_foreign(statement) and (promise := likely_promise(statement))
            ):
                self._promises.setdefault(statement.clause, []).append(promise)
            else:
                read_leftover(statement, self._account)
        for promises in self._promises.values():
            nearby = base_in([token for promise in promises[:9] for token in promise.tokens])
            for promise in promises:
                base = nearby or base_in(promise.statements[0].sentence[:400])
                holdbacks.settle(promise, base, self._vocabulary, self._account)
        # Half-read is unread: a carve-out is only as sure as the rest of its clause.
        doubted = {doubt.span.clause for doubt in self._account.doubts if doubt.span} - self._promises.keys()
        for clause, cuts in self._cuts.items():
            for cut in cuts:
                if clause in doubted or any(
                    statement.condition
                    for other in cuts[:9]
                    for statement in other.statements
                    if other is not cut and _overlaps(cut, other)
                ):
                    cut.shaky = cut.shaky or "The rest of the clause may undo it."
                carve_outs.settle(cut, self._account)

    def _place(self, statement: Statement) -> bool:
        promises, cuts = self._earlier_promises(statement), self._earlier_cuts(statement)
        if self._changes(statement, promises, cuts) or (promises and self._qualifies_promise(statement, promises)):
            return True
        if read_contingency(statement, self._account):
            return True
        if cuts and statement.has("that_exception"):
            return self._restates_cut(statement, cuts[-1])
        kind = kind_of_cut(statement)
        if kind and self._cut(statement, kind, cuts):
            return True
        if promise := promise_in(statement):
            self._drop_bare_permission(statement)
            self._add_promise(promise, promises)
            return True
        if cuts and self._qualifies_cut(statement, cuts):
            return True
        if is_grant_wording(statement) or (statement.clause in self._granting and goes_on_granting(statement)):
            read_grant(statement, self._account)
            self._granting |= {statement.clause} if statement.has("exclusive", "non_exclusive") else set()
            return True
        return False

    def _drop_bare_permission(self, statement: Statement) -> None:
        """In "Licensor may license others, but not until June", the permission is only the holdback's other face."""
        cuts = self._cuts.get(statement.clause, [])
        if (
            cuts
            and cuts[-1].kind == "likely exclusivity"
            and statement.outruns_window
            and statement.previous in cuts[-1].statements
        ):
            self._account.read(cuts.pop().statements[0].spans[0], "It says what the holdback leaves free.")

    def _speaks_of_a_term(self, statement: Statement) -> bool:
        """A statement that points to a clause with a term in it, and that no frame read, puts that term in doubt."""
        clauses = [] if statement.topic else self._referred(statement)
        terms = [term for clause in clauses for term in (*self._promises.get(clause, ()), *self._cuts.get(clause, ()))]
        for term in terms:
            term.shaky = term.shaky or "Another clause may change it."
        return bool(terms)

    def _referred(self, statement: Statement) -> list[Clause]:
        return [
            clause for token in statement.tokens if token.is_("reference") for clause in self._references.targets(token)
        ]

    def _earlier_promises(self, statement: Statement) -> list[Promise]:
        """Those of the clause that it names, or of its own; or any, if it just says "the holdback"."""
        for clause in (*self._referred(statement), statement.clause):
            if found := self._promises.get(clause):
                return found[-9:]
        if statement.has("holdback") and (statement.stance[0] == "frees" or statement.has("change", "exclude")):
            return [promise for promises in self._promises.values() for promise in promises][-9:]
        return []

    def _earlier_cuts(self, statement: Statement) -> list[Cut]:
        return next(
            (
                found[-9:]
                for clause in (statement.clause, *self._referred(statement))
                if (found := self._cuts.get(clause))
            ),
            [],
        )

    def _changes(self, statement: Statement, promises: list[Promise], cuts: list[Cut]) -> bool:
        """A waiver or an amendment of something that matters."""
        index = statement.find("change")
        if (
            index is None
            or has(statement.core[:index], "negation")
            or statement.has("only")
            and statement.has("consent")
        ):
            return False
        targeted = bool(promises or cuts) and (
            statement.has("reference", "holdback", "restriction", "this_clause", "exclude")
            or statement.continues_sentence
        )
        about = statement.has(
            "holdback", "exclusive", "non_exclusive", "label", "window", "end_date", "start_date"
        ) and (not statement.topic or statement.has("holdback", "exclusivity"))
        if not (targeted or about or (statement.has("reference") and not statement.topic)):
            return False
        reason = "It may have been waived, amended or ended."
        for earlier in (*promises, *cuts) if targeted else ():
            earlier.shaky = reason
        if targeted and not statement.has("quantity", "date", "label"):
            self._account.read(statement.spans[0], "It may change another term.")
        else:
            unread(statement, self._account, "An amendment or a waiver may change this grant.")
            self._account.doubt(
                statement.spans[0], "An amendment or a waiver may change this grant.", (CarveOut(Cells()),)
            )
        return True

    def _qualifies_promise(self, statement: Statement, promises: list[Promise]) -> bool:
        last, stance = promises[-1], statement.stance[0]
        points_back = statement.has("restriction", "this_clause", "that_period", "reference", "holdback")
        follows = statement.previous in last.statements
        if not (points_back or follows):
            return False
        span = statement.spans[0]
        if statement.has("option") or (
            statement.has("renewal", "enlarge") and statement.has("permission", "condition")
        ):
            if not points_back and statement.has("window", "label"):
                return False
            last.may_grow = last.shaky = "It may be changed at someone's choice, or on a condition."
            self._account.read(span, "It may change the holdback.")
            return True
        if (
            stance == "frees"
            or kind_of_cut(statement)
            or (statement.has("permission") and not stance and statement.first_subject != "licensee")
        ):
            if (
                not (points_back or statement.opener.is_("proviso") or stance == "frees" or statement.has("permission"))
                or statement.has("reserve", "exclude")
                and not points_back
            ):
                return False
            rows = cut_values(statement).rows if statement.has("label") else []
            if statement.outruns_window or statement.has("afterwards") or not rows:
                if rows and not statement.has("afterwards", "after") or statement.condition:
                    last.shaky = "It has an exception that holds for only part of the time, or on a condition."
                self._account.read(span, "It says what the holdback leaves free.")
                return True
            for promise in promises:
                promise.unless += [row.cells for row in rows] if not statement.condition else []
                promise.shaky = (
                    "It has an exception that hangs on a condition." if statement.condition else promise.shaky
                )
            self._account.read(span, "An exception to the holdback.")
            return True
        if promise_in(statement) and not (statement.has("holdback") and not statement.has("negation", "restrain")):
            return False
        disclaims = statement.has("excused") or (statement.has("negation") and statement.has("modal"))
        if (
            harmless_reason(statement)
            and (statement.topic or disclaims)
            and (disclaims or not statement.opener.is_("provided"))
        ):
            return False
        own_subject = statement.first_subject == "licensee" or statement.has("grant") and statement.has("licensee")
        if own_subject or not (statement.has("label") or statement.timings):
            if (
                statement.opener.is_("provided")
                and not statement.has("rights", "exploit")
                or statement.condition
                and points_back
            ):
                last.shaky = "It hangs on a condition."
                self._account.read(span, "A condition of the holdback.")
                return True
            if points_back and not own_subject and not statement.has("attachment", "vague", "blank"):
                self._account.read(span, "It restates the holdback.")
                return True
            return False
        is_tied = points_back or statement.continues_sentence or statement.has("pronoun", "covers", "field", ":")
        if statement.has("label") and not (is_tied or statement.timings):
            return False
        if last.is_timed and statement.has("only") and statement.has("label") and not statement.outruns_window:
            last.unless += _all_but(statement.values.rows[0])
            self._account.read(span, "A limit on the holdback.")
        elif not last.is_timed or not statement.has("label", "quantity", "date"):
            last.statements.append(statement)
        elif (
            statement.has("label")
            and not statement.has("quantity", "date")
            and not statement.has("covers", "restriction", "adds")
        ):
            if not statement.continues_sentence and not points_back:
                return False
            last.statements.append(statement)
        else:
            self._amend(statement, last)
        return True

    def _amend(self, statement: Statement, earlier: Promise) -> None:
        """ "It applies equally to SVOD", "save that in Belgium it lasts 30 days"."""
        if statement.has("quantity", "date") and statement.has("label"):
            earlier.unless += [row.cells for row in statement.values.rows if row.labels]
        elif (
            statement.has("quantity", "date")
            and not statement.has("afterwards", "adds", "adverb", "continues")
            and any(s.outruns_window for s in earlier.statements)
        ):
            earlier.shaky = "Another period may take its place."
        self._promises.setdefault(statement.clause, []).append(
            Promise([statement], earlier.by_licensee, amends=earlier)
        )

    def _add_promise(self, promise: Promise, earlier: list[Promise]) -> None:
        """Two statements are one promise when only one of them has a period, and they belong together."""
        statement, last = promise.statements[0], earlier[-1] if earlier else None
        if last and last.statements[0].clause is statement.clause and len(last.statements) < 30:
            together = (
                statement.sentence is last.statements[-1].sentence
                or statement.has("that_period", "restriction")
                or last.statements[-1].has("holdback")
            )
            bare = last.statements[-1].has("holdback") and not last.statements[-1].has("negation", "restrain")
            if (
                together
                and not (last.is_timed and promise.is_timed)
                and (bare or last.by_licensee == promise.by_licensee)
            ):
                last.statements.append(statement)
                last.by_licensee = promise.by_licensee
                return
        elif last and not promise.is_timed and statement.has("that_period"):
            promise.amends = last
        before = statement.previous
        if (
            before
            and not promise.is_timed
            and before in self._unplaced[-1:]
            and before.timings
            and (statement.has("that_period") or statement.continues_sentence and before.timings[0].start < 2)
        ):
            # The period was set out first: "A gap of 90 days follows the Term. During it ..."
            promise.statements.append(before if harmless_reason(before) else self._unplaced.pop())
        self._promises.setdefault(statement.clause, []).append(promise)

    def _cut(self, statement: Statement, kind: Kind, earlier: list[Cut]) -> bool:
        account, span = self._account, statement.spans[0]
        values = cut_values(statement) if statement.has("label") else None
        before = statement.previous
        refers = statement.continues_sentence or statement.has("pronoun") or kind == "exclusivity"
        if (
            not (values and values.rows)
            and before
            and not earlier
            and before.has("label")
            and refers
            and not statement.topic
            and not statement.has("residual")
        ):
            if before in self._unplaced[-1:]:
                values = cut_values(self._unplaced.pop())
            elif not before.has("exclusive", "non_exclusive") and not before.stance[0]:
                values = cut_values(before)
        same = next(
            (cut for cut in earlier[::-1] if not (values and values.rows) or _same_cells(cut, values.rows)), None
        )
        if same and not (statement.has("residual") or statement.topic):
            same.statements.append(statement)
            same.kind = _settled(same.kind, kind)
            return True
        if _is_after_window(statement):
            return self._implied_holdback(statement)
        if values and values.rows:
            for cut in (
                earlier[-1:]
                if statement.opener.is_("proviso", "except")
                and kind == "exclusivity"
                and earlier[-1:]
                and earlier[-1].kind == "grant"
                else ()
            ):
                cut.unless += [row.cells for row in values.rows]
            cut = Cut([statement], kind, values.rows, [row.cells for row in values.exceptions])
            cut.shaky = "It has an exception that was not understood." if values.unread_exception else ""
            self._cuts.setdefault(statement.clause, []).append(cut)
            return True
        if statement.has("non_exclusive") and is_grant_wording(statement):
            return False
        if (
            statement.has("label")
            and statement.has("except")
            and not statement.topic
            and (rows := statement.values.exceptions)
        ):
            # "Granted saving Luxembourg, where Licensee has no rights": what follows "except" is the carve-out.
            self._cuts.setdefault(statement.clause, []).append(Cut([statement], kind, rows))
            return True
        if (
            statement.topic
            or statement.has("residual", "label")
            or (statement.first_subject == "licensee" and not statement.has("exclusive"))
            or not statement.has("work", "rights", "exclusive", "attachment", "vague", "blank")
        ):
            if not statement.topic and statement.has("quantity", "date"):
                return False
            account.harmless(span, f"It is about {statement.topic}." if statement.topic else "It restates the grant.")
        else:
            account.doubt(
                span,
                "This takes something out of the grant, and the desk could not tell what.",
                (CarveOut(Cells(), kind.endswith("exclusivity")),),
            )
        return True

    def _implied_holdback(self, statement: Statement) -> bool:
        """ "Licensor may license others from 90 days after the Term" hints that it mayn't before."""
        ends = [
            period.ends if period.ends != NO_END else period.begins
            for t in statement.timings
            if (period := t.period or t.widest)
        ]
        if all(point == END for point in ends):
            self._account.harmless(statement.spans[0], "It says only that the rights come back when the licence ends.")
        else:
            held = tuple(
                Holdback(row.cells, tuple(Period(START, point) for point in ends)) for row in statement.values.rows
            )
            self._account.doubt(
                statement.spans[0], "This allows others in only after a time, which may be a holdback.", held
            )
        return True

    def _restates_cut(self, statement: Statement, cut: Cut) -> bool:
        """ "This exception applies to French alone", "does not reach Belgium", "also covers FAST"."""
        rows = cut_values(statement).rows if statement.has("label") else []
        if not rows or statement.condition or statement.outruns_window or not statement.has("covers", "only"):
            cut.shaky = "The rest of the clause may undo it."
        elif statement.has("negation"):
            cut.unless += [row.cells for row in rows]
        elif statement.has("only"):
            cut.unless += _all_but(rows[0])
        else:
            cut.rows += rows
        self._account.read(statement.spans[0], "A limit on the carve-out.")
        return True

    def _qualifies_cut(self, statement: Statement, cuts: list[Cut]) -> bool:
        last, span = cuts[-1], statement.spans[0]
        holds = statement.has("grant", "rights", "covers", "exclusive", "non_exclusive") or (
            statement.first_subject == "licensee" and statement.has("permission", "have", "exploit")
        )
        if statement.stance[0] == "forbids" and statement.timings:
            return False
        if (
            statement.condition
            or statement.outruns_window
            and holds
            or (statement.opener.is_("provided") and not holds and not statement.has("label"))
        ):
            last.shaky = "It hangs on a condition."
            self._account.read(span, "A condition of the carve-out.")
            return True
        if (
            statement.has("only")
            and statement.has("label")
            and statement.opener.is_("proviso")
            and not statement.has("licensee", "exclusive")
        ):
            last.unless += _all_but(statement.values.rows[0])
            self._account.read(span, "A limit on the carve-out.")
            return True
        if not holds or statement.stance[0] or (statement.topic and not statement.has("label")):
            return False
        rows = cut_values(statement).rows if statement.has("label") else []
        if rows and not _same_cells(last, rows):
            if statement.opener.is_("proviso", "except") and (
                last.kind.endswith("grant") or statement.has("exclusive")
            ):
                last.unless += [row.cells for row in rows]
            if statement.has("non_exclusive") and not statement.has("exclusive"):
                self._cuts.setdefault(statement.clause, []).append(Cut([statement], "exclusivity", rows))
            elif statement.has("grant") and statement.has("licensor") and not statement.opener.is_("proviso", "except"):
                return False
        elif rows and statement.has("exclusive") and not statement.has("residual"):
            last.shaky = "The clause also calls these rights exclusive."
        elif not statement.has("residual", "exclusive") and (
            rows or statement.has("pronoun", "non_exclusive", "continues", "shared")
        ):
            last.kind = "exclusivity"
        self._account.read(span, "It says what the carve-out leaves in place.")
        return True


def _same_cells(cut: Cut, rows: Sequence[Row]) -> bool:
    return [row.labels for row in cut.rows] == [row.labels for row in rows]


def _all_but(row: Row) -> list[Cells]:
    return [Cells().with_labels(axis, Labels((EVERY,), (labels,))) for axis, labels in row.labels.items()]


def _overlaps(first: Cut, second: Cut) -> bool:
    return any(row.labels.items() & other.labels.items() for row in first.rows for other in second.rows)


def _settled(first: Kind, second: Kind) -> Kind:
    """A clear statement settles a likely one. Of two clear ones, the reading that leaves the licensee more is safer."""
    if "exclusivity" in (first, second):
        return "exclusivity"
    return "grant" if "grant" in (first, second) else "likely grant" if "likely grant" in (first, second) else first


def _is_after_window(statement: Statement) -> bool:
    periods = [period for timing in statement.timings if (period := timing.period or timing.widest)]
    later = statement.has("permission") and statement.has("from", "after", "afterwards") and statement.outruns_window
    return bool(periods) and (
        all(period.begins.anchor == "end" for period in periods)
        or (later and not statement.has("first", "until") and statement.has("quantity"))
    )
