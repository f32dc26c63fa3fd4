#!/usr/bin/env python3
"""Runs Cardnight from a checkout, setting up .venv first if need be.

    python3 run.py [ARGS]         runs `cardnight ARGS`
    python3 run.py test [ARGS]    runs `pytest ARGS`; --quick leaves out the slow tests

Even Python 2 must parse this file to be told that it is too old: hence the type comments.
"""

import sys

if sys.version_info < (3, 11):
    sys.stderr.write(
        "Cardnight needs Python 3.11 or newer, and this is Python {}.{}.\n"
        "Get one from https://www.python.org/downloads/ and run this file with it.\n".format(
            *sys.version_info
        )
    )
    sys.exit(2)

import contextlib
import importlib.util
import json
import os
import platform
import shutil
import signal
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
STAMP = VENV / "cardnight.json"  # what was installed, and for which checkout
UNFINISHED = VENV / "cardnight.unfinished"  # exists while pip is at work
MOST_TEST_WORKERS = 8


class SetupError(Exception):
    """Something that only the user can put right."""


def main(arguments):
    # type: (list[str]) -> NoReturn
    testing = arguments[:1] == ["test"]
    with one_at_a_time():
        prepare({"test"} if testing else set())
    if not testing:
        hand_over([str(PROGRAMS / "cardnight")] + arguments)
    os.chdir(ROOT)
    provide_browser()
    workers = min(max(os.cpu_count() or 2, 2), MOST_TEST_WORKERS)
    hand_over([PYTHON, "-m", "pytest", "-n", str(workers), "--dist=worksteal"] + arguments[1:])


def prepare(extras):
    # type: (set[str]) -> None
    """Leave .venv holding Cardnight, its present dependencies and `extras`."""
    project, stamp = read_project(), read_stamp()
    usable = (
        not UNFINISHED.exists()
        and stamp.get("checkout", str(ROOT)) == str(ROOT)
        and succeeds([PYTHON, "-I", "-c", "import pip, sys; sys.exit(sys.version_info < (3, 11))"])
    )
    had_extras = set(stamp.get("extras", ()))
    if not usable:
        make_venv()
    elif (
        stamp.get("project") == project
        and extras <= had_extras
        and set(stamp.get("packages", ())) <= set(installed_packages())
        and any(PROGRAMS.glob("cardnight*"))
    ):
        return
    wanted = sorted(extras | had_extras)
    install(wanted)
    packages = installed_packages()
    stamp = {"checkout": str(ROOT), "project": project, "extras": wanted, "packages": packages}
    STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def read_project():
    # type: () -> list[object]
    """The parts of pyproject.toml that decide what is installed."""
    try:
        tables = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    except ValueError as error:
        raise SetupError("pyproject.toml cannot be read: {}".format(error))
    return [tables.get("build-system"), tables.get("project")]


def read_stamp():
    # type: () -> dict[str, Any]
    try:
        return dict(json.loads(STAMP.read_text(encoding="utf-8")))
    except (OSError, TypeError, ValueError):
        return {}


def installed_packages():
    # type: () -> list[str]
    layout = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    return sorted(folder.name for folder in VENV.glob(layout + "/*.dist-info"))


def make_venv():
    # type: () -> None
    for module in ("venv", "ensurepip"):
        if importlib.util.find_spec(module) is None:
            raise SetupError(
                "This Python lacks its {} module, which Cardnight needs to set itself up.\n"
                "On Debian or Ubuntu, install the package python{}.{}-venv, and run this again.\n"
                "Elsewhere, get a whole Python from https://www.python.org/downloads/".format(
                    module, *sys.version_info
                )
            )
    import venv

    if VENV.is_symlink() or VENV.is_file():
        VENV.unlink()
    elif VENV.exists():
        say("The .venv folder is unfinished, broken or was moved. Making it again.")
        shutil.rmtree(VENV)
    say("Setting up {}. This happens only once.".format(VENV))
    try:
        VENV.mkdir()
        UNFINISHED.touch()
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (ValueError, subprocess.CalledProcessError) as error:
        raise SetupError("Python could not make .venv: {}".format(error))


def install(extras):
    # type: (list[str]) -> None
    say("Installing what {} needs...".format("testing" if extras else "Cardnight"))
    target = ".[{}]".format(",".join(extras)) if extras else "."
    output = []
    # An older wheel is better than a newer source, which would need a compiler.
    options = ["--disable-pip-version-check", "--prefer-binary"]
    UNFINISHED.touch()
    with subprocess.Popen(
        [PYTHON, "-I", "-u", "-m", "pip", "install"] + options + ["-e", target],
        cwd=ROOT,
        env=dict(os.environ, PIP_USER="0"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            output.append(line)
            if line.startswith(("Collecting", "Installing", "WARNING: Retrying")):
                say("  " + line.partition(" (from ")[0].rstrip())
    # Only a pip that was stopped leaves half a package behind. One that gave up does not.
    if pip.returncode >= 0 and "cancelled by user" not in "".join(output):
        UNFINISHED.unlink()
    if pip.returncode:
        raise SetupError(
            "".join(output[-20:])
            + "\nThe installation failed, as pip says above. "
            + advice_on("".join(output))
        )
    say("Ready.")


def advice_on(pip_output):
    # type: (str) -> str
    if "Failed building wheel" in pip_output or "Cannot install on Python" in pip_output:
        return (
            "A package has no ready-made build for this Python on this computer. "
            "Delete .venv, and run this with an older Python: on an Intel Mac, 3.11 to 3.13."
        )
    return "If this computer is offline, connect it and run this again."


def provide_browser():
    # type: () -> None
    """Install Chromium if there is none. Without it, the tests that need it are skipped."""
    look = "import sys, tests.programs as p; sys.exit(p.find_chromium() is None)"
    if os.environ.get("CARDNIGHT_TEST_BROWSER") or succeeds([PYTHON, "-c", look]):
        return
    download = [PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not (sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get")):
        commands = [download]
    elif "UBUNTU_CODENAME" in platform.freedesktop_os_release():  # its chromium is only a snap
        commands = [download + ["--with-deps"]]
    else:
        commands = [["apt-get", "update", "-q"], ["apt-get", "install", "-qy", "chromium"]]
    say("The browser tests need Chromium, and there is none. Installing it:")
    for command in commands:
        say("  " + " ".join(command))
        subprocess.call(command, env=dict(os.environ, DEBIAN_FRONTEND="noninteractive"))
    if not succeeds([PYTHON, "-c", look]):
        say("That did not work. To run the browser tests too, install Chromium or Chrome.")


@contextlib.contextmanager
def one_at_a_time():
    # type: () -> Iterator[None]
    """Keep a second run from taking the first one's work for a half-made .venv."""
    with Path(__file__).open("rb") as this_file:
        if sys.platform != "win32":  # which itself refuses to delete a .venv in use
            import fcntl

            with contextlib.suppress(OSError):  # some network drives have no locks
                try:
                    fcntl.flock(this_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    say("Waiting for another run.py to finish setting up...")
                    fcntl.flock(this_file, fcntl.LOCK_EX)
        yield


def hand_over(command):
    # type: (list[str]) -> NoReturn
    """Run `command` in our place: Ctrl-C is for it to handle, and its exit status is ours."""
    if sys.platform == "win32":  # where exec would return to the prompt at once
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def succeeds(command):
    # type: (list[str]) -> bool
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def say(text):
    # type: (str) -> None
    """On stderr, so that Cardnight's own output can be piped."""
    sys.stderr.write(text + "\n")
    sys.stderr.flush()


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        say("\nStopped. Run this again to carry on.")
        sys.exit(130)
    except SetupError as problem:
        say(str(problem))
        sys.exit(2)
    except OSError as problem:
        say("Cardnight could not be set up: {}".format(problem))
        say("Check that you can write to {}, or delete .venv there and try again.".format(ROOT))
        sys.exit(2)
