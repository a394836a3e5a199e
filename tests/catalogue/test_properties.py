"""The check, the sweep and avails always agree."""

from collections import Counter
from datetime import date, timedelta
from itertools import combinations, product
from random import Random

import pytest

from rightsdesk.catalogue import candidates
from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.calendar_only import compare_with_calendar
from rightsdesk.catalogue.folding import fold
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Question
from rightsdesk.catalogue.readings import might_clash
from rightsdesk.catalogue.sweep import clear_proposed, sweep
from rightsdesk.rights.floors import interval_overlap
from rightsdesk.rights.policy import decide
from rightsdesk.rights.position import NO_READING, Position
from rightsdesk.rights.scope import Scope
from rightsdesk.rights.vocabulary import Vocabulary
from tests.catalogue.ledgers import TODAY, catalogue_of, random_acquisition, random_day, random_row, row

CELLS = list(
    product(
        ["Season 1, episode 2", "Season 1, episode 8", "Season 2, episode 1"],
        ["France", "Belgium", "Finland", "Quebec", "Sweden", "Japan"],
        ["SVOD", "AVOD", "Pay TV", "EST"],
        ["fr-CA (dubbed)", "fr-CA (subtitled)", "es-MX (dubbed)"],
    )
)
EVERYTHING = {"territory": "Worldwide", "platform": "All media", "start": date(2026, 1, 1), "end": date(2029, 12, 31)}


def ids(pair):
    return pair[0].grant.reference, pair[1].grant.reference


def sale_of(cell, first, last, **more):
    labels = dict(zip(("content", "territory", "platform", "languages"), cell, strict=True))
    return row("NEW", start=first, end=last, **labels | more)


def covering(slices, scope, day):
    return [piece for piece in slices if piece.first <= day <= piece.last and scope.meets(Scope.of(piece.box))]


@pytest.mark.parametrize("seed", range(6))
def test_the_sweep_equals_checking_every_pair(desk, seed, monkeypatch):
    monkeypatch.setattr(candidates, "_PAIRS_AT_ONCE", 50)
    rng = Random(seed)
    rows = [random_row(rng, f"G{n}", title=rng.choice(["One", "Two"])) for n in range(70)]
    catalogue = catalogue_of(desk, *rows)
    bound = {id(each): catalogue.position(each) for each in rows}
    pairs = [(a, b) for a, b in combinations(rows, 2) if a.title_key == b.title_key]
    answers = {ids((a, b)): decide(bound[id(a)], bound[id(b)], TODAY, desk.policy) for a, b in pairs}
    hits = {ids((a, b)) for a, b in pairs if answers[ids((a, b))].missing and might_clash(bound[id(a)], bound[id(b)])}

    found = sweep(catalogue, TODAY)

    for status, listed in (("conflict", found.conflicts), ("review", found.review)):
        assert listed
        assert {ids(p): p.answer for p in listed} == {k: a for k, a in answers.items() if a.status == status}
    assert [item.row for item in found.incomplete] == [each for each in rows if each.grant.missing]
    listed_hits = {frozenset(ids((item.row, other))) for item in found.incomplete for other in item.might_hit}
    assert listed_hits == set(map(frozenset, hits))
    assert found.examined < found.possible == len(pairs)


@pytest.mark.parametrize("seed", range(3))
def test_the_calendar_comparison_equals_the_floor_on_every_pair(desk, seed):
    rng, as_printed = Random(seed), Vocabulary()
    rows = [random_row(rng, f"G{n}", content="", languages="French") for n in range(50)]
    catalogue = catalogue_of(desk, *rows)
    bound = [(each, Position(each.grant, NO_READING, as_printed)) for each in rows]
    raised = {
        ids((a, b)) for (a, x), (b, y) in combinations(bound, 2) if interval_overlap(x, y, TODAY, desk.policy).blocked
    }
    found = sweep(catalogue, TODAY)
    comparison = compare_with_calendar(catalogue, found)
    assert comparison.raised == len(raised) > 0
    assert set(map(ids, comparison.missed)) == set(map(ids, found.conflicts)) - raised
    assert set(map(ids, comparison.false_alarms)) == raised - set(map(ids, found.conflicts + found.review))
    assert {pair.answer.status for pair in comparison.false_alarms} <= {"clear"}


def random_question(desk, seed, gaps):
    rng = Random(seed)
    rows = [random_row(rng, f"G{n}", gaps) for n in range(7)]
    rows += [random_acquisition(rng, f"I{n}", gaps=gaps) for n in range(rng.choice([0, 2, 3]))]
    question = Question(**EVERYTHING, exclusive=rng.random() < 0.5, licensee=rng.choice(["", "Ash"]))
    catalogue = catalogue_of(desk, *rows)
    return rng, catalogue, question, avails(catalogue, question, TODAY)


def test_each_cell_is_free_blocked_or_in_review_just_as_a_sale_of_it_would_be(desk):
    seen = Counter()
    scopes = {cell: desk.position(sale_of(cell, TODAY, TODAY).grant).deal.gross for cell in CELLS}
    for seed in range(16):
        rng, catalogue, question, answer = random_question(desk, seed, gaps=False)
        probes = [(cell, random_day(rng)) for cell in rng.sample(CELLS, 4)]
        for slices in filter(None, (answer.free, answer.blocked, answer.review)):
            for piece in rng.choices(slices, k=4):
                inside = [cell for cell in CELLS if scopes[cell].meets(Scope.of(piece.box))] or CELLS
                edge = rng.choice([piece.first - timedelta(1), piece.first, piece.last, piece.last + timedelta(1)])
                probes.append((rng.choice(inside), min(max(edge, question.start), question.end)))
        for cell, day in probes:
            sale = sale_of(cell, day, day, exclusive=question.exclusive, licensee=question.licensee)
            free, blocked, review = (
                covering(s, scopes[cell], day) for s in (answer.free, answer.blocked, answer.review)
            )
            state = "conflict" if blocked else "review" if review else "clear"
            assert len(free) == (state == "clear"), (seed, cell, day)
            assert clear_proposed(catalogue, [sale], TODAY).status == state, (seed, cell, day)
            seen[state] += 1
    assert min(seen[state] for state in ("conflict", "review", "clear")) > 15


@pytest.mark.parametrize("seed", range(8))
def test_a_sale_of_a_whole_free_slice_is_clear(desk, seed):
    rng, catalogue, question, answer = random_question(desk, seed, gaps=True)
    assert answer.available != "ALL"
    namer = Namer(desk.vocabulary)
    for piece in rng.sample(answer.free, min(8, len(answer.free))):
        words = namer.words(piece.box).values()
        sale = sale_of(words, piece.first, piece.last, exclusive=question.exclusive, licensee=question.licensee)
        # A label with no settled meaning is a doubt about the sale itself.
        if not (position := catalogue.position(sale)).doubts:
            assert position.deal.gross == Scope.of(piece.box), words
            assert clear_proposed(catalogue, [sale], TODAY).status == "clear", words


@pytest.mark.parametrize("seed", range(6))
def test_free_slices_neither_overlap_nor_touch(desk, seed):
    *_, answer = random_question(desk, seed, gaps=False)
    for ours, theirs in combinations(answer.free, 2):
        if Scope.of(ours.box).meets(Scope.of(theirs.box)):
            assert max(ours.first, theirs.first) - min(ours.last, theirs.last) > timedelta(1)


def test_coverage_equals_looking_at_each_cell(desk):
    seen = Counter()
    for seed in range(40):
        rng = Random(seed)
        rights = [random_acquisition(rng, f"I{n}", gaps=False, clauses=()) for n in range(3)]
        days = [start := random_day(rng), start + timedelta(rng.randrange(700))]
        picked = rng.sample(CELLS, 2)
        labels = ["; ".join(names) for names in zip(*picked, strict=True)]
        sale = sale_of([picked[0][0], *labels[1:]], *days, exclusive=rng.random() < 0.5)
        catalogue = catalogue_of(desk, sale, *rights)
        deals = [catalogue.position(each).deal for each in rights]
        days += [day for r in rights if days[0] <= (day := r.grant.start - timedelta(1)) <= days[1]]
        each_cell = product([picked[0][0]], *list(zip(*picked, strict=True))[1:])
        holders = [
            [d for d in deals if scope <= d.held and d.grant.start <= day <= d.grant.end]
            for scope in (catalogue.position(sale_of(cell, *days[:2])).deal.gross for cell in each_cell)
            for day in days
        ]
        shared = sale.grant.exclusive and not all(any(d.is_exclusive for d in some) for some in holders)
        expected = ["NO_RIGHTS_IN"] if not all(holders) else ["NO_EXCLUSIVE_RIGHTS_IN"] if shared else []
        assert [item.finding for item in sweep(catalogue, TODAY).coverage] == expected, seed
        seen[tuple(expected)] += 1
    assert len(seen) == 3


def test_masks_that_meet_still_meet_when_folded():
    rng = Random(1)
    blocks = [((1 << rng.choice([1, 1, 48, 1024])) - 1) << rng.randrange(9000) for _ in range(200)]
    masks = [
        *blocks,
        *(a | b for a, b in zip(blocks[:50], blocks[50:100], strict=True)),
        *(~m for m in blocks[:30]),
        -1,
    ]
    words = fold(masks)
    assert all(words[a] & words[b] for a, b in product(masks, masks) if a & b)
    assert max(words.values()) < 1 << 64


def test_wide_blocks_stay_apart_when_folded():
    french, spanish = ((1 << 144) - 1) << 144, ((1 << 144) - 1) << 288
    words = fold([french, spanish, -1])
    assert not words[french] & words[spanish]
