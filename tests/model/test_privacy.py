import ast
import json
import re
from dataclasses import replace
from decimal import Decimal

import pytest

from rightsdesk import config
from rightsdesk.desk.arms import run_arm
from rightsdesk.desk.proposals import clause_preview, propose_reading
from rightsdesk.formats.request import parse_request
from rightsdesk.llm import listed, prompts, redact
from rightsdesk.rights.grant import Clause, Grant

PRIVATE = ("Imogen", "Varga", "example.com", "Harbour", "7946", "330,000", "40,000")
CARDS = (
    "Name  : Imogen Varga\nEmail : imogen.varga@example.com\nPhone : 020 7946 0123\nAddress : 12 Harbour Row",
    "Imogen Varga\n12 Harbour Row, Leith\nimogen.varga@example.com, +44 20 7946 0123",
)


def leaks(text):
    return [word for word in PRIVATE if word in text]


@pytest.fixture
def renamed(page_text):
    """The page with its private parts under other headings and labels, with and without rules."""
    pages = []
    for heading in ("Rights Manager Contact", "Who To Call", "Notes", "Clause Extracts", "Appendix", ""):
        for card in CARDS:
            page = re.sub(r"Name  : .*\nEmail : .*", card, page_text).replace("Rights Manager Contact", heading)
            relabelled = page.replace("Licence fee ", "Consideration").replace("Rights manager of record", "Lead")
            pages += [page, relabelled, re.sub(r"-{10,}\n", "", relabelled)]
    assert all(leaks(page) == list(PRIVATE) for page in pages)
    return [parse_request(page) for page in pages]


def sent(desk, server, requests):
    for request in requests:
        run_arm(desk, request, "model")
    assert all("Greyling Networks" in call.asked and "sixty days" in call.asked for call in server.calls)
    return json.dumps([call.body for call in server.calls])


def test_the_list_of_fields_holds_with_redaction_off(desk, server, renamed, monkeypatch):
    monkeypatch.setattr(redact, "redact", lambda text, private: text)
    assert leaks(sent(desk, server, renamed)) == []


def test_redaction_holds_with_the_whole_page_let_through(desk, server, renamed, monkeypatch):
    monkeypatch.setattr(listed, "request_text", lambda request, *_: request.source)
    assert leaks(sent(desk, server, renamed)) == []


def test_with_both_locks_off_it_all_leaves(desk, server, case, monkeypatch):
    monkeypatch.setattr(redact, "redact", lambda text, private: text)
    monkeypatch.setattr(listed, "request_text", lambda request, *_: request.source)
    assert "Imogen" in leaks(sent(desk, server, [case]))


@pytest.mark.parametrize(
    "secret",
    [
        *("Imogen Varga", "imogen varga", "IMOGEN", "Varga", "a.b+c@studio.co.uk", "+1 (212) 555-0147", "212-555-0147"),
        *("USD 330,000", "330,000", "330000", "330 000", "$330k", "US$1.2 million", "€45.000,50", "45,000 EUR"),
        "three hundred and thirty thousand US dollars",
    ],
)
def test_private_things_repeated_in_notes_or_clauses_are_withheld(desk, case, secret):
    clause = Clause("A-9", f"See {secret} first.")
    request = replace(case, notes=clause.text, a=case.a._replace(clauses=(clause,)))
    assert prompts.verdict_prompt(request, desk.vocabulary).variable.count("See [withheld] first.") == 2
    assert clause_preview(desk, request.a, clause, request).endswith("See [withheld] first.")


def test_what_a_reading_needs_survives(desk, page_text):
    text = "Jordan and France, 1 May 2027 to 2028-01-31 (clause 12.3.4): Grant B waits 180 days, or 1,000 hours."
    page = page_text.replace("Imogen Varga", "May Jordan Grant").replace("Mexico", "Jordan")
    assert redact.redact(text, redact.private_in(parse_request(page))) == text


def test_a_clause_on_its_own_goes_with_the_licensee_and_without_the_fee(desk, server):
    clause = Clause("3(c)", "Acme pays 75,500 on signature.")
    propose_reading(desk, Grant(title="Secret Film", licensee="Acme", fee=Decimal(75_500)), clause)
    assert [call.asked for call in server.calls] == ["Licensee: Acme\nClause: Acme pays [withheld] on signature."]


def test_ledger_only_differs_by_the_clauses_alone(desk, server, case):
    for arm in ("model", "model-ledger-only"):
        run_arm(desk, case, arm)
    whole, bare = (call.asked.splitlines() for call in server.calls)
    assert [line.partition(":")[0] for line in whole if line not in bare] == ["A-4.2", "A-11.1", "B-3.2"]


def test_only_the_client_can_reach_the_network():
    clients = (
        r"(httpx2?|httpcore|requests|urllib3|urllib\.request|http\.client|aiohttp|websockets?|xmlrpc|ftplib|telnetlib"
        r"|(aio)?smtplib|imaplib|poplib|openai|anthropic|boto3)\b"
    )
    found = set()
    for path in [*config.ROOT.glob("rightsdesk/**/*.py"), *config.ROOT.glob("pages/*.py"), config.ROOT / "app.py"]:
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if re.search(r"http|urllib", text) or re.search(clients, text) else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                if any(re.match(clients, package + alias.name) for alias in node.names):
                    found.add(path.relative_to(config.ROOT).as_posix())
    assert found == {"rightsdesk/llm/client.py"}
