"""The use cases: the one place that joins reading, rules, formats, the store and models."""
