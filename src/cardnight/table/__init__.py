"""Seats, deals and clocks. There is no I/O here, and time is an argument."""
