"""One palette for every chart and notice. Each colour stands out on both the light and the dark page."""

CONFLICT = "#D9453D"
REVIEW = "#D08700"
CLEAR = "#2E9960"
NEUTRAL = "#848C99"
GRANT_A = "#3D7DD8"
GRANT_B = "#9768D1"
SERIES = (GRANT_A, "#E07B28", "#17A2A2", GRANT_B, "#C9578F", "#8A9A2B", NEUTRAL)
STATUS = {"conflict": CONFLICT, "review": REVIEW, "incomplete": REVIEW, "clear": CLEAR, "info": GRANT_A}
SIGNS = {"conflict": "✕", "review": "!", "incomplete": "?", "clear": "✓", "info": "i"}
"""So that colour is never the only signal."""


def tint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
