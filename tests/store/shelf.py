"""A small ledger, and short ways to put it in the store and see what the store then holds."""

import csv
import io
from datetime import date

from sqlalchemy import select

from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.decisions import queue_of
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.editing import revise, versions_of
from rightsdesk.desk.findings import findings_of
from rightsdesk.desk.importing import Choices, import_ledger
from rightsdesk.desk.ledgers import read_files
from rightsdesk.desk.stored import stored_ledger
from rightsdesk.desk.typed_rows import typed_row
from rightsdesk.store import database, schema
from rightsdesk.store.location import location

TODAY = date(2026, 8, 25)
MURKY = "Licensor shall not license the Picture to others for the period stated in Schedule 4."


def sale(grant_id, **cells):
    usual = {"title": "Marram Foundry", "licensee": f"Buyer {grant_id}", "territory": "France", "platform": "SVOD"}
    window = {"languages": "All", "start": "2027-01-01", "end": "2027-12-31", "exclusivity": "exclusive"}
    return {"grant_id": grant_id, **usual, **window, **cells}


G1 = sale("G1", fee="5000", currency="EUR")
G2 = sale("G2", start="2027-12-01", end="2028-11-30")
"""Overlaps G1 by 31 days."""
IN_DOUBT = [
    sale("D1", title="Tern", clauses=f"4.2 {MURKY}"),
    sale("D2", title="Tern", start="2028-01-15", end="2028-12-31"),
]


def as_csv(rows):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(column for row in rows for column in row)))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue().encode()


def ledger_of(*rows, name="ledger.csv"):
    return read_files([(name, as_csv(rows))])


def put(*rows, name="ledger.csv", **choices):
    return import_ledger(ledger_of(*rows, name=name), "Ada", Choices(**choices))


def amend(grant_id, **cells):
    latest = versions_of(grant_id)[-1]
    revise(typed_row(cells, latest.row), "amended", "Bea", "Letter of 3 May", latest.number)


def stored(grant_id):
    return next(row for row in stored_ledger().rows if row.grant.reference == grant_id)


def catalogue():
    return open_catalogue(open_desk(), stored_ledger())


def findings():
    return findings_of(sweep(catalogue(), TODAY), open_desk())


def queue():
    return queue_of(findings())


def contents():
    """Every row of every table."""
    with database.reading(location()) as db:
        tables = schema.metadata.sorted_tables if db else []
        return {table.name: db.execute(select(table).order_by(*table.primary_key)).all() for table in tables}
