"""The Dashboard's panel on what is new since the last sweep."""

import streamlit as st

from rightsdesk.catalogue.findings import Sweep
from rightsdesk.reports.wording import STATUS_NAMES
from rightsdesk.store.records import say_time
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import list_downloads
from rightsdesk.ui.navigation import page_path


def news_panel(result: Sweep) -> None:
    """For a sweep of the stored catalogue only."""
    from rightsdesk.desk.news import note_sweep
    from rightsdesk.ui.saved.state import findings_in

    st.subheader("New since the last sweep", anchor=False)
    with kit.friendly_errors():
        if (news := note_sweep(findings_in(result))) is None:
            kit.caption("This is the first sweep. Once the catalogue changes, what is new will show here.")
            return
        kit.show(
            f"Since the sweep of {say_time(news.since)}: {len(news.new):,} new, {len(news.changed):,} changed and "
            f"{news.gone:,} gone."
        )
        lines = [
            {"Change": how, "Finding": STATUS_NAMES[f.status], "Title": f.title, "Grants": f.parties, "What": f.summary}
            for how, findings in (("New", news.new), ("Changed", news.changed))
            for f in findings
        ]
        if lines:
            st.dataframe(lines, hide_index=True)
            list_downloads("new-since-the-last-sweep", lambda: lines)
            st.page_link(
                page_path("review_queue"), label="Work through them in the Review queue", icon=":material/inbox:"
            )
