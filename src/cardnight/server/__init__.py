"""Routes, sockets, and one task for each table."""
