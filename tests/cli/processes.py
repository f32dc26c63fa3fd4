"""The `cardnight` command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.server.running import PATIENCE

COMMAND = [sys.executable, "-m", "cardnight"]


def cardnight(*arguments, input=None, **variables):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=os.environ | variables,
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=4 * PATIENCE,
    )


@contextmanager
def serving(*arguments, command=COMMAND, **variables):
    """A running server's process, with the address that it printed as `url`."""
    with subprocess.Popen(
        [*command, *map(str, arguments)],
        env=os.environ | {"CARDNIGHT_NO_BROWSER": "1"} | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            first_line = process.stdout.readline()
            found = re.search(r"http://\S+", first_line)
            assert found, first_line + process.stdout.read()
            process.url = found[0]
            yield process
        finally:
            process.kill()
