"""The sample requests that ship with the desk."""

from functools import cache

from rightsdesk import config


@cache
def samples() -> dict[str, str]:
    """Each one's text, by what it shows."""
    listed = config.read_toml(config.DATA / "samples" / "index.toml")
    return {name: (config.DATA / path).read_text(encoding="utf-8") for name, path in listed.items()}
