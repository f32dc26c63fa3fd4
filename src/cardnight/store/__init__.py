"""Keeps tables. A table is stored as its party, the origin of each deal, and a log of moves."""
