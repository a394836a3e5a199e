"""Scopes, days, terms and the policy. No I/O and no clock."""
