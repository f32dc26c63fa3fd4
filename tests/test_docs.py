"""Runs the Python examples of the README and the manual.

A page's blocks run in order and share their names. One with `>>>` is checked as a doctest, one
that begins with a file's name is also saved as that file, and `INVITE` leads to a real table.
"""

import doctest
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.client.hosting import dealing
from tests.server.clients import TableHandle
from tests.server.running import running_server

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# (\w+\.py)\n")
INVITE = "http://127.0.0.1:8013/t/K7MQ4X"
BOT_PAGE = ROOT / "docs/writing-bots.md"


def examples_in(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))) if examples_in(page)
]


def test_the_library_page_has_examples():
    assert ROOT / "docs/library.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_examples_run_as_written(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "__main__"}
    for block in examples_in(page):
        if block.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs
        elif INVITE in block:
            with live_table() as link:
                exec(compile(block.replace(INVITE, link), page.name, "exec"), names)
        else:
            save_if_named(block, tmp_path)
            exec(compile(block, page.name, "exec"), names)


@pytest.mark.slow
def test_the_arena_plays_the_bot_of_the_bot_writers_page(tmp_path):
    for block in examples_in(BOT_PAGE):
        save_if_named(block, tmp_path)
    (command,) = re.findall(r"^cardnight arena .*", BOT_PAGE.read_text("utf-8"), re.MULTILINE)
    arguments = [sys.executable, "-m", *shlex.split(command)]
    ran = subprocess.run(arguments, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    assert "mybot:MyBot" in ran.stdout
    assert "forfeit" not in (ran.stdout + ran.stderr).lower()


def save_if_named(block, folder):
    if named := FILE_NAME.match(block):
        (folder / named[1]).write_text(block, encoding="utf-8")


@contextmanager
def live_table():
    with running_server() as server:
        table = TableHandle(server.url, "thirteen", ["normal"], start=False, players=2)
        with dealing(server, table) as link:
            yield link
