"""Ledgers as people keep them: CSV, TSV and XLSX tables with one grant a row."""
