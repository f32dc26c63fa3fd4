"""Thirteen in a terminal."""
