"""Talking to a language model: providers, prompts, the send filter, a cache and a call cap."""
