"""Python's settings for a process that only serves."""

import sys

from cardnight.server.collector import tune_collector

# A busy event loop keeps the GIL from the store's thread for this long, several times in a write.
SECONDS_WITH_THE_GIL = 0.0002


def tune_interpreter() -> None:
    sys.setswitchinterval(SECONDS_WITH_THE_GIL)
    tune_collector()
