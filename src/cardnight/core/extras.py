"""How to add an optional part to this very installation."""

import sys
from importlib.metadata import requires


def install_command(extra: str) -> str:
    """It names the extra's own packages, since no index has one called `cardnight` of ours."""
    listed = (each.replace('"', "'").partition(";") for each in requires("cardnight") or ())
    packages = (f'"{name.strip()}"' for name, _, marker in listed if f"== '{extra}'" in marker)
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install {' '.join(packages)}"
