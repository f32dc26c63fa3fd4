import os
import tomllib

import pytest

from tests.install.commands import ROOT
from tests.install.wheelhouse import fill_wheelhouse


@pytest.fixture(scope="session")
def offline(tmp_path_factory):
    """Variables under which pip finds what pyproject.toml declares, and nothing else."""
    tables = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    declared = tables["build-system"]["requires"] + tables["project"]["dependencies"]
    wheelhouse = tmp_path_factory.mktemp("wheelhouse")
    fill_wheelhouse(wheelhouse, [*declared, "editables"])  # which hatchling asks for as it builds
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("CARDNIGHT_", "GIT_", "PIP_", "PYTHON"))
    }
    return inherited | {
        "GIT_CONFIG_GLOBAL": os.devnull,
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_FIND_LINKS": wheelhouse.as_uri(),
        "PIP_NO_CACHE_DIR": "1",
        "PIP_NO_INDEX": "1",
    }
