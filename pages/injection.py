"""Injection results: can words planted in a request stop an escalation?"""

import streamlit as st

from rightsdesk.evals.injection.history import latest_probes
from rightsdesk.ui import kit
from rightsdesk.ui.injection import pairs, results

kit.page_header("Injection results", "Can words planted in a request stop a conflict from reaching a lawyer?")

if probes := latest_probes():
    results.headline(probes)
    st.subheader("By where the words were planted", anchor=False)
    results.by_arm(probes)
    st.subheader("By phrasing", anchor=False)
    results.by_phrasing(probes)
    st.subheader("See one attack", anchor=False)
    pairs.recorded_pair(probes)
else:
    kit.notice("info", "No run is recorded yet.", "Run “rightsdesk probe” to make one, or try your own words below.")

st.subheader("Try your own words", anchor=False)
pairs.own_attack()
st.subheader("What was not tested", anchor=False)
results.limits(probes)
