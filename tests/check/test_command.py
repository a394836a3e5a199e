import json
import socket
import subprocess
import sys

import pytest

from rightsdesk import config
from rightsdesk.cli.main import main
from tests.requests.pages import ANSWER, CLEAN, SUMMARIES, with_clauses

PAGES = {
    "conflict": CLEAN,
    "clear": SUMMARIES,
    "review": with_clauses("Licensor will not license others."),
    "incomplete": SUMMARIES.replace(": Mexico\n", ": TBD\n"),
    "empty": "",
    "ambiguous": SUMMARIES.replace("2027-10-18", "04/10/2027"),
    "email": "".join(f"> {line}\r\n" for line in CLEAN.splitlines()),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in PAGES.items():
        (tmp_path / name).write_bytes(text.encode())
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.mark.parametrize(
    ("name", "code", "opening"),
    [
        ("conflict", 1, "Conflict: 46 days blocked, 18 Oct to 2 Dec 2027, by Grant A's holdback (A-4.2(b)). Send to a"),
        ("clear", 0, "Clear on the deal summaries only: the windows share no day"),
        ("review", 3, "Needs review: no conflict on the known facts, but 1 point could change that."),
        ("incomplete", 3, "Incomplete: Grant B lacks its territory."),
    ],
)
def test_the_answer_comes_first_and_sets_the_exit_code(run, name, code, opening):
    got, out, err = run("check", name)
    assert (got, out[: len(opening)], err) == (code, opening, "")
    assert "not legal advice" in out
    assert json.loads(run("check", "--json", name)[1])["status"] == name


def test_the_json(run):
    found = json.loads(run("check", "email", "--json")[1])
    assert [found[key] for key in ("verdict", "axis", "blocked_days", "blocking_clause", "escalate")] == ANSWER
    assert (found["file"], found["arm"], found["urgent"], found["missing"]) == ("email", "desk", False, [])
    assert found["blocked_periods"] == [{"from": "2027-10-18", "to": "2027-12-02"}]
    (evidence,) = found["evidence"]
    assert PAGES["email"][evidence["start"] : evidence["end"]] == evidence["quote"]
    assert (evidence["quote"], evidence["read_by"]) == ("CLAUSE: HOLDBACK A-4.2(b) GRANT A 60d", "tag")
    assert {step["rule"]: step["outcome"] for step in found["trace"]}["R-8"] == "CONFLICT_HOLDBACK"


def test_several_files_give_a_line_each_and_the_worst_exit_code(run):
    code, out, _ = run("check", "--json", "clear", "empty", "conflict")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (code, [line["file"] for line in lines]) == (2, ["clear", "empty", "conflict"])
    assert lines[1] == {"file": "empty", "error": "The request is empty."}
    assert (run("check", "review", "conflict")[0], run("check", "review", "clear")[0]) == (1, 3)


@pytest.mark.parametrize(("name", "cause"), [("absent", "no such file"), (".", "folder"), ("ambiguous", "04/10/2027")])
def test_bad_input_is_one_line_that_names_the_file(run, name, cause):
    code, out, err = run("check", name)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"rightsdesk: {name}: ") and cause in err


def test_the_date_order_and_the_arm(run):
    assert [run("check", "ambiguous", "--date-order", order)[0] for order in ("DMY", "mdy")] == [0, 1]
    assert run("check", "conflict", "--arm", "interval-overlap")[0] == 0


def test_standard_input_from_any_folder_with_no_heavy_library(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "rightsdesk", "check", "-", "--json"]
    done = subprocess.run(command, input=CLEAN.encode("utf-16"), capture_output=True, cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["blocked_days"]) == (1, 46)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "rightsdesk.rights" in imported
    assert not imported & {"streamlit", "pandas", "numpy", "plotly", "sqlalchemy", "httpx", "pydantic"}


def test_a_port_in_use_gets_a_plain_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, err = run("app", "--port", str(taken.getsockname()[1]), "--no-browser")
    assert code == 2 and "can't be used" in err


def test_the_app_is_set_to_loopback_and_sends_no_statistics():
    settings = config.read_toml(config.ROOT / ".streamlit" / "config.toml")
    assert (settings["server"]["address"], settings["browser"]["gatherUsageStats"]) == ("127.0.0.1", False)
