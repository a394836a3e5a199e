"""The model's part of the Check page. Nothing here calls a model until a button is pressed."""

from typing import NamedTuple

import streamlit as st

from rightsdesk.desk.arms import run_arm
from rightsdesk.desk.assisted import clauses_to_read
from rightsdesk.desk.check import check_request
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.outcome import Fields, Outcome
from rightsdesk.evals.shipping import replay
from rightsdesk.llm.adapter import Prompt
from rightsdesk.llm.prompts import clause_prompt, verdict_prompt
from rightsdesk.llm.settings import is_configured, require_settings
from rightsdesk.reports import wording
from rightsdesk.rights.days import say_date
from rightsdesk.rights.request import Request
from rightsdesk.ui import kit
from rightsdesk.ui.markup import badge, muted, tag
from rightsdesk.ui.model_answer import STATUS_WORDS, disagreement, say_fields
from rightsdesk.ui.model_preview import NOT_SET_UP, preview, session_key


class Opinion(NamedTuple):
    fields: Fields | None
    status: str
    rationale: str
    model: str
    replayed: str = ""
    """For a replay, when it was recorded and how good that model is."""
    score: str = ""


def model_column(desk: Desk, request: Request, key: str = "model", replay_only: bool = False) -> None:
    """For a narrow column beside the desk's answer and the floors'."""
    title = tag("b", wording.ARM_NAMES["model"])
    if not (opinion := _opinion(desk, request, key, replay_only)):
        waiting = "Not asked yet. See below for what would be sent." if is_configured() else NOT_SET_UP
        kit.show(tag("div", title, muted("No recorded answer." if replay_only else waiting), css="rd-stack"))
        return
    own = check_request(desk, request).answer
    is_unearned = opinion.status == "no_answer" or (opinion.status == "clear" and own.status != "clear")
    parts = [title, badge(STATUS_WORDS[opinion.status], "neutral" if is_unearned else opinion.status)]
    if opinion.fields:
        difference = disagreement(opinion.fields, own.scored_fields(), own.status)
        parts.append(tag("div", say_fields(opinion.fields)))
        parts.append(tag("b", f"≠ {difference}") if difference else muted("Agrees with the desk"))
    parts.append(muted(f"Replay from a small local model: {opinion.score}." if opinion.replayed else opinion.model))
    kit.show(tag("div", *parts, css="rd-stack"))


def model_details(desk: Desk, request: Request, key: str = "model", replay_only: bool = False) -> None:
    """At full width: the model's reason, what would be sent, and the buttons that send it."""
    if opinion := _opinion(desk, request, key, replay_only):
        if opinion.fields:
            kit.quote(opinion.rationale, opinion.replayed or f"The reason that {opinion.model} gave")
        else:
            kit.notice("neutral", f"No answer. {opinion.rationale}")
    if replay_only or not is_configured():
        if opinion and not replay_only:
            kit.caption(NOT_SET_UP)
        return
    with kit.friendly_errors():
        _ask_controls(desk, request, key)


def _ask_controls(desk: Desk, request: Request, key: str) -> None:
    settings, whole = require_settings(), verdict_prompt(request, desk.vocabulary)
    unread = [clause_prompt(grant, c, request) for _, grant, c in clauses_to_read(check_request(desk, request))]
    preview(settings, {"For a verdict": [whole], "For each unread clause": unread})
    clauses = "the unread clause" if len(unread) == 1 else f"the {len(unread)} unread clauses"
    with st.container(horizontal=True):
        wants_verdict = st.button("Ask the model for its verdict", key=f"{key}.ask")
        wants_reading = bool(unread) and st.button(f"Have the model read {clauses}", key=f"{key}.read")
    reading_key = session_key(f"{key}.assisted", whole, *unread)
    if wants_verdict or wants_reading:
        with st.spinner("Waiting for the model…", show_time=True):
            outcome = run_arm(desk, request, "model" if wants_verdict else "assisted")
        st.session_state[_verdict_key(key, whole) if wants_verdict else reading_key] = outcome
        st.rerun()
    if assisted := st.session_state.get(reading_key):
        _show_assisted(assisted)


def _show_assisted(outcome: Outcome) -> None:
    if checked := outcome.checked:
        kit.notice(
            checked.answer.status,
            f"With the model's readings. {wording.headline(checked.answer, checked.a.grant, checked.b.grant)}",
            "A model's reading can make the answer stricter. Only a person can take a clause out of review.",
        )
    rows = [
        (tag("span", f"Grant {r['grant']}, {r['clause']}", style="white-space: nowrap"), r["summary"])
        for r in outcome.readings
    ]
    kit.table(["Clause", f"What {outcome.model} made of it"], rows)


def _opinion(desk: Desk, request: Request, key: str, replay_only: bool) -> Opinion | None:
    """This session's own answer for exactly this request, or else the recorded one."""
    if not replay_only and is_configured():
        asked: Outcome | None = st.session_state.get(_verdict_key(key, verdict_prompt(request, desk.vocabulary)))
        if asked:
            return Opinion(asked.fields, asked.status, asked.no_answer or asked.rationale, asked.model)
    if not (recorded := request.source and replay(request.source)):
        return None
    run, result = recorded.run, recorded.result
    model, score = run.header.measured.model or "", f"{recorded.verdicts_right} of {run.header.size} verdicts right"
    about = f"The reason that {model} gave on {say_date(run.started.date())}, replayed. That run got {score}."
    return Opinion(result.got, result.status, result.rationale, model, about, score)


def _verdict_key(key: str, prompt: Prompt) -> str:
    return session_key(f"{key}.verdict", prompt)
