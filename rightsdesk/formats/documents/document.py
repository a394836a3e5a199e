"""A contract's text, whatever file it came in."""

from dataclasses import dataclass

MOST_PAGES = 500
MOST_CHARACTERS = 2_000_000


@dataclass(frozen=True, slots=True)
class Document:
    text: str
    page_starts: tuple[int, ...] = ()
    """The offset at which each page begins. Empty when the file records no pages."""
    pages_without_text: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    """What the user should know about how the text was taken."""
