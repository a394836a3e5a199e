"""The terms, doubts and marks gathered from one contract."""

from dataclasses import dataclass, field

from rightsdesk.rights.terms import Doubt, Mark, Reading, Span, Term


@dataclass
class Account:
    terms: list[Term] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    def read(self, span: Span, what: str, *terms: Term) -> None:
        self.terms += terms
        self.marks.append(Mark(span, "read", what))

    def harmless(self, span: Span, why: str) -> None:
        self.marks.append(Mark(span, "harmless", why))

    def doubt(self, span: Span, why: str, *readings: tuple[Term, ...], replaces: tuple[Term, ...] = ()) -> None:
        self.doubts.append(Doubt(span, why, readings, replaces))
        self.marks.append(Mark(span, "unread", why))

    def reading(self) -> Reading:
        """Half-read is unread: a doubt's mark replaces any other on the same words."""
        unread = {mark.span for mark in self.marks if mark.status == "unread"}
        marks = [mark for mark in dict.fromkeys(self.marks) if mark.status == "unread" or mark.span not in unread]
        marks.sort(key=lambda mark: (mark.span.clause.offset, mark.span.start))
        return Reading(tuple(self.terms), tuple(dict.fromkeys(self.doubts)), tuple(marks))
