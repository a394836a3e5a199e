"""Carve-outs: cells that are left out of the grant, or only out of its exclusivity."""
