"""Live tables, for the server and the terminal alike. No HTTP, database or thread is here."""
