"""Players, their ratings and their pairing, with no I/O. Time is an argument."""
