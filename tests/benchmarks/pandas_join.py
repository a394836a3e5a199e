"""The speed to beat: a self-join on printed labels and dates. It knows no regions, languages or holdbacks."""

import json
import sys

import pandas as pd

KEYS = ["title", "territory", "platform"]


def main(path):
    ledger = pd.read_csv(path, parse_dates=["start", "end"], keep_default_na=False)
    cells = ledger[["grant_id", "licensee", "start", "end", "exclusivity", *KEYS]].assign(order=ledger.index)
    for column in KEYS[1:]:
        cells = cells.assign(**{column: cells[column].str.split(", ")}).explode(column)
    met = cells.merge(cells, on=KEYS)
    strangers = (met.order_x < met.order_y) & (met.licensee_x != met.licensee_y)
    overlapping = (met.start_x <= met.end_y) & (met.start_y <= met.end_x)
    exclusive = (met.exclusivity_x == "EXCLUSIVE") | (met.exclusivity_y == "EXCLUSIVE")
    found = met[strangers & overlapping & exclusive].drop_duplicates(["order_x", "order_y"])
    print(
        json.dumps({"conflicts": [{"a": a, "b": b} for a, b in zip(found.grant_id_x, found.grant_id_y, strict=True)]})
    )


if __name__ == "__main__":
    main(sys.argv[1])
