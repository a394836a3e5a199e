"""The steps that each follow one pair of deals."""

from rightsdesk.desk.shipped import shipped_desk
from rightsdesk.desk.walkthrough import by_the_calendar, case, days_between, definitions
from rightsdesk.reports import wording
from rightsdesk.reports.catalogue_wording import counted
from rightsdesk.ui import kit
from rightsdesk.ui.check.answer import timeline_chart
from rightsdesk.ui.check.opinions import opinions
from rightsdesk.ui.walkthrough.parts import clause, deals, side_by_side, story, verdict


def dates() -> None:
    checked = by_the_calendar(case("holdback"))
    a = checked.a.grant
    story(
        f"{checked.request.title} is sold twice as a download in {a.territory}, exclusively each time.",
        f"The first window closes, {counted(days_between(checked), 'day')} pass, and the second opens.",
        "Would you sign?",
    )
    deals(checked)
    timeline_chart(checked, "walkthrough.dates")
    said = f"The calendar says {'yes' if checked.answer.status == 'clear' else 'no'}."
    kit.notice("neutral", said, "But that is a check on the dates alone. Nobody has read the contracts yet.")


def holdback() -> None:
    checked = case("holdback")
    a, b = checked.a.grant, checked.b.grant
    story(
        "One sentence in the first contract keeps everyone else out after its window ends.",
        f"The desk reads it, and counts {counted(checked.answer.blocked_days or 0, 'blocked day')} for {b.licensee}.",
    )
    side_by_side(clause(span, a.licensee) for span in checked.answer.evidence[:1])
    timeline_chart(checked, "walkthrough.holdback")
    opinions(shipped_desk(), checked, "walkthrough", replay_only=True)


def overlap() -> None:
    checked = case("carve-out")
    a, b = checked.a.grant, checked.b.grant
    shared = (checked.a.deal.window & checked.b.deal.window).count() or 0
    story(
        f"Two exclusives both list {b.territory}, and they run together for {counted(shared, 'day')}.",
        "It looks like a double sale, until you read what the first contract leaves out.",
    )
    deals(checked)
    timeline_chart(checked, "walkthrough.overlap")
    side_by_side(clause(span, a.licensee) for span in checked.answer.evidence[:1])
    verdict(checked)


def one_word() -> None:
    checked = case("definitions")
    a, b = checked.a.grant, checked.b.grant
    story(
        f"Is {b.platform}, video paid for by advertising, “{a.platform}”? The contract with {b.licensee} says no.",
        f"The one with {a.licensee} says yes, and {a.licensee} has the exclusive.",
        "The desk reads each deal by its own contract's definitions.",
    )
    deals(checked)
    side_by_side(clause(span, side.grant.licensee) for side in (checked.a, checked.b) for span in definitions(side))
    timeline_chart(checked, "walkthrough.definition")
    verdict(checked)


def doubt() -> None:
    checked = case("option")
    a = checked.a.grant
    story(
        f"These windows are {counted(days_between(checked), 'day')} apart, but {a.licensee} may extend its own.",
        "Nothing on the page says whether it will. The desk doesn't guess: it hands the clause to a person.",
    )
    deals(checked)
    timeline_chart(checked, "walkthrough.doubt")
    points = checked.answer.review[:1]
    side_by_side(clause(entry.span, a.licensee) for entry in points if entry.span)
    verdict(checked, *(f"{entry.reason} {wording.say_could_be(entry)}" for entry in points))
