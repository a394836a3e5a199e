"""The slow first-time work of every page, done as the server starts so that no click waits for it."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from pkgutil import walk_packages

from rightsdesk import config, ui
from rightsdesk.rights.errors import InputError


@asynccontextmanager
async def warm_start(_app: object) -> AsyncIterator[None]:
    """Not in a thread: Plotly takes pandas from `sys.modules`, and fails if another thread has half imported it."""
    warm_up()
    # What is loaded by now stays for good, so later collections needn't walk it.
    gc.freeze()
    yield


def warm_up() -> None:
    """Touches only what ships, so a large or unreachable store can't hold up the start."""
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    for work in (_sweep_and_draw_the_demo, _load_the_evidence):
        # The page that needs it will say what is wrong.
        with suppress(InputError):
            work()


def _sweep_and_draw_the_demo() -> None:
    import pandas as pd
    import pyarrow as pa

    from rightsdesk.desk.walkthrough import case, demo_figures
    from rightsdesk.reports import timeline

    demo_figures(config.today())
    checked = case("holdback")
    timeline.figure(timeline.bars(checked.a.deal, checked.b.deal, checked.answer, checked.review_date)).to_json()
    pa.Table.from_pandas(pd.DataFrame({"Title": ["A grid's first use loads more of both libraries"]}))


def _load_the_evidence() -> None:
    from rightsdesk.evals.cost.plan import Plan
    from rightsdesk.evals.cost.projection import project
    from rightsdesk.evals.injection.history import load_probes
    from rightsdesk.evals.injection.trial import due_cases

    load_probes(shipped=True)
    due_cases()
    project(Plan())
