"""What the steps are drawn with."""

from collections.abc import Iterable
from pathlib import Path

import streamlit as st

from rightsdesk.desk.check import Checked
from rightsdesk.reports import wording
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.terms import Span
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, highlighted, muted, tag


def load_style() -> None:
    st.html(Path(__file__).with_name("style.css"))


def story(*sentences: str) -> None:
    kit.show(tag("div", " ".join(filter(None, sentences)), css="rd-story"))


def side_by_side(cards: Iterable[Html]) -> None:
    kit.show(tag("div", *cards, css="rd-tiles"))


def card(*parts: object) -> Html:
    return tag("div", *parts, css="rd-card")


def figure(value: str, name: str, note: str = "") -> Html:
    return card(tag("div", value, css="rd-figure"), tag("b", name), muted(note) if note else "")


def deals(checked: Checked) -> None:
    side_by_side([_deal("A", checked.a.grant), _deal("B", checked.b.grant)])


def clause(span: Span, owner: str) -> Html:
    """The whole clause, with the span marked."""
    words = highlighted(span.clause.text, [(span.start, span.end)])
    return card(
        muted(f"Clause {span.clause.ref} of the contract with {owner}"), tag("div", words, css="rd-words-large")
    )


def verdict(checked: Checked, *more: object) -> None:
    kit.notice(checked.answer.status, wording.headline(checked.answer, checked.a.grant, checked.b.grant), *more)


def _deal(side: str, grant: Grant) -> Html:
    name = tag("b", tag("span", css=f"rd-swatch rd-{side}"), f"Grant {side}: {grant.licensee}")
    rights = f"{'Exclusive' if grant.exclusive else 'Non-exclusive'} {grant.platform} in {grant.territory}"
    return card(name, tag("div", rights), muted(wording.say_window(grant.start, grant.end)))
