"""Runs commands as a user at a terminal would."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 300  # seconds

ENVIRONMENT_PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd, env, status=0):
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


@contextmanager
def serving(*command, cwd, env):
    """Runs `COMMAND serve`, and gives the address that it prints."""
    arguments = (*command, "serve", "--no-browser", "--port", "0")
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with log.open("wb") as output:
            server = subprocess.Popen(arguments, cwd=cwd, env=env, stdout=output, stderr=output)
        try:
            yield _address_in(log, server)
        finally:
            _stop(server)
        assert "Traceback" not in log.read_text(errors="replace"), log.read_text(errors="replace")


def _address_in(log, server):
    deadline = time.monotonic() + PATIENCE
    while not (found := re.search(r"(http://\S+)\s", said := log.read_text(errors="replace"))):
        assert server.poll() is None, said
        assert time.monotonic() < deadline, said
        time.sleep(0.1)
    return found[1]


def _stop(server):
    if os.name == "nt":  # where run.py stays on as the server's parent
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(server.pid)], capture_output=True)
    server.terminate()  # a kill would leave its kernel compiler running
    server.wait(PATIENCE)
