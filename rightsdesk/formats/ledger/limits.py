"""How much a ledger file may hold."""

MOST_BYTES = 500 * 2**20
MOST_ROWS = 2_000_000
MOST_COLUMNS = 500
MOST_CELLS = 50_000_000
LONGEST_CELL = 1_000_000
MOST_UNPACKED_BYTES = 2 * 2**30
# Real workbooks unpack to about 10 times their size.
MOST_GROWTH = 100
ANY_GROWTH_BELOW = 32 * 2**20
HEADER_WITHIN_ROWS = 50
