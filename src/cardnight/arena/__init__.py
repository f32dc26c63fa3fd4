"""Bots against bots, on duplicate deals with rotated seats."""
