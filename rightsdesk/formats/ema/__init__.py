"""EMA Avails, the trade's exchange format."""
