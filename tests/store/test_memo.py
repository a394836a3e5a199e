import re
from html import unescape

from rightsdesk.desk.decisions import decide
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.new_deal import clear_deal
from rightsdesk.desk.typed_rows import typed_rows
from rightsdesk.reports.memo import render_memo
from rightsdesk.ui.store_memo_kinds import deal_memo, finding_memo
from tests.store.shelf import G1, G2, IN_DOUBT, MURKY, TODAY, catalogue, put, queue, sale


def words(html):
    return " ".join(unescape(re.sub(r"<style.*</style>|<[^>]*>", " ", html, flags=re.DOTALL)).split())


def test_a_memo_has_both_grants_the_timeline_the_quotes_the_trace_and_the_decision():
    put(G1 | {"holdback_days": "60", "holdback_clause": "4.2"}, G2 | {"start": "2028-01-15"})
    decide(queue()[0], "accepted", "Waived in writing", "Bea")
    html = render_memo(finding_memo(open_desk(), queue()[0], TODAY))
    for part in (
        "Conflict: 46 days blocked",
        "Licensee Buyer G1 Buyer G2",
        "Blocked: 15 Jan to 29 Feb 2028",
        "Clause 4.2 (a keyed line) CLAUSE: HOLDBACK 4.2 GRANT A 60d",
        "R-8 Holdbacks",
        "Grant B came with no clause text.",
        "Risk accepted: Bea",
        "Waived in writing",
        "escalation horizon 60 days",
    ):
        assert part in words(html)
    assert 'class="holdback A"' in html


def test_every_kind_of_finding_has_a_memo_in_which_text_stays_text():
    odd = "<img src=x.png> {{ 7 * 7 }} & Sons"
    rows = [G1 | {"licensee": odd, "end": "open"}, G2, *IN_DOUBT, sale("In", direction="in"), sale("I", end="")]
    put(*rows, sale("Bad", title=odd, end="soon"), keep_rejected=True)
    assert len({type(item.finding.item) for item in queue()}) == 5
    memos = [render_memo(finding_memo(open_desk(), item, TODAY)) for item in queue()]
    assert any(odd in words(html) for html in memos) and any(MURKY[:-1] in words(html) for html in memos)
    assert not any(re.search(r"<(img|script|link)|https?:", html) for html in memos)


def test_a_new_deal_gets_one_memo_for_all_its_rows():
    put(G1)
    deal = typed_rows([sale("", licensee="Halcyon", territory=place) for place in ("France", "Spain")])
    memo = words(render_memo(deal_memo(open_desk(), clear_deal(catalogue(), deal, TODAY), "the stored catalogue")))
    assert "a new deal with Halcyon" in memo and "G1 and New 1" in memo
    assert "Territory: Spain" in memo and "1 of them on the deal summary only" in memo
