"""The sweep, coverage and avails over a whole ledger."""
