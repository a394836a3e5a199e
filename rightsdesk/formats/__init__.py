"""Bytes to records with their offsets, and back."""
