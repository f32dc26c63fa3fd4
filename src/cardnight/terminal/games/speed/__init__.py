"""Speed in a terminal."""
