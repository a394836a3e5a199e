"""The seeded corpus: planted facts, their wording, and the key that the policy gives for them."""
