import json
import os
import shutil
import sys

import pytest
from click.testing import CliRunner

from cardnight.cli import cardnight
from cardnight.offline.runtimes import PYODIDE


def site(folder, cache):
    return CliRunner().invoke(cardnight, ["site", str(folder), "--cache", str(cache)])


def files_in(folder):
    found = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in found}


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts an `npm` that runs some Python alone on the PATH, beside a `node`."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def install(script):
        for name in ("npm", "node"):
            (folder / name).write_text(f"#!{sys.executable}\n{script}\n")
            (folder / name).chmod(0o755)

    return install


def test_a_second_build_is_the_same_and_replaces_only_the_apps_own(
    built_app, runtime_cache, tmp_path
):
    folder = shutil.copytree(built_app, tmp_path / "thư mục")
    (folder / "CNAME").write_text("cards.example")
    (folder / "static/0123456789").mkdir()
    (folder / "static/0123456789/main.js").write_text("old")
    (folder / "static/photos").mkdir()
    (folder / "static/photos/me.txt").write_text("mine")
    result = site(folder, runtime_cache)
    assert (result.exit_code, "Fetching" in result.output) == (0, False)
    others = {"CNAME": b"cards.example", "static/photos/me.txt": b"mine"}
    assert files_in(folder) == files_in(built_app) | others


def test_the_licences_go_with_it_and_no_path_of_this_machine(built_app):
    files = files_in(built_app)
    assert b"Mozilla Public License Version 2.0" in files["licences/MPL-2.0.txt"]
    named = {word for word in files["licences/README.txt"].decode().split() if ".txt" in word}
    assert {f"licences/{name.strip(',')}" for name in named} | {"licences/README.txt"} == {
        name for name in files if name.startswith("licences/")
    }
    assert json.loads(files["cardnight-app.json"])["format"] == 1
    assert not any(os.fsencode(built_app) in content for content in files.values())


@pytest.mark.skipif(os.name == "nt", reason="The stand-in is a script with a #! line.")
@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        (None, "needs node, which is not on the PATH"),
        ("raise SystemExit('no route to the registry')", "It said:\nno route to the registry"),
        ("open('pyodide.tgz', 'w').write('something else')", "is not the pinned file"),
    ],
)
def test_it_says_what_is_missing_and_writes_nothing(tmp_path, stand_in, npm, cause):
    cache = tmp_path / "cache"
    cache.mkdir()
    (cache / PYODIDE.sha256).write_text("damaged, so fetched again")
    if npm:
        stand_in(npm)
    result = site(tmp_path / "app", cache)
    assert (result.exit_code, cause in result.output) == (2, True), result.output
    assert not (tmp_path / "app").exists()
    assert [each.name for each in cache.iterdir()] == [PYODIDE.sha256]


def test_it_never_writes_over_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = site(tmp_path, tmp_path / "cache")
    assert (result.exit_code, "“index.html”, which is not this app’s" in result.output) == (2, True)
    assert files_in(tmp_path) == {"index.html": b"mine"}


def test_a_folder_inside_a_file_is_refused_before_any_work(tmp_path):
    (tmp_path / "file").touch()
    result = site(tmp_path / "file/app", tmp_path / "cache")
    assert (result.exit_code, "is a file" in result.output) == (2, True)


def test_a_server_is_given_only_a_built_app(tmp_path):
    result = CliRunner().invoke(cardnight, ["serve", "--offline-app", str(tmp_path)])
    assert (result.exit_code, "has no app in it" in result.output) == (2, True)
