"""The avails question as a form."""

from datetime import date

import streamlit as st

from rightsdesk import config
from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.question import Question
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.scope import Axis

_EARLIEST, _LATEST = date(1900, 1, 1), date(2199, 12, 31)
_YEARS_ASKED = 3


def ask(catalogue: Catalogue, source_key: str) -> Question:
    names = catalogue.vocabulary.tables
    places, platforms, languages = (
        [
            *names[f"{axis.name.lower()}_groups"],
            *sorted(spellings[0] for spellings in names[axis.name.lower()].values()),
        ]
        for axis in (Axis.TERRITORY, Axis.PLATFORM, Axis.LANGUAGE)
    )
    choices = catalogue.title_choices
    today = config.today()
    with st.form("avails.question"):
        left, middle, right = st.columns(3)
        titles = left.multiselect(
            "Titles", choices, choices[:1], key=f"avails.titles.{source_key}", placeholder="The whole catalogue"
        )
        territory = middle.multiselect("Territories", places, ["Worldwide"], accept_new_options=True)
        platform = right.multiselect("Platforms", platforms, ["All media"], accept_new_options=True)
        first, second, third, fourth = st.columns([1, 1, 2, 2], vertical_alignment="bottom")
        start = first.date_input("From", today, _EARLIEST, _LATEST, format="YYYY-MM-DD")
        last_day = date(today.year + _YEARS_ASKED, 12, 31)
        end = second.date_input("To", last_day, _EARLIEST, _LATEST, format="YYYY-MM-DD")
        language = third.multiselect("Languages", languages, placeholder="All languages", accept_new_options=True)
        exclusive = fourth.radio("The sale would be", ["Exclusive", "Non-exclusive"], horizontal=True) == "Exclusive"
        with st.expander("Buyer, exclusions, seasons and length of window"):
            left, middle, right = st.columns(3)
            licensee = left.text_input("Buyer", help="This buyer's own grants then block nothing.")
            excluded = middle.multiselect("Territories to leave out", places, placeholder="None")
            content = right.text_input("Seasons or episodes", placeholder="The whole title")
            left, middle, right = st.columns(3, vertical_alignment="bottom")
            shortest = left.number_input("Shortest useful window, in days", 1, 36_500, 1)
            whole = middle.checkbox("Only if free for the whole period")
            endless = right.checkbox("With no end date")
        st.form_submit_button("Show what is free", type="primary")
    if start is None or end is None:
        raise InputError("The question needs a first and a last day.")
    return Question(
        territory=", ".join(territory) + (f" excluding {', '.join(excluded)}" if territory and excluded else ""),
        platform=", ".join(platform),
        start=start,
        end=OPEN_END if endless else end,
        titles=tuple(titles),
        languages=", ".join(language) or Question.languages,
        content=content,
        exclusive=exclusive,
        licensee=licensee,
        whole_period=whole,
        shortest_days=shortest,
    )
