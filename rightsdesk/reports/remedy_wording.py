"""A way to clear a conflict, in words: what to change, and what the licensee gives up."""

from rightsdesk.rights.days import OPEN_END, Days, say_date, say_days, say_period
from rightsdesk.rights.explain import say_count
from rightsdesk.rights.position import Position
from rightsdesk.rights.remedies import Remedy


def say_remedy(remedy: Remedy, before: Position) -> tuple[str, str]:
    window, change = before.deal.window, remedy.change
    start, end = change.start or window.first, change.end or window.last
    lost = (window - Days.between(start, end)).count()
    match remedy.kind:
        case "start later":
            return f"Start on {say_date(start)}", f"The window is {say_count(lost)} shorter."
        case "end earlier":
            cost = "The window gets an end." if window.last == OPEN_END else f"The window is {say_count(lost)} shorter."
            return f"End on {say_date(end)}", cost
        case "move":
            later = say_count((start - window.first).days)
            return f"Move the window to {say_period(start, end)}", f"The same length, {later} later."
        case "drop":
            kept = before.vocabulary.say(remedy.axis, before.deal.held.bounds()[remedy.axis] & ~remedy.mask)
            if remedy.mask < 0:
                return f"Limit it to {kept}", "It gives up the rest."
            return f"Drop {before.vocabulary.say(remedy.axis, remedy.mask, most=60)}", f"It keeps {kept}."
        case "non-exclusive":
            return "Go non-exclusive", "Its rights and dates stay the same."
    return f"Lift its holdback: {say_days(change.lifted)}", "Its own window stays the same."
