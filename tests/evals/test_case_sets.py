import json

import pytest

from rightsdesk.evals.cases import load_cases, shipped_sets

pytestmark = pytest.mark.usefixtures("no_shipped_runs")
FLOOR = ("--arm", "clause-tag-strong")


@pytest.mark.parametrize("name", shipped_sets())
def test_a_shipped_set_is_the_same_by_name_and_by_path(name):
    assert load_cases(str(shipped_sets()[name])) == load_cases(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_folder_saved_on_windows_is_the_same_cases(folder, encoding):
    before = load_cases(str(folder)).digest
    for path in folder.iterdir():
        path.write_text(path.read_text() + "\n", encoding=encoding, newline="\r\n")
    assert load_cases(str(folder)).digest == load_cases(str(folder / "expected.jsonl")).digest == before


@pytest.mark.parametrize("days", [333.0, "333"])
def test_a_key_typed_loosely_means_the_same(folder, days):
    expect = {"verdict": "CONFLICT_HOLDBACK", "blocked_days": days}
    (folder / "expected.jsonl").write_text(json.dumps({"file": "RGT-0001-P1.txt", "tier": "Plain.", "expect": expect}))
    (case,) = load_cases(str(folder)).cases
    assert (case.tier, repr(case.expect["blocked_days"])) == ("plain", "333")


def test_a_key_may_give_only_some_fields(command, folder):
    line = {
        "file": "RGT-0001-P1.txt",
        "labelled_by": "Legal",
        "expect": {"verdict": "conflict_exclusive_overlap", "escalate": True},
    }
    (folder / "expected.jsonl").write_text(json.dumps(line))
    code, report = command("eval", folder, "--json")
    assert (code, report["measured"]["labelled_by"]) == (0, "Legal")
    assert [report["metrics"][name]["right"] for name in ("verdict", "escalate", "axis")] == [1, 1, None]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("\n{nope", "line 2 is not JSON"),
        ("[]", 'line 1 needs a "file"'),
        ('{"file": "gone.txt", "expect": {"review": true}}', "gone.txt: There is no such file"),
        ('{"file": "a", "expect": {}}', 'needs a "verdict"'),
        ('{"file": "a", "expect": {"verdict": "FINE"}}', 'verdict is "FINE"'),
        ('{"file": "a", "expect": {"verdict": "CONFLICT_HOLDBACK", "blocked_days": -1}}', "a whole number"),
        ('{"file": "a", "request": "", "expect": {"review": true}}\n' * 2, "line 2 lists a a second time"),
        ("", "lists no cases"),
    ],
)
def test_a_bad_key_gets_one_plain_message(command, folder, key, message):
    (folder / "expected.jsonl").write_text(key)
    code, said = command("eval", folder)
    assert code == 2 and message in said and "expected.jsonl" in said and said.count("\n") == 1


def test_a_folder_with_no_key_and_an_unknown_name_are_told_apart(command, tmp_path):
    assert "has no expected.jsonl" in command("eval", tmp_path)[1]
    assert "The sets are corpus" in command("eval", "corpos")[1]


def test_a_request_that_is_refused_is_counted_and_named(command, folder):
    (folder / "RGT-0001-P1.txt").write_text("Dear Imogen, see attached.")
    code, said = command("eval", folder, *FLOOR)
    assert code == 3 and "No answer for RGT-0001-P1.txt: The request has no" in said


def test_all_number_dates_can_be_given_an_order(command, folder):
    request = folder / "RGT-0001-P1.txt"
    request.write_text(request.read_text().replace("2027-02-04", "04/02/2027"))
    assert command("eval", folder, *FLOOR)[0] == 3
    assert command("eval", folder, *FLOOR, "--date-order", "dmy")[0] == 0


def test_only_the_cases_in_review_can_be_picked(command, folder):
    request = folder / "RGT-0001-P1.txt"
    text = request.read_text().replace("Benelux", "Scandinavia", 1).replace("Benelux", "Finland")
    request.write_text(text)
    report = command("eval", folder, "--in-review", "--json")[1]
    assert "RGT-0001-P1.txt" in report["wrong"] and "sent to review" in report["selection"]
    assert report["metrics"]["review_rate"]["count"] == report["cases"] < 6
