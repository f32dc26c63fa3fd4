"""Connections, below the routes: their limits and their flow control."""
