"""The labels and periods that a statement names."""
