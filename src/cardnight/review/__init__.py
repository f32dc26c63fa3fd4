"""Looks back over a record: what each move cost or, against the clock, how quick each seat was."""
