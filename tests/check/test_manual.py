import re

from rightsdesk import config


def test_the_manuals_example_runs():
    manual = (config.ROOT / "docs" / "requests.md").read_text(encoding="utf-8")
    page, code = (re.search(rf"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ("text", "python"))
    names = {"text": page}
    exec(code, names)
    assert [key for key in names["checked"].to_json() if f"`{key}`" not in manual] == []
