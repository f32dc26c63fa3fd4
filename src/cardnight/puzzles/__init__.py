"""Puzzles: positions proved from what one seat can see, and the judging of tries at them."""
