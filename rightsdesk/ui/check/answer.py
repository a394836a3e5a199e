"""The answer, what to review, the two grants, and the timeline."""

from rightsdesk.desk.check import Checked
from rightsdesk.reports import timeline, wording
from rightsdesk.reports.comparison import compare
from rightsdesk.rights.answer import Answer
from rightsdesk.rights.days import say_date
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, badge, html_table, join, muted, tag

_MOST_POINTS = 20
_LONGEST_QUOTE = 1500
_MARK_KINDS = {"Collides": "conflict", "Held back": "conflict", "Missing": "incomplete"}


def colour_of(other: Answer, real: Answer) -> str:
    """Nothing looks green, not even a what-if, while something is in review."""
    return "neutral" if other.status == "clear" and real.review else other.status


def answer_banner(checked: Checked, large: bool = True, real: Answer | None = None) -> None:
    """`real` is the request's own answer, when `checked` is only a what-if."""
    answer, a, b = checked.answer, checked.a.grant, checked.b.grant
    bare = [f"Grant {side}" for side, grant in (("A", a), ("B", b)) if not grant.clauses]
    caveat = f"{wording.say_list(bare)} came with no clause text, so a holdback or carve-out there would be missed."
    kit.notice(
        colour_of(answer, real or answer),
        wording.headline(answer, a, b),
        checked.rationale if answer.missing else "",
        caveat if bare else "",
        _codes(checked) if large else "",
        large=large,
    )


def _codes(checked: Checked) -> Html:
    fields = checked.answer.scored_fields().items()
    codes = (
        join([name.replace("_", " ").capitalize(), " ", tag("code", "no end" if value is None else value)])
        for name, value in fields
    )
    return muted(tag("details", tag("summary", "The answer in codes, for other systems"), join(codes, " · ")))


def request_line(checked: Checked) -> None:
    request = checked.request
    when = say_date(checked.review_date) + ("" if request.review_date else " (today, since the request gives no date)")
    parts = [request.title and tag("b", request.title), request.reference, f"Reviewed as of {when}"]
    kit.show(join(filter(None, [*parts, request.banner and badge("Invented data")]), " · "))


def deciding_words(checked: Checked) -> None:
    """The first of them. The clauses further down show them all in place."""
    for span in checked.answer.evidence[:1]:
        kit.quote(tag("mark", _clipped(span.quote)), f"The deciding words, from clause {span.clause.ref or 'text'}")


def review_points(checked: Checked) -> None:
    points = checked.answer.review
    for entry in points[:_MOST_POINTS]:
        quote = tag("div", _clipped(entry.quote), css="rd-quote") if entry.span else ""
        place = f"To review: {wording.review_place(entry)}"
        kit.notice("review", place, f"{entry.reason} {wording.say_could_be(entry)}", quote)
    if len(points) > _MOST_POINTS:
        kit.caption(f"{len(points) - _MOST_POINTS:,} more points to review are listed in the memo.")


def grants_side_by_side(checked: Checked) -> None:
    headers = [join([tag("span", css=f"rd-swatch rd-{side}"), f"Grant {side}"]) for side in "AB"]
    rows = [
        (muted(row.label), row.a, row.b, badge(row.mark, _MARK_KINDS.get(row.mark, "neutral")) if row.mark else "")
        for row in compare(checked.a.deal, checked.b.deal, checked.answer)
    ]
    kit.show(html_table(["", *headers, ""], rows, css="rd-pair"))


def timeline_chart(checked: Checked, key: str = "timeline") -> None:
    drawn = timeline.bars(checked.a.deal, checked.b.deal, checked.answer, checked.review_date)
    if drawn.bars:
        kit.chart(timeline.figure(drawn), key=key)
    for side, grant in (("A", checked.a.grant), ("B", checked.b.grant)):
        if not (grant.start and grant.end):
            kit.caption(f"Grant {side} is not drawn, because its window is not fully supplied.")


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
