"""Checks film and TV licences for conflicts."""
