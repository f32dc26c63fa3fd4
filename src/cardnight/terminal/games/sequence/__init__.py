"""Sequence in a terminal."""
