"""run.py, in a tiny checkout whose `cardnight` command only says how it was called."""

import ast
import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.install.commands import ENVIRONMENT_PROGRAMS, PATIENCE, ROOT, run
from tests.programs import BROWSER_SETTING

PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "cardnight"
version = "1"
scripts = { cardnight = "cardnight:main" }
dependencies = []
optional-dependencies = { test = ["pytest-xdist"] }
"""
COMMAND = """
import json, os, sys

def main():
    print(json.dumps({"arguments": sys.argv[1:], "cwd": os.getcwd(), "source": __file__}))
    return 7 if "fail" in sys.argv else 0
"""


class Checkout:
    def __init__(self, folder, env):
        self.folder, self.env = folder, env
        (folder / "src/cardnight").mkdir(parents=True)
        (folder / "src/cardnight/__init__.py").write_text(COMMAND)
        shutil.copy(ROOT / "run.py", folder)
        self.depend_on()

    def depend_on(self, *packages):
        (self.folder / "pyproject.toml").write_text(PROJECT.replace("[]", json.dumps(packages)))

    def run(self, *arguments, status=0):
        command = (sys.executable, self.folder / "run.py", *arguments)
        return run(*command, cwd=self.folder.parent, env=self.env, status=status)

    def start(self):
        command = (sys.executable, self.folder / "run.py")
        return subprocess.Popen(
            command, env=self.env, stderr=subprocess.PIPE, text=True, start_new_session=True
        )

    def run_after(self, prelude):
        """On a Python that `prelude` has made worse. It must be refused."""
        script = f"import runpy, sys; {prelude}; runpy.run_path('run.py', run_name='__main__')"
        return run(sys.executable, "-c", script, cwd=self.folder, env=self.env, status=2)

    def installed(self, pattern):
        return list(self.folder.glob(f".venv/**/site-packages/{pattern}"))


@pytest.fixture
def checkout(tmp_path, offline):
    return Checkout(tmp_path / "Tiến Lên", offline)


def test_it_sets_up_once_and_hands_over_from_any_folder(checkout, tmp_path):
    first = checkout.run("judge", "3S 3C")
    assert "Setting up" in first.stderr
    called = json.loads(first.stdout)
    assert called["arguments"] == ["judge", "3S 3C"]
    assert tmp_path.samefile(called["cwd"])
    assert checkout.run("fail", status=7).stderr == ""

    next(checkout.folder.glob(f".venv/{ENVIRONMENT_PROGRAMS}/cardnight*")).unlink()
    assert "Installing" in checkout.run().stderr


def test_it_installs_what_tests_need_and_runs_them(checkout):
    (checkout.folder / "test_two.py").write_text("def test_good(): pass\ndef test_bad(): 1 / 0")
    checkout.env = checkout.env | {BROWSER_SETTING: sys.executable}
    assert "1 failed, 1 passed" in checkout.run("test", status=1).stdout
    assert "1 passed" in checkout.run("test", "-k", "good").stdout


def test_it_keeps_up_with_the_dependencies(checkout):
    checkout.depend_on("absent")
    failure = checkout.run(status=2).stderr
    assert "absent" in failure
    assert "run this again" in failure

    checkout.depend_on("msgspec")
    assert "Making it again" not in checkout.run().stderr
    assert checkout.installed("msgspec")

    for folder in checkout.installed("msgspec*"):
        shutil.rmtree(folder)
    checkout.run()
    assert checkout.installed("msgspec")


def test_it_repairs_a_half_made_venv_and_then_a_moved_one(checkout, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", ".venv", cwd=checkout.folder, env=None)
    assert "Making it again" in checkout.run().stderr

    checkout.folder = checkout.folder.rename(tmp_path / "moved")
    source = json.loads(checkout.run().stdout)["source"]
    assert (checkout.folder / "src/cardnight/__init__.py").samefile(source)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent as a POSIX signal.")
def test_ctrl_c_stops_it_cleanly_and_two_runs_at_once_repair_it_once(checkout):
    with checkout.start() as stopped:
        next(line for line in stopped.stderr if line.startswith("Installing"))
        os.killpg(stopped.pid, signal.SIGINT)
        assert stopped.stderr.read().strip() == "Stopped. Run this again to carry on."
    assert stopped.returncode == 130

    with checkout.start() as first, checkout.start() as second:
        said = "".join(each.communicate(timeout=PATIENCE)[1] for each in (first, second))
    assert (first.returncode, second.returncode) == (0, 0)
    assert said.count("Making it again") == 1


def test_an_old_python_is_told_so(checkout):
    said = checkout.run_after("sys.version_info = (3, 10, 0)").stderr
    assert "needs Python 3.11 or newer, and this is Python 3.10" in said


def test_an_old_python_can_parse_it():
    tree = ast.parse((ROOT / "run.py").read_text(encoding="ascii"), feature_version=(3, 4))
    newer = (ast.JoinedStr, ast.AnnAssign)
    for node in ast.walk(tree):
        assert not isinstance(node, newer), node.lineno
        for field in ("annotation", "returns", "cause", "kwonlyargs"):
            assert not getattr(node, field, None), ast.unparse(node)


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_that_cannot_make_a_venv_is_told_what_to_install(checkout, module):
    said = checkout.run_after(f"sys.modules['{module}'] = None").stderr
    assert f"lacks its {module} module" in said
    assert f"python3.{sys.version_info.minor}-venv" in said
    assert not (checkout.folder / ".venv").exists()


def test_a_damaged_pyproject_is_named(checkout):
    (checkout.folder / "pyproject.toml").write_text("<<<<<<<")
    assert "pyproject.toml cannot be read" in checkout.run(status=2).stderr
