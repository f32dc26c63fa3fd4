"""Mines puzzles from games between the built-in bots. The same seed gives the same puzzles."""
