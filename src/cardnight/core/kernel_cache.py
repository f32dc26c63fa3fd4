"""Where compiled kernels are kept. The package's own folder may be read-only, so never there."""

import hashlib
import shutil
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile

import platformdirs

_PACKAGE = Path(__file__).parents[1]


@cache
def cache_folder(game: str) -> Path | None:
    """None if the user's cache cannot be written to.

    Numba notices a change only to an entry point's own file, so the folder's name follows from
    every file that could have been compiled in.
    """
    sources = sorted((*_PACKAGE.glob("core/*.py"), *_PACKAGE.glob(f"games/{game}/**/*.py")))
    install = _digest(f"{_PACKAGE} {sys.version}".encode())
    release = _digest(b"".join((version("numba").encode(), *map(Path.read_bytes, sources))))
    home = platformdirs.user_cache_path("cardnight", False) / "kernels" / f"{game}-{install}"
    folder = home / release
    try:
        if not folder.exists():
            for outdated in home.glob("*"):
                if outdated != folder:  # another process may have made it just now
                    shutil.rmtree(outdated, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
