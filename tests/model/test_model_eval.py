import json

from rightsdesk import config
from rightsdesk.cli.main import main
from rightsdesk.evals.history import load_runs


def test_a_run_that_the_daily_cap_stops_resumes_and_pays_for_each_case_once(server, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(config, "RESULTS", tmp_path / "results")
    words = ["eval", "--arm", "model", "--sample", "8", "--resume", "--json"]
    monkeypatch.setenv("DAILY_CALL_CAP", "5")
    assert main(words) == 2 and "Add --resume" in capsys.readouterr().err

    monkeypatch.setenv("DAILY_CALL_CAP", "50")
    assert main(words) == 1
    report = json.loads(capsys.readouterr().out)
    assert (len(server.calls), len(load_runs()), report["usage"]["input_tokens"]) == (8, 1, 8 * 900)
    assert report["measured"]["model"] == "stand-in" and report["measured"]["prompt"]
