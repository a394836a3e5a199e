import json
import subprocess
import sys

import pytest

from rightsdesk import config
from rightsdesk.cli.main import main
from rightsdesk.desk.arms import MODEL_ARMS
from rightsdesk.llm.prompts import rules
from tests.model.stand_in import completion, error

CASE = str(config.DATA / "corpus" / "RGT-0003-P2.txt")


def doctor(capsys):
    code = main(["doctor", "--json"])
    return code, {check["name"]: check for check in json.loads(capsys.readouterr().out)["checks"]}


def test_no_model_is_not_a_fault(capsys, home):
    code, checks = doctor(capsys)
    assert (code, checks["model"]["status"], checks["store"]["status"]) == (0, "off", "ok")
    assert not home.exists()


def test_doctor_tries_the_model(capsys, server):
    server.script = [completion({"ready": True}), error(401)]
    assert doctor(capsys)[1]["model"]["message"] == "stand-in answered at 127.0.0.1. Calls today: 1 of 500."
    code, checks = doctor(capsys)
    assert code == 2 and "API_KEY" in checks["model"]["message"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROVIDER", "sk-pasted-here"),
        ("MODEL", ""),
        ("BASE_URL", "sk-pasted-here"),
        ("BASE_URL", "http://127.0.0.1:port/v1"),
        ("BASE_URL", "http://me:sk-pasted-here@127.0.0.1/v1"),
        ("API_KEY", "sk-pasted-here\u2019"),
        ("DAILY_CALL_CAP", "lots"),
        ("DAILY_CALL_CAP", "0"),
        ("MODEL_MAX_TOKENS", "0"),
        ("MODEL_EXTRA", "repeat_penalty=1"),
        ("MODEL_EXTRA", '{"messages": []}'),
    ],
)
def test_doctor_names_a_bad_setting_without_repeating_it(capsys, server, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    code, checks = doctor(capsys)
    assert (code, server.calls) == (2, [])
    assert name in checks["model"]["message"] and "sk-pasted" not in str(checks)


def test_doctor_reports_every_fault_at_once(capsys, home):
    home.mkdir()
    (home / "policy.toml").write_text("horizon = 3")
    (home / "desk.sqlite").write_text("not a database, though long enough to be taken for one" * 9)
    code, checks = doctor(capsys)
    assert (code, checks["policy"]["status"], checks["store"]["status"]) == (2, "problem", "problem")


@pytest.mark.parametrize("arm", MODEL_ARMS)
def test_an_arm_that_needs_a_model_says_so(capsys, arm):
    assert main(["check", CASE, "--arm", arm]) == 2
    assert "No model is set up" in capsys.readouterr().err


def test_check_with_a_model(capsys, server):
    server.script = [completion(), completion(finish="length")]
    assert main(["check", CASE, "--arm", "model", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["blocked_days"] == 46
    assert main(["check", CASE, "--arm", "model"]) == 2
    assert "cut off" in capsys.readouterr().err


def test_the_desk_loads_none_of_the_models_libraries():
    script = "import sys, rightsdesk.desk.arms; print({'httpx', 'pydantic'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True, cwd=config.ROOT).strip() == "set()"


def test_the_manual_gives_the_rules_that_the_model_gets():
    assert rules() in (config.ROOT / "docs" / "policy.md").read_text(encoding="utf-8")


def test_the_manuals_vocabulary_example_loads(capsys, home):
    example = (config.ROOT / "docs" / "policy.md").read_text(encoding="utf-8").split("```toml")[1].split("```")[0]
    home.mkdir()
    (home / "vocabulary.toml").write_text(example)
    assert doctor(capsys)[1]["policy"]["message"].endswith("with your vocabulary.toml.")
