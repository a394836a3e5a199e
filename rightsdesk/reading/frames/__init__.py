"""Statements to terms, one frame for each kind of term."""
