"""Runs commands as a user at a terminal would."""

import os
import subprocess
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
