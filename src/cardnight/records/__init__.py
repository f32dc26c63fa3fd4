"""Records: a deal and its moves, as TOML that people can read and write."""
