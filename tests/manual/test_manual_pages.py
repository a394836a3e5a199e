"""The manual's commands run, its links lead somewhere, and its index leaves nothing out."""

import re
import shlex
import shutil
from itertools import pairwise

import pytest

from rightsdesk import config
from rightsdesk.cli.main import COMMANDS, main
from rightsdesk.desk.arms import ARMS, MODEL_ARMS

PAGES = [config.ROOT / "README.md", *sorted((config.ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
NEEDS_MORE = {"app", "probe", "fresh", *MODEL_ARMS}
"""A server, a model or a long run. Each has tests of its own."""
WRITES = {"--out", "--buyer-out", "--ema-out", "--template", "backup", "export"}


def examples(page):
    blocks = [body for kind, body in FENCED.findall(page.read_text(encoding="utf-8")) if kind in ("sh", "bash")]
    for line in "\n".join(blocks).replace("\\\n", " ").splitlines():
        if match := re.match(r"(?:\.venv/bin/|python -m )?rightsdesk (.*)", line):
            yield shlex.split(match[1], comments=True)


def files_read(words):
    named = pairwise(words)
    return [word for before, word in named if before not in WRITES and re.search(r"/|\.[a-z]{3,6}$", word)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_shell_examples_run(tmp_path, monkeypatch, capsys):
    shutil.copytree(config.DATA, tmp_path / "data")
    shutil.copy(config.DATA / "demo" / "catalogue.csv", tmp_path / "stored.csv")
    monkeypatch.chdir(tmp_path)
    assert main(["import", "stored.csv", "--keep-rejected"]) in (0, 3)
    ran = set()
    for page in PAGES:
        for words in examples(page):
            absent = [name for name in files_read(words) if not (tmp_path / name).exists()]
            assert not [name for name in absent if name.startswith("data/")], f"{page.name}: {words}"
            if not (absent or NEEDS_MORE & set(words)):
                capsys.readouterr()
                code, printed = main(words), capsys.readouterr()
                assert code in (0, 1, 3) and printed.out, f"{page.name}: {words}: {printed.err}"
                ran.add(words[0])
    assert ran >= {"check", "grants", "sweep", "avails", "read", "eval", "cost", "backup", "restore", "export"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)\)", FENCED.sub("", page.read_text(encoding="utf-8"))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if "://" not in link and not (target.exists() and (not anchor or anchor in anchors(target))):
            broken.append(link)
    assert broken == []


def test_the_index_names_every_command_arm_and_setting():
    index = (config.ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    settings = re.findall(r"^#([A-Z_]+)=", (config.ROOT / ".env.example").read_text(encoding="utf-8"), re.MULTILINE)
    names = [*COMMANDS, *ARMS, *settings, *config.OVERRIDES]
    assert [name for name in names if not re.search(rf"`{re.escape(name)}[` ]", index)] == []
