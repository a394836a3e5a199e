"""The parts of the Contracts page."""
