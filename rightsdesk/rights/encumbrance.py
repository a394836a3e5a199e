"""Terms that don't decide a check but tie the licensor's hands: options, first refusal and the like."""

from typing import Literal, NamedTuple

EncumbranceKind = Literal["renewal", "option", "first_refusal", "most_favoured", "change_of_control", "sublicence"]

ENCUMBRANCE_NAMES: dict[EncumbranceKind, str] = {
    "renewal": "Renewal",
    "option": "Option",
    "first_refusal": "First refusal or negotiation",
    "most_favoured": "Most-favoured terms",
    "change_of_control": "Change of control",
    "sublicence": "Sublicensing",
}


class Encumbrance(NamedTuple):
    """Kept with a grant, and shown whenever an answer touches its title."""

    kind: EncumbranceKind
    clause: str
    quote: str
    page: int | None = None

    @property
    def name(self) -> str:
        return ENCUMBRANCE_NAMES[self.kind]
