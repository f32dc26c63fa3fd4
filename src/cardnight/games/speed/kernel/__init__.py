"""Speed's rules again, compiled. It plays dealt games, and takes no setups."""
