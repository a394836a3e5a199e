"""A contract's own names: its defined terms and cross-references."""
