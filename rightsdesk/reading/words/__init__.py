"""Text to tagged words."""
