"""A projection, drawn: the three ways of working, cost against volume, and every model."""

import streamlit as st

from rightsdesk.evals.cost.basis import basis
from rightsdesk.evals.cost.plan import INPUTS
from rightsdesk.evals.cost.prices import price_source
from rightsdesk.evals.cost.projection import UNKNOWN, WAYS, Projection, bills, curve, pair_cost, say_money
from rightsdesk.reports.colours import SERIES
from rightsdesk.ui.cost.inputs import PAIRS, counts_pairs
from rightsdesk.ui.downloads import download
from rightsdesk.ui.kit import caption, chart, show, table
from rightsdesk.ui.markup import Html, bullets, muted, tag

_DASHES = ("solid", "dash", "dot")
_HOW = {
    "every_pair": "The model reads both grants of every pair.",
    "after_blocking": "Plain code first drops the pairs that can't meet.",
    "unread_clauses": "Paid once: later years add only new contracts.",
}


def three_ways(projection: Projection) -> None:
    plan, price = projection.plan, projection.price
    st.subheader("A year's model bill", anchor=False)
    for column, (way, bill) in zip(st.columns(3, border=True), bills(plan, price).items(), strict=True):
        with_review = "" if plan.hourly_cost is None else f"; {say_money(bill.total)} with review time"
        with column:
            show(
                tag("div", say_money(bill.model_cost), style="font-size:1.9rem;font-weight:600"),
                tag("div", tag("b", WAYS[way])),
                tag("div", f"{bill.calls:,} calls{with_review}"),
                muted(_HOW[way]),
            )
    caption(bullets(basis(projection, 'under "Screening and review time"')))


def cost_against_volume(projection: Projection) -> None:
    from plotly.graph_objects import Figure

    st.subheader("Cost against volume", anchor=False)
    if pair_cost(projection.plan, projection.price) is None:
        caption("This model's price is unknown, so there is nothing to draw. Use your own rate.")
        return
    if counts_pairs():
        name, label = "titles", PAIRS
    else:
        volumes = ("grants_per_title", "titles", "cycles")
        name = st.radio("As this grows", volumes, format_func=lambda name: INPUTS[name].label, horizontal=True)
        label = INPUTS[name].label
    points = curve(projection.plan, projection.price, name)
    figure = Figure()
    for (way, words), colour, dash in zip(WAYS.items(), SERIES, _DASHES, strict=False):
        costs = [at[way].model_cost for at in points.values()]
        line = {"color": colour, "dash": dash}
        figure.add_scatter(x=list(points), y=costs, name=words, mode="lines", line=line, hovertemplate="%{y:$,.2f}")
    figure.add_vline(getattr(projection.plan, name), line={"color": SERIES[-1], "width": 1}, annotation_text="Yours")
    figure.update_layout(
        height=340,
        margin={"t": 10, "b": 10},
        hovermode="x unified",
        hoverlabel={"namelength": -1},
        legend={"orientation": "h", "y": 1.02, "yanchor": "bottom"},
        xaxis={"title": label, "tickformat": ",d"},
        yaxis={"title": "Model bill for a year", "tickprefix": "$", "tickformat": ",", "rangemode": "tozero"},
    )
    chart(figure)


def every_model(projection: Projection) -> None:
    st.subheader("Every model", anchor=False)
    plan = projection.plan
    rows = []
    for price in sorted(projection.prices, key=lambda price: (bool(price.provider), pair_cost(plan, price) or 0)):
        rates = (UNKNOWN if rate is None else f"${rate:,.3f}".removesuffix("0") for rate in (price.input, price.output))
        sums = pair_cost(plan, price, 1000), *(bill.model_cost for bill in bills(plan, price).values())
        name = tag("b", f"{price.name} (in use)") if price == projection.price else price.name
        rows.append([name, price.provider, *map(_right, (*rates, *map(say_money, sums)))])
    figures = ("A million in", "A million out", "1,000 pairs", "Every pair", "After screening", "Unread clauses")
    table(["Model", "Provider", *map(_right, figures)], rows)
    caption(f"Prices are from {price_source()}. Check yours with the provider.")
    download("Every model's bill", "rightsdesk-cost", "csv", projection.to_csv)


def _right(text: str) -> Html:
    return tag("div", text, style="text-align:right")
