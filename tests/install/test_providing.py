"""How the tests get a browser, and what happens when they cannot."""

import os
import shutil
import sys

import pytest

import run as run_py
from tests import programs
from tests.install.commands import ROOT, run


@pytest.fixture
def commands(monkeypatch):
    """What run.py would call on a Debian machine without a browser, where nothing helps."""
    called = []
    monkeypatch.delenv(programs.BROWSER_SETTING, raising=False)
    monkeypatch.setattr(run_py, "succeeds", lambda command: False)
    monkeypatch.setattr(run_py.subprocess, "call", lambda command, env: called.append(command))
    monkeypatch.setattr(run_py.sys, "platform", "linux")
    monkeypatch.setattr(run_py.shutil, "which", lambda name: name)
    monkeypatch.setattr(run_py.platform, "freedesktop_os_release", dict)
    return called


@pytest.mark.parametrize(("user", "installer"), [(0, "apt-get"), (1000, run_py.PYTHON)])
def test_a_missing_browser_is_installed_openly_and_without_sudo(
    commands, monkeypatch, capsys, user, installer
):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    run_py.provide_browser()
    assert {command[0] for command in commands} == {installer}
    assert "chromium" in commands[-1]
    said = capsys.readouterr().err
    assert all(" ".join(command) in said for command in commands)
    assert "install Chromium or Chrome" in said


def test_a_browser_that_is_there_is_left_alone(commands, monkeypatch):
    monkeypatch.setattr(run_py, "succeeds", lambda command: True)
    run_py.provide_browser()
    assert commands == []


def test_without_a_browser_its_tests_are_skipped_with_advice(monkeypatch):
    monkeypatch.delenv(programs.BROWSER_SETTING, raising=False)
    monkeypatch.setattr(programs, "find_chromium", lambda: None)
    with pytest.raises(pytest.skip.Exception, match="apt install chromium"):
        programs.chromium_path()


@pytest.mark.parametrize(("ci", "status", "said"), [("", 0, "1 skipped"), ("true", 1, "1 failed")])
def test_a_skip_fails_in_ci(tmp_path, ci, status, said):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_skip.py").write_text("import pytest\ndef test_it(): pytest.skip('no')")
    env = os.environ | {"CI": ci}
    assert said in run(sys.executable, "-m", "pytest", cwd=tmp_path, env=env, status=status).stdout


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text(encoding="utf-8")
