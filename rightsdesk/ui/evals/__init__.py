"""The parts of the Eval history page."""
