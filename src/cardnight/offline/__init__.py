"""The offline app: the engine that runs in a browser's worker, and the command that builds it."""
