"""Thirteen on bit masks, compiled. `simulation` and `search` run on it."""
