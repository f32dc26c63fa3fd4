"""Writes the offline app: the browser client, the engine, and the runtime that it needs."""

import base64
import hashlib
import json
import shutil
import tarfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from cardnight.api.catalogue import catalogue
from cardnight.api.client_files import (
    APP_FOLDERS,
    APP_MARK,
    APP_POLICY,
    PACKAGE,
    VERSION_CHARACTERS,
    client_files,
    page_html,
    version_of,
)
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import phrase, quoted
from cardnight.offline import runtimes
from cardnight.offline.runtimes import LICENCE_TEXTS, PACKAGES, PYODIDE, WHEELS, Package, Report
from cardnight.protocol.codec import encode

Files = dict[str, bytes]

_OURS = (*APP_FOLDERS, "index.html", "sw.js")
# All else in the package needs a server, a terminal or compiled kernels.
_IN_ENGINE = (
    *("api", "bots", "core", "games", "lessons", "locales", "offline", "players", "protocol"),
    *("puzzles", "records", "review", "rooms", "rulebook", "table"),
)
# Many hosts do not know that `.mjs` is JavaScript.
_FROM_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_PYODIDE_LICENCES = ("MPL-2.0", "Python-2.0.1", "MIT", "NCSA", "Zlib", "bzip2-1.0.6")
_COMPILE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./package/pyodide.mjs";
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", ".");
pyodide.runPython(readFileSync("packages/cardnight/offline/bytecode.py", "utf8"));
pyodide.runPython("main('/build/packages', '/build')");
"""


def build(folder: Path, cache: Path, report: Report) -> int:
    """The bytes written. Nothing in `folder` changes until all is ready."""
    _require_free(folder)
    node = runtimes.program("node")
    fetched = {package: runtimes.fetch(package, cache, report) for package in PACKAGES}
    report(phrase("building.compiling"))
    runtime, engine = _python(fetched, node)
    # A file, so that the first page need not wait for the engine.
    games = encode(catalogue(features=())).encode()
    files = app_files(runtime, client_files() | {"engine.zip": engine, "games.json": games})
    files |= _licences(fetched)
    write(folder, files)
    return sum(map(len, files.values()))


def app_files(runtime: Files, static: Files) -> Files:
    """Each folder is named by its content, so a build never meets another's files."""
    runtime_at = f"runtime/{version_of(runtime)}/"
    sizes = {name: len(content) for name, content in runtime.items()}
    sizes["engine.zip"] = len(static["engine.zip"])
    static = static | {"build.json": encode({"runtime": runtime_at, "sizes": sizes}).encode()}
    static_at = f"static/{version_of(static)}/"
    files = {runtime_at + name: content for name, content in runtime.items()}
    files |= {static_at + name: content for name, content in static.items()}
    policy = f'<meta http-equiv="Content-Security-Policy" content="{APP_POLICY}">'
    page = page_html(static, "./", "offline/start.js").replace("<title>", f"{policy}<title>")
    listing = {"version": version_of(files), "page": page, "files": _integrity_of(files)}
    worker = static["offline/app-service-worker.js"].decode()
    worker = worker.replace('JSON.parse("BUILD")', encode(listing))
    mark = encode({"format": 1, "version": listing["version"]})
    return files | {APP_MARK: mark.encode(), "sw.js": worker.encode(), "index.html": page.encode()}


def write(folder: Path, files: Files) -> None:
    """In order, so the page comes after all that it names. Then an earlier build's files go."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    current = {folder.joinpath(*name.split("/")[:2]) for name in files}
    for versioned in ("static", "runtime"):
        for old in set((folder / versioned).glob("[0-9a-f]" * VERSION_CHARACTERS)) - current:
            shutil.rmtree(old)


def _require_free(folder: Path) -> None:
    if file := next((each for each in folder.parents if each.is_file()), None):
        raise BadArgument("building.refusal.not_a_folder", path=str(file))
    taken = [name for name in _OURS if (folder / name).exists()]
    if taken and not (folder / APP_MARK).exists():
        raise BadArgument("building.refusal.folder_in_use", path=str(folder), name=quoted(taken[0]))


def _python(fetched: dict[Package, Path], node: str) -> tuple[Files, bytes]:
    """The runtime, and the engine's archive."""
    with TemporaryDirectory(prefix="cardnight-") as name:
        scratch = Path(name)
        (scratch / "package").mkdir()
        for file in (*_FROM_PYODIDE, "python_stdlib.zip", "pyodide-lock.json"):
            (scratch / "package" / file).write_bytes(_member(fetched[PYODIDE], file))
        for wheel in WHEELS:
            shutil.unpack_archive(fetched[wheel], scratch / "packages", "zip")
        _copy_engine(scratch / "packages/cardnight")
        (scratch / "compile.mjs").write_text(_COMPILE, encoding="utf-8")
        runtimes.run_tool([node, "compile.mjs"], name, "building.refusal.cannot_compile")
        runtime = {
            new: (scratch / "package" / old).read_bytes() for old, new in _FROM_PYODIDE.items()
        }
        lock = json.loads((scratch / "package/pyodide-lock.json").read_bytes()) | {"packages": {}}
        runtime["pyodide-lock.json"] = encode(lock).encode()
        runtime["python_stdlib.zip"] = (scratch / "python_stdlib.zip").read_bytes()
        return runtime, (scratch / "engine.zip").read_bytes()


def _copy_engine(target: Path) -> None:
    unwanted = shutil.ignore_patterns("__pycache__", "kernel")
    for name in _IN_ENGINE:
        shutil.copytree(PACKAGE / name, target / name, ignore=unwanted)
    (target / "envs").mkdir()
    for name in ("__init__.py", "envs/__init__.py"):
        shutil.copyfile(PACKAGE / name, target / name)


def _licences(fetched: dict[Package, Path]) -> Files:
    texts = {
        name: json.loads(_member(fetched[LICENCE_TEXTS], f"licenses/{name}.json"))["licenseText"]
        for name in _PYODIDE_LICENCES
    }
    for wheel in WHEELS:
        with zipfile.ZipFile(fetched[wheel]) as archive:
            [path] = (each for each in archive.namelist() if each.endswith("/licenses/LICENSE"))
            texts[wheel.name] = archive.read(path).decode()
    texts["cardnight"] = distribution("cardnight").read_text("licenses/LICENSE")
    versions = {each.name.replace("-", "_"): each.version for each in (PYODIDE, *WHEELS)}
    notice = (PACKAGE / "offline/notice.txt").read_text(encoding="utf-8")
    texts["README"] = notice.format_map(versions)
    return {f"licences/{name}.txt": text.encode() for name, text in texts.items()}


def _member(tarball: Path, name: str) -> bytes:
    with tarfile.open(tarball) as archive:
        member = archive.extractfile(f"package/{name}")
        assert member
        return member.read()


def _integrity_of(files: Files) -> dict[str, str]:
    return {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in files.items()
    }
