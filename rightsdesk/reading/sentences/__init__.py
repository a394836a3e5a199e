"""Tagged words to statements: who says what, and about what."""
