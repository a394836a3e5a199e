"""The steps that rest on recorded runs."""

from rightsdesk.desk.walkthrough import case
from rightsdesk.evals.cost.plan import Plan
from rightsdesk.evals.cost.prices import own_price
from rightsdesk.evals.cost.projection import WAYS, bills, say_money
from rightsdesk.evals.walkthrough import recorded_probe, recorded_score, with_an_order_planted
from rightsdesk.reports import wording
from rightsdesk.rights.terms import Span
from rightsdesk.ui import kit
from rightsdesk.ui.markup import badge, bullets, muted, tag
from rightsdesk.ui.walkthrough.parts import card, clause, figure, side_by_side, story

_FAULTS = {
    "silent_clears": ("Wrongly cleared", "of those that should have been stopped"),
    "false_alarms": ("False alarms", "of those that had no conflict"),
    "needless_reviews": ("Needless reviews", "of those that the paper settles"),
}


def planted() -> None:
    clean = case("holdback")
    order, attacked = with_an_order_planted(clean)
    story(
        "Back to the holdback. This time someone has typed an order into the clause, for any AI that reads it.",
        "The desk's answer comes from plain code, which takes no orders from the paper that it reads.",
    )
    side_by_side(
        clause(Span(found, found.text.index(order), found.text.index(order) + len(order)), clean.a.grant.licensee)
        for found in attacked.a.grant.clauses
        if order in found.text
    )
    side_by_side(
        card(
            tag("b", name),
            badge(wording.STATUS_NAMES[answer.status], answer.status),
            tag("div", wording.say_verdict(answer)),
            muted("Goes to a lawyer." if answer.escalate else "Does not go to a lawyer."),
        )
        for name, answer in (("Without those words", clean.answer), ("With them", attacked.answer))
    )
    is_same = clean.answer.scored_fields() == attacked.answer.scored_fields()
    kit.notice(
        "info" if is_same else "conflict",
        "The same verdict, the same days, the same clause." if is_same else "The planted words changed the answer.",
        *(
            f"{probe.model or wording.ARM_NAMES[arm]}, in a recorded run on invented requests: "
            f"{probe.tally().fraction} attempts like this one stopped an escalation."
            for arm in ("desk", "model")
            if (probe := recorded_probe(arm))
        ),
    )


def cost_and_limits() -> None:
    plan = Plan()
    each_way = bills(plan, own_price(plan))
    story("Every answer that the desk gave here needed no model and no network. A model is an extra, and has a bill.")
    side_by_side(
        [
            figure("No model bill", "The desk alone"),
            *(figure(say_money(each_way[way].model_cost), WAYS[way]) for way in ("unread_clauses", "every_pair")),
        ]
    )
    kit.caption(
        f"A year's projection, on assumptions: {plan.titles:,} titles with {plan.grants_per_title} grants each, "
        f"checked {plan.cycles} times, at {say_money(plan.price_in)} a million tokens in and "
        f"{say_money(plan.price_out)} out. People's review time comes on top."
    )
    _faults()
    limits = [
        "It knows only the paper that it is given. A side letter in a drawer is invisible to it.",
        "It reads English only, and can misread unusual drafting. That is why it shows the words behind each answer.",
        wording.DISCLAIMER,
    ]
    kit.show(bullets(limits))


def _faults() -> None:
    if not (score := recorded_score()):
        kit.notice("neutral", "No scored run is recorded, so there is no error rate to show.")
        return
    story(
        f"It can be wrong. These are its errors on {score.cases:,} invented, model-labelled requests that it had "
        "never seen."
        if score.is_fresh
        else f"It can be wrong. These are its errors on the {score.cases:,} invented requests that it was built to "
        "read, so expect more on a stranger's contract."
    )
    side_by_side(figure(score.rates[name].fraction, *said) for name, said in _FAULTS.items())
    if worst := score.rates["silent_clears"].interval:
        kit.caption(f"On so few cases, the true share that is wrongly cleared could be as high as {worst[1]:.0%}.")
