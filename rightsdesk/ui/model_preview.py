"""What would be sent to the model, shown before anything is."""

from collections.abc import Mapping, Sequence

import streamlit as st

from rightsdesk import config
from rightsdesk.llm.adapter import Prompt
from rightsdesk.llm.redact import WITHHELD
from rightsdesk.llm.settings import Settings
from rightsdesk.ui import kit
from rightsdesk.ui.markup import tag

NOT_SET_UP = "No model is set up, and the desk's answer doesn't need one."


def preview(settings: Settings, prompts: Mapping[str, Sequence[Prompt]]) -> None:
    with st.expander("Exactly what will be sent"):
        place = "on this machine" if settings.is_local else f"at {settings.host}"
        kit.caption(
            f"To {settings.model}, {place}, and only when you ask. Contact details, the rights manager's name and "
            f"fees are never sent: where the text repeats one, it reads {WITHHELD}."
        )
        for purpose, group in prompts.items():
            if group:
                kit.show(tag("b", purpose))
                for prompt in group:
                    st.code(prompt.variable, language=None, wrap_lines=True)
                kit.caption("After these instructions, which are the same every time:")
                st.code(group[0].fixed, language=None, wrap_lines=True, height=120)


def session_key(name: str, *prompts: Prompt) -> str:
    """An answer is shown only beside the very text, and the very model, that it came from."""
    return f"{name}.{hash((config.setting('MODEL'), prompts)):x}"
