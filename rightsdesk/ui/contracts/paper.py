"""The contract itself, with what the desk found marked in it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import streamlit as st

from rightsdesk.desk.contracts import GROUPS, KIND_NAMES, FoundTerm, Place, ReadContract
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, join, tag

_STYLE = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
_CLASSES = dict(zip(GROUPS, ("ct-grant", "ct-decides", "ct-encumbers", "ct-unread"), strict=True))
_CLASS_OF = {kind: _CLASSES[group] for group, kinds in GROUPS.items() for kind in kinds}


def load_style() -> None:
    st.html(f"<style>{_STYLE}</style>")


def link(slot: str, place: Place) -> Html:
    """Scrolls the contract to these words."""
    return tag("a", place, href=f"#{slot}-at-{place.start}", css="ct-link")


def marked_contract(read: ReadContract, slot: str) -> None:
    legend = tag("div", *(tag("mark", group, css=css) for group, css in _CLASSES.items()), css="ct-legend")
    text = tag(
        "div", *_pieces(read, slot), css="ct-paper", tabindex="0", role="region", **{"aria-label": "The contract"}
    )
    kit.show(legend, text)


def _pieces(read: ReadContract, slot: str) -> Iterator[object]:
    paper, facts = read.contract.paper, read.contract.draft.facts.values()
    beginning: dict[int, list[FoundTerm]] = {}
    for term in read.terms:
        beginning.setdefault(term.place.start, []).append(term)
    anchors = {*beginning, *(fact.start for fact in facts)}
    items = {item.start: item for item in paper.outline.items[1:]}
    bodies = {item.body for item in items.values()}
    pages = {start: number for number, start in enumerate(read.contract.page_starts, 1) if number > 1}
    ends = [*(term.place.end for term in read.terms), *(fact.end for fact in facts)]
    inside: list[FoundTerm] = []
    for start, end in pairwise(sorted({0, len(paper.text), *anchors, *items, *bodies, *pages, *ends})):
        inside = [term for term in inside if term.place.end > start] + beginning.get(start, [])
        if start in pages:
            yield tag("span", f"page {pages[start]}", css="ct-page")
        if start in items:
            yield tag("div", css="ct-gap")
        if start in anchors:
            yield tag("span", id=f"{slot}-at-{start}", css="ct-anchor")
        names = dict.fromkeys(KIND_NAMES[term.kind] for term in beginning.get(start, ()))
        yield join(tag("span", name, css="ct-kind") for name in names)
        words = _flowed(paper.text[start:end], keeps_lines=not items or start < next(iter(items)))
        classes = {_CLASS_OF[term.kind] for term in inside}
        if not classes and any(fact.start <= start < fact.end for fact in facts):
            classes = {_CLASS_OF["grant"]}
        if classes:
            yield tag("mark", words, css=" ".join(sorted(classes)))
        else:
            yield tag("b", words) if start < paper.outline.item_at(start).body else words


def _flowed(text: str, keeps_lines: bool) -> str:
    """The file's line breaks suit its own page. Only those that end a paragraph or a cover's line stay."""

    def space(gap: re.Match[str]) -> str:
        before, after = text[max(0, gap.start() - 1) : gap.start()], text[gap.end() : gap.end() + 40]
        ends_paragraph = gap[0].count("\n") > 1 and before and after and not after[0].islower()
        is_field = "\n" in gap[0] and keeps_lines and (not after or re.match(r"[A-Z][\w ]{2,25}[:\t]", after))
        return "\n" if ends_paragraph or is_field else " "

    return re.sub(r"\s+", space, text)
