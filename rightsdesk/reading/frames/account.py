"""The terms, doubts and marks gathered from one contract."""

from dataclasses import dataclass, field

from rightsdesk.reading.words.tokens import Tokens, at, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, Doubt, Labels, Mark, Reading, Span, Term

ANYTHING = Labels((EVERY,))
ITS_OWN = Labels((OWN,))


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


def hinted_platforms(tokens: Tokens) -> tuple[str, ...]:
    """The platforms that a description such as "funded by advertising" may mean."""
    lists = {tag for token in tokens for tag in token.tags if tag.startswith("hints: ") and not token.is_("label")}
    return tuple(sorted({name for tag in lists for name in tag.removeprefix("hints: ").split(", ")}))


def open_axes(tokens: Tokens) -> set[Axis]:
    """The axes on which these words name something that can't be listed."""
    axes = {Axis.TERRITORY} if has(tokens, "some_territory") else set()
    for index, token in enumerate(tokens):
        # "France and each further country in which ..."
        if (
            token.is_("joiner")
            and at(tokens, index - 1).is_("label", ",")
            and has(tokens[max(0, index - 3) : index], "label")
        ):
            more = tokens[index + 1 : skip(tokens, index + 1, "article", "others", "afterwards") + 2]
            if (
                more
                and more[0].is_("article", "others")
                and more[0].text != "the"
                and has(more, "territory_noun")
                and not has(tokens[index : index + 7], "label", "negation")
            ):
                axes.add(Axis.TERRITORY)
        if token.is_("attachment", "vague", "blank") and not token.is_("event"):
            near = tokens[max(0, index - 7) : index + 4]
            axes |= {Axis.TERRITORY} if has(near, "territory_noun") else set()
            axes |= {Axis.PLATFORM} if has(near, "platform_noun") else set()
            axes |= {Axis.LANGUAGE} if has(near, "language_noun") else set()
            if not axes and not has(near, "some_period", "holdback", "during", "quantity"):
                axes |= {Axis.TERRITORY, Axis.PLATFORM}
    return axes
