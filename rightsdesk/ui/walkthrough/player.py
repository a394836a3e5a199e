"""Moving from step to step. The place is kept in the address, so that each step has a link."""

from time import monotonic

import streamlit as st

from rightsdesk.ui.walkthrough.steps import STEPS, Step

USUAL_SECONDS = 20
_NAMES = list(STEPS)
_SHOWN_AT = "walkthrough.shown_at"


def controls() -> Step:
    """Draws the steps, this one's title, Back, Play and Next."""
    at = _place()
    with st.container(horizontal=True, gap="xsmall", key="walkthrough-steps"):
        for place, step in enumerate(STEPS.values()):
            st.button(
                f"{place + 1} {step.label}",
                type="primary" if place == at else "secondary",
                width="stretch",
                on_click=_go,
                args=(place,),
            )
    step, last = STEPS[_NAMES[at]], len(_NAMES) - 1
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="walkthrough-title"):
        st.subheader(f"{at + 1}. {step.title}", anchor=False)
        st.button("Back", disabled=at == 0, on_click=_go, args=(at - 1,))
        if _seconds():
            st.button("Pause", icon=":material/pause:", on_click=_go, args=(at,))
        else:
            st.button("Play", icon=":material/play_arrow:", on_click=_go, args=(0 if at == last else at, USUAL_SECONDS))
        st.button("Next", type="primary", disabled=at == last, on_click=_go, args=(at + 1,))
    return step


def play_on() -> None:
    """Call it once the step is drawn, so that drawing uses none of the viewer's time."""
    if seconds := _seconds():
        st.session_state[_SHOWN_AT] = monotonic()
        _count_down(seconds)


@st.fragment(run_every=1)
def _count_down(seconds: int) -> None:
    share = (monotonic() - st.session_state[_SHOWN_AT]) / seconds
    st.progress(min(share, 1.0))
    # A tick may still arrive just after Pause.
    if share >= 1 and _seconds():
        following = _place() + 1
        _go(following, seconds if following < len(_NAMES) - 1 else 0)
        st.rerun()


def _go(place: int, seconds: int = 0) -> None:
    """A move by hand stops the playing."""
    name = _NAMES[max(0, min(place, len(_NAMES) - 1))]
    st.query_params.from_dict({"step": name} | ({"play": str(seconds)} if seconds else {}))


def _place() -> int:
    """By name or by number. Anything else is the start."""
    asked = st.query_params.get("step", "").lower()
    return next((place for place, name in enumerate(_NAMES) if asked in (name, str(place + 1))), 0)


def _seconds() -> int:
    """For each step, or 0 when it isn't playing."""
    asked = st.query_params.get("play", "0")
    return int(asked) if asked.isdecimal() and len(asked) < 5 else USUAL_SECONDS
