"""The browser client as it is sent: its files, their version, and the page that names them."""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from cardnight.api.languages import FETCHED_APART, LANGUAGES, part_of, with_notices
from cardnight.games import GAMES
from cardnight.protocol.codec import encode

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"
VERSION_CHARACTERS = 10

# Of the offline app, which `cardnight site` writes and a server may serve
APP_MARK = "cardnight-app.json"
APP_FOLDERS = ("static", "runtime", "licences")
APP_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'"

_IMPORT = re.compile(r'^import (?:[^"]* from )?"([^"]+)";', re.MULTILINE)
_SHEET = re.compile(r'\s*<link rel="stylesheet" href="static/([^"]+)">')
# All the sheets that `index.html` links. Only those in its own folder may have a `url()`.
_JOINED = "ui/first-page.css"


def client_files() -> dict[str, bytes]:
    """By path. The phrases are among them, so that they have the same version as the code."""
    found = (each for each in WEB.rglob("*") if each.is_file())
    files = {each.relative_to(WEB).as_posix(): each.read_bytes() for each in found}
    files[_JOINED] = b"".join(files[name] for name in _SHEET.findall(files["index.html"].decode()))
    for language in LANGUAGES:
        for part in (None, *FETCHED_APART):
            name = f"{language}.{part}" if part else language
            files[f"phrases/{name}.json"] = encode(part_of(language, part)).encode()
    return files


def version_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:VERSION_CHARACTERS]


def page_html(files: Mapping[str, bytes], base: str, entry: str = "main.js") -> str:
    """It names every module of the first page, so that none waits for another to ask for it."""
    covers = [f"games/{game}/cover" for game in GAMES]
    modules = _imported_by(files, [entry, "main.js", *(f"{each}.js" for each in covers)])
    script = '<script type="module" src="static/main.js"></script>'
    ahead = [
        script.replace("main.js", entry),
        *(f'<link rel="modulepreload" href="static/{each}">' for each in modules),
        *(f'<link rel="preload" as="style" href="static/{each}.css">' for each in covers),
    ]
    html = _SHEET.sub("", files["index.html"].decode()).replace(script, "".join(ahead))
    html = html.replace("<script", f'<link rel="stylesheet" href="static/{_JOINED}"><script', 1)
    html = html.replace('="static/', f'="static/{version_of(files)}/')
    return with_notices(html.replace('<base href="/">', f'<base href="{escape(base)}">'))


def _imported_by(files: Mapping[str, bytes], entries: list[str]) -> list[str]:
    modules = list(dict.fromkeys(entries))
    for module in modules:  # which grows
        for given in _IMPORT.findall(files[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), given))
            if path not in modules:
                modules.append(path)
    return modules
