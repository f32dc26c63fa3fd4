"""One module a game. `act(page)` makes one move by clicking, or returns False."""
