import json

import pytest

from rightsdesk import config
from rightsdesk.cli.main import main
from rightsdesk.desk.outcome import Outcome
from rightsdesk.evals import answering, runner
from rightsdesk.evals.cases import load_cases
from rightsdesk.llm.usage import Usage


@pytest.fixture
def no_shipped_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(config, "RESULTS", tmp_path / "results")
    return tmp_path / "results" / "runs"


@pytest.fixture
def command(capsys):
    """Gives the exit code, and the JSON if it was asked for and printed, or else all the text."""

    def call(*words):
        code = main([str(word) for word in words])
        out, err = capsys.readouterr()
        return code, json.loads(out) if "--json" in words and out else out + err

    return call


@pytest.fixture
def folder(tmp_path):
    """A user's folder: the corpus's first six requests, with their key."""
    path = tmp_path / "my cases"
    path.mkdir()
    cases = load_cases().cases[:6]
    for case in cases:
        (path / case.file).write_text(case.text)
    (path / "expected.jsonl").write_text(
        "".join(json.dumps({"file": c.file, "expect": c.expect}) + "\n" for c in cases)
    )
    return path


class ScriptedModel:
    """Stands in for the model arm. It gives the key's answer, unless `script` has another or an error for the case."""

    def __init__(self):
        self.key = {case.file.removesuffix(".txt"): case.expect for case in load_cases().cases}
        self.script, self.asked, self.name, self.workers = {}, [], "scripted", 1

    def answer(self, request):
        self.asked.append(request.reference)
        fields = self.script.get(request.reference, self.key[request.reference])
        if isinstance(fields, BaseException):
            raise fields
        usage = Usage(1, 1000, 0, 50, 0) if fields else Usage(1, None, None, None, None)
        return Outcome("model", fields, no_answer="" if fields else "It timed out.", usage=usage, seconds={"model": 2})


@pytest.fixture
def scripted(monkeypatch, no_shipped_runs):
    model, real = ScriptedModel(), answering.run_arm
    monkeypatch.setattr(answering, "run_arm", lambda d, r, arm: model.answer(r) if arm == "model" else real(d, r, arm))
    monkeypatch.setattr(
        runner, "describe_arm", lambda _, arm: {"model": model.name, "prompt": "p"} if arm == "model" else {}
    )
    monkeypatch.setattr(runner, "concurrency", lambda _: model.workers)
    return model
