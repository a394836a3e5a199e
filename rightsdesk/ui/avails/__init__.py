"""The parts of the Avails page."""
