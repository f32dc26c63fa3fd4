"""Tournaments: who is in one, how its rounds are seated and scored, and seasons. No I/O."""
