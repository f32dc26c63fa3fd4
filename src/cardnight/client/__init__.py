"""Playing at a server's table from Python."""
