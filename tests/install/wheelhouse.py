"""Packs installed packages back into wheels, so that pip can install them without a network."""

import zipfile
from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

INSTALLER_FILES = ("INSTALLER", "REQUESTED", "direct_url.json")


def fill_wheelhouse(folder, requirements):
    """Write a wheel for each of `requirements` and for all that they need, and no others."""
    for name in _needed(requirements, ()):
        _pack(distribution(name), folder)


def _needed(requirements, extras):
    names = set()
    for wanted in map(Requirement, requirements):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": e}) for e in ("", *extras)):
            names.add(canonicalize_name(wanted.name))
            names |= _needed(distribution(wanted.name).requires or (), wanted.extras)
    return names


def _pack(package, folder):
    name = canonicalize_name(package.name).replace("-", "_")
    tag = package.read_text("WHEEL").rpartition("Tag: ")[2].split()[0]
    with zipfile.ZipFile(folder / f"{name}-{package.version}-{tag}.whl", "w") as wheel:
        for file in package.files:
            made_by_pip = file.parts[0] == ".." or file.suffix == ".pyc"
            if not made_by_pip and file.name not in INSTALLER_FILES:
                wheel.write(file.locate(), str(file))
