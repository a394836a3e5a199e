"""The command line. It shows things and holds no logic."""
