"""The slow first-time work of every page, done as the server starts so that no click waits for it."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from pkgutil import walk_packages

import streamlit as st

from rightsdesk import config, ui
from rightsdesk.ui import kit


@asynccontextmanager
async def warm_start(_app: object) -> AsyncIterator[None]:
    """Not in a thread: Plotly takes pandas from `sys.modules`, and fails if another thread has half imported it."""
    warm_up()
    # What is loaded by now stays for good, so later collections needn't walk it.
    gc.freeze()
    yield


def warm_up() -> None:
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    for work in (_draw_the_samples, _sweep_the_demo, _load_the_evidence):
        # Nothing here may stop the start. The page that needs it will say what is wrong.
        with suppress(Exception):
            work()


def warm_the_browser() -> None:
    """Out of sight. The scripts for charts, grids and dates take a second or two to load, best spent while reading."""
    from plotly.graph_objects import Figure

    with st.container(key="warming"):
        kit.chart(Figure({"type": "bar", "x": [1]}))
        st.dataframe({"": [""]})
        st.date_input("Unused")


def _draw_the_samples() -> None:
    import pandas as pd
    import pyarrow as pa  # type: ignore[import-untyped]
    from plotly.graph_objects import Figure

    from rightsdesk.desk.walkthrough import case, demo_figures
    from rightsdesk.reports import timeline

    demo_figures(config.today())
    checked = case("holdback")
    timeline.figure(timeline.bars(checked.a.deal, checked.b.deal, checked.answer, checked.review_date)).to_json()
    Figure().add_scatter(x=[0, 1], y=[0, 1]).add_vline(1, annotation_text="Lines").to_json()
    pa.Table.from_pandas(pd.DataFrame({"Title": ["A grid's first use loads more of both libraries"]}))


def _sweep_the_demo() -> None:
    """A stored catalogue takes the demo's place. It is left for later, as it may be large or out of reach."""
    from rightsdesk.desk.stored import stored_stamp
    from rightsdesk.reports.catalogue_charts import breakdown, title_timeline
    from rightsdesk.ui.catalogue_state import current_figures
    from rightsdesk.ui.ledger_source import demo_source

    if config.setting("DATABASE_URL") or stored_stamp():
        return
    figures = current_figures(demo_source())
    title_timeline(figures.catalogue.positions(next(iter(figures.catalogue.titles))), figures.sweep).to_json()
    breakdown({"Missed": len(figures.calendar.missed)}, 1).to_json()


def _load_the_evidence() -> None:
    from rightsdesk.evals.cost.plan import Plan
    from rightsdesk.evals.cost.projection import project
    from rightsdesk.evals.injection.history import load_probes
    from rightsdesk.evals.injection.trial import due_cases

    load_probes(shipped=True)
    due_cases()
    project(Plan())
