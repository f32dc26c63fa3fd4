"""Puts servers under load from outside. `server_load.py` runs the parts."""
