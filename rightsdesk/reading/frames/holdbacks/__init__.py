"""Holdbacks: who promises to keep whom out of which cells, and for how long."""
