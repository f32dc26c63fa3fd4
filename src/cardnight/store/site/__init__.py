"""What stands above one table: players, their results and ratings, and pairing."""
