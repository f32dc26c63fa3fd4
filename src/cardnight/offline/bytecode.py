"""Packs the app's Python as bytecode, since compiling is most of a start in a browser.

This script runs inside Pyodide, at build time: only that Python can write its own bytecode.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

STANDARD_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# Large, and of no use in a worker that has no network and no terminal.
LEFT_OUT = (
    *("email/", "ftplib.py", "http/", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py"),
    *("socketserver.py", "urllib/request.py", "wsgiref/", "xml/", "xmlrpc/"),
    *("_pyrepl/", "argparse.py", "cmd.py", "optparse.py", "pydoc.py", "multiprocessing/"),
    *("bdb.py", "doctest.py", "modulefinder.py", "pdb.py", "pickletools.py", "profile.py"),
    *("pstats.py", "trace.py", "unittest/", "logging/config.py", "logging/handlers.py"),
    *("configparser.py", "ctypes/", "dbm/", "plistlib.py", "sqlite3/", "tarfile.py", "wave.py"),
    *("_pydatetime.py", "_pyio.py"),  # each has a twin in C
)
# A header's flags and hash: there is no source to match.
_UNCHECKED = b"\x01\x00\x00\x00" + bytes(8)
_NO_DATE = (1980, 1, 1, 0, 0, 0)  # so that the same source gives the same bytes


def pack(path: str, files: Iterable[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files):
            archive.writestr(zipfile.ZipInfo(name, _NO_DATE), content, zipfile.ZIP_DEFLATED, 9)


def compiled(name: str, source: bytes) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0)
    return f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def main(packages: str, output: str) -> None:
    """Of the standard library, only what a start imports is compiled, since source is smaller."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, packages)
    importlib.import_module("cardnight.offline.engine")
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        kept = [(name, library.read(name)) for name in library.namelist()]
    pack(
        f"{output}/python_stdlib.zip",
        (
            compiled(name, content) if is_imported else (name, content)
            for name, content in kept
            if (is_imported := f"{STANDARD_LIBRARY}/{name}" in imported)
            or not name.startswith(LEFT_OUT)
        ),
    )
    files = (
        (each.relative_to(packages).as_posix(), each.read_bytes())
        for each in Path(packages).rglob("*")
        if each.is_file()
    )
    pack(
        f"{output}/engine.zip",
        (compiled(*each) if each[0].endswith(".py") else each for each in files),
    )
