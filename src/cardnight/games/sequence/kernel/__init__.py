"""Sequence in compiled code: the twin of the rules, and the strong bot's judgement and search."""
