"""Damaged input gets an answer that holds together, or one plain refusal. It never gets a traceback."""

import csv
import io
import json
import zipfile
from datetime import date
from functools import cache

import pytest

from rightsdesk import InputError, config
from rightsdesk.catalogue.as_json import avails_json, sweep_json
from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.question import Question
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.check import FLOORS, check_floor, check_request
from rightsdesk.desk.ledgers import read_files
from rightsdesk.desk.understood import Understanding
from rightsdesk.formats.request import parse_request
from rightsdesk.rights.grant import Clause
from tests.fuzz.mutation import VALUES, as_saved, damage_bytes, mutate, rounds, trying
from tests.ledgers.samples import workbook
from tests.ledgers.test_ema import XML

TODAY = date(2026, 8, 25)
QUESTION = Question("Worldwide", "All media", date(2026, 1, 1), date(2030, 1, 1), exclusive=True)


@cache
def pages():
    lines = (config.DATA / "cases" / "practice.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line)["request"] for line in lines]


@cache
def demo_rows():
    with (config.DATA / "demo" / "catalogue.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def damaged_table(rng):
    header, *rows = demo_rows()
    at = rng.randrange(len(rows) - 5)
    table = [list(row) for row in (header, *rows[at : at + 5])]
    for _ in range(rng.randrange(5)):
        row, column = rng.choice(table), rng.randrange(len(header))
        row[column] = rng.choice([rng.choice(VALUES), mutate(rng, row[column]), " ".join(rng.sample(VALUES, 3))])
    return table


def zipped(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def use_ledger(desk, name, data):
    try:
        ledger = read_files([(name, data)])
    except InputError as refusal:
        assert name in str(refusal)
        return None
    catalogue = open_catalogue(desk, ledger)
    swept, free = sweep(catalogue, TODAY), avails(catalogue, QUESTION, TODAY)
    grants = list(Understanding(desk, ledger).grants_json())
    json.dumps([grants, sweep_json(swept, desk.vocabulary), avails_json(free, desk.vocabulary)], allow_nan=False)
    if ledger.rejected:
        assert swept.status != "clear"
        assert not {piece.title_key for piece in free.free} & {row.title_key for row in ledger.rejected}
    return ledger


def test_requests(desk):
    for rng in rounds(150):
        data = as_saved(rng, mutate(rng, rng.choice(pages())))
        with trying(data):
            try:
                request = parse_request(data)
            except InputError as refusal:
                assert len(str(refusal)) < 400
                continue
            for checked in (check_request(desk, request), check_floor(desk, request, rng.choice(FLOORS))):
                for span in json.loads(json.dumps(checked.to_json()))["evidence"]:
                    assert request.source[span["start"] : span["end"]] == span["quote"]


def test_csv_ledgers(desk):
    for rng in rounds(80):
        table, written = damaged_table(rng), io.StringIO()
        csv.writer(written, delimiter=rng.choice(",,;\t")).writerows(table)
        data = as_saved(rng, mutate(rng, written.getvalue())) if rng.random() < 0.5 else written.getvalue().encode()
        with trying(data):
            ledger = use_ledger(desk, "ledger.csv", data)
            if ledger and data == written.getvalue().encode():
                assert len(ledger.rows) + len(ledger.rejected) + len(ledger.ignored) == len(table) - 1


def test_workbooks(desk):
    with zipfile.ZipFile(io.BytesIO(workbook({"Deals": demo_rows()[:5]}))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}
    for rng in rounds(40):
        victim = rng.choice([name for name in parts if "sheet" in name or "workbook" in name])
        data = zipped(parts | {victim: mutate(rng, parts[victim].decode()).encode()})
        data = damage_bytes(rng, zipped(parts)) if rng.random() < 0.3 else data
        with trying(data):
            use_ledger(desk, "ledger.xlsx", data)


def test_ema_xml(desk):
    for rng in rounds(40):
        data = mutate(rng, XML).encode()
        with trying(data):
            use_ledger(desk, "avails.xml", data)


def test_clauses(desk):
    requests = [request for request in map(parse_request, pages()) if request.a.clauses]
    for rng in rounds(200):
        grant = rng.choice(requests).a
        clause = rng.choice(grant.clauses)
        damaged = Clause(clause.ref, mutate(rng, clause.text), clause.heading)
        with trying(damaged.text):
            position = desk.position(
                grant._replace(clauses=tuple(damaged if c is clause else c for c in grant.clauses))
            )
            assert position.reach
            for span in (span for term in position.reading.terms for span in term.spans):
                assert 0 <= span.start <= span.end <= len(span.clause.text)


def test_a_workbook_that_lost_some_bytes_is_refused():
    whole = workbook({"Deals": demo_rows()[:2]})
    with pytest.raises(InputError, match="damaged workbook"):
        read_files([("ledger.xlsx", whole[:100] + whole[300:])])
