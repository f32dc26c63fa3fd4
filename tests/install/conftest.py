import os
import tomllib

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.install.commands import ROOT, run
from tests.install.wheelhouse import fill_wheelhouse
from tests.programs import git_path


@pytest.fixture(scope="session")
def offline(tmp_path_factory):
    """Variables under which pip needs no network to install Cardnight."""
    tables = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    declared = tables["build-system"]["requires"] + tables["project"]["dependencies"]
    wheelhouse = tmp_path_factory.mktemp("wheelhouse")
    # Hatchling asks for editables as it builds, and `run.py test` needs pytest-xdist.
    fill_wheelhouse(wheelhouse, [*declared, "editables", "pytest-xdist"])
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("CARDNIGHT_", "GIT_", "PIP_", "PYTEST_", "PYTHON"))
    }
    return inherited | {
        "CARDNIGHT_DATA": str(tmp_path_factory.mktemp("data")),  # never the user's own tables
        "GIT_CONFIG_GLOBAL": os.devnull,
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_FIND_LINKS": wheelhouse.as_uri(),
        "PIP_NO_CACHE_DIR": "1",
        "PIP_NO_INDEX": "1",
        "XDG_CACHE_HOME": str(tmp_path_factory.mktemp("cache")),  # each install has its own kernels
    }


@pytest.fixture(scope="session")
def repository(tmp_path_factory, offline):
    """A git repository whose one commit is the working tree as it is now."""
    folder = tmp_path_factory.mktemp("origin") / "cardnight.git"
    run(git_path(), "init", "--bare", folder, cwd=ROOT, env=offline)
    git = (git_path(), f"--git-dir={folder}", f"--work-tree={ROOT}")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run(*git, "add", "--all", cwd=ROOT, env=offline)
    run(*git, *author, "commit", "--message=The working tree", cwd=ROOT, env=offline)
    return folder
