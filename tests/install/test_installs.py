"""Each way of getting Cardnight ends in a game, played in a real browser."""

import sys
import venv

import httpx
import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from tests.browser.tables import make_table, play_now, play_to_end, visit
from tests.browser.watching import watched_page
from tests.install.commands import ENVIRONMENT_PROGRAMS, run, serving
from tests.programs import git_path

# An installed server's bots keep a person's pace, so these games are a few moves from the end.
ENDINGS = {
    "speed": {"setup": {"hands": ["8H 9H", "2C 2D"], "centre": ["7D", "QC"], "side": ["5D", "5C"]}},
    "sequence": {
        "rules": {"sequences_to_win": 1},
        "setup": {"hands": ["2S", "9H"], "chips": {"blue": "c1 d1 e1", "green": "g9"}, "first": 1},
    },
    "thirteen": {"setup": {"hands": ["2H", "3S 5D"]}},
}


def from_a_clone(repository, folder, env):
    return sys.executable, cloned(repository, folder, env) / "run.py"


def from_a_wheel(repository, folder, env):
    build = (sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}")
    run(*build, cwd=cloned(repository, folder, env), env=env)
    (folder / "my cardnight").rename(folder / "gone")
    return installed(next(folder.glob("*.whl")), folder, env)


def from_a_git_url(repository, folder, env):
    return installed(f"git+{repository.as_uri()}", folder, env)


def cloned(repository, folder, env):
    run(git_path(), "clone", repository, "my cardnight", cwd=folder, env=env)
    return folder / "my cardnight"


def installed(source, folder, env):
    venv.create(folder / "venv", symlinks=sys.platform != "win32")
    programs = folder / "venv" / ENVIRONMENT_PROGRAMS
    pip = (sys.executable, "-m", "pip", "--python", folder / "venv")
    run(*pip, "install", "--no-compile", source, cwd=folder, env=env)
    return (programs / "cardnight",)


@pytest.fixture(scope="module", params=[from_a_clone, from_a_wheel, from_a_git_url])
def url(request, repository, offline, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    with serving(*request.param(repository, folder, offline), cwd=folder, env=offline) as address:
        yield address


def test_it_serves_the_page(url):
    page = httpx.get(url, trust_env=False, timeout=60)
    assert page.status_code == 200
    assert "Cardnight" in page.text


def test_a_browser_starts_each_game_and_plays_one_to_its_end(url, browser):
    page, faults = watched_page(browser, url)
    with page.context:
        for name in GAMES:
            play_now(page, name)
            visit(page, make_table(url, name, **ENDINGS[name]))
            ending = play_to_end(page, name)
            expect(ending.get_by_role("button", name="Play again")).to_be_visible()
    assert faults == []
