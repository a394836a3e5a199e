"""Walkthrough: the desk in three minutes, for someone who has never seen it."""

import streamlit as st

from rightsdesk.ui.kit import page_header
from rightsdesk.ui.walkthrough.parts import load_style
from rightsdesk.ui.walkthrough.player import controls, play_on
from rightsdesk.ui.walkthrough.steps import show_step

load_style()
page_header("Walkthrough", "The desk in three minutes. The deals are invented, and none of your own data is used.")
step = controls()
clock = st.container()
with st.container(key=f"walkthrough-{step.label}"):
    show_step(step)
with clock:
    play_on()
