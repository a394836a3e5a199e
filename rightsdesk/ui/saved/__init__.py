"""The parts of the pages that work on the stored catalogue."""
