import pytest

from cardnight.offline.build import build
from cardnight.offline.runtimes import PACKAGES, cache_folder, cached


@pytest.fixture(scope="session")
def runtime_cache():
    if not all(cached(package, cache_folder()) for package in PACKAGES):
        pytest.skip(
            "This test needs the app's runtimes. Run `cardnight site DIR` once to get them."
        )
    return cache_folder()


@pytest.fixture(scope="session")
def built_app(runtime_cache, tmp_path_factory):
    """The app's folder, which no test may change."""
    folder = tmp_path_factory.mktemp("app")
    build(folder, runtime_cache, lambda _: None)
    return folder
