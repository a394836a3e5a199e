"""Contract English to typed terms, each with its exact words."""
