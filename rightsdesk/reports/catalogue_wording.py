"""A sweep or an avails answer in a sentence. Every result is plain text, for the caller to escape."""

from rightsdesk.catalogue.findings import Exposure, Sweep
from rightsdesk.catalogue.question import Avails
from rightsdesk.reports.wording import say_fee, say_list
from rightsdesk.rights.days import say_date


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def say_sweep(result: Sweep) -> str:
    counts = [
        (len(result.live), "live conflict", ""),
        (len(result.past), "past breach", "past breaches"),
        (len(result.offers), "clash with an offer", "clashes with offers"),
        (len(result.coverage), "sale beyond the rights held", "sales beyond the rights held"),
        (result.waiting, "point to review", "points to review"),
    ]
    found = say_list([counted(*count) for count in counts if count[0]]) or "no conflicts, and nothing to review"
    swept = f"{counted(result.grants, 'grant')} on {counted(result.titles, 'title')}"
    return f"{swept}, as of {say_date(result.as_of)}: {found}."


def say_exposure(exposure: Exposure) -> str:
    totals = [say_fee(total, currency) for currency, total in exposure.totals.items()]
    unknown = [f"{counted(exposure.unknown, 'deal')} with no known fee"] if exposure.unknown else []
    return say_list(totals + unknown) or "none"


def say_avails(result: Avails) -> str:
    match result.available:
        case "ALL":
            sentence = "All of it is free to sell."
        case "PART" if result.titles > 1:
            free = len({piece.title_key for piece in result.free})
            sentence = f"Part of it is free to sell, on {free:,} of {result.titles:,} titles."
        case "PART":
            sentence = "Part of it is free to sell."
        case _ if result.review:
            return "None of it can be offered until a person has looked at what is in review."
        case _:
            sentence = "None of it is free for long enough." if result.too_short else "None of it is free to sell."
    return sentence + (" Some rights are in review, and are not counted as free." if result.review else "")
