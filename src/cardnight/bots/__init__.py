"""Bots. Each works from a seat's view alone, so it can take over any seat at any time."""
