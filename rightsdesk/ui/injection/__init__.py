"""The parts of the Injection results page."""
