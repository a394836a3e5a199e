"""A contract file to its text and pages."""
