"""Writes a release's fixtures. Run it once, on the code that is being released:

python -m tests.release.write tests/release/VERSION
"""

import json
import sqlite3
import sys
from contextlib import closing
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.watching import watched_page
from tests.cli.processes import cardnight
from tests.release import seeded, tables
from tests.release.browsing import spend_an_evening
from tests.release.frozen import restore_database
from tests.release.surface import SURFACES
from tests.server.clients import TableHandle
from tests.server.running import running_server

GAMES = ("speed", "sequence", "thirteen")


def write(folder, scratch):
    def save(name, value):
        (folder / f"{name}.json").write_text(_laid_out(value) + "\n", encoding="utf-8")

    folder.mkdir()
    environ["CARDNIGHT_DATA"] = str(scratch / "own")
    with running_server(data=scratch / "first") as server:
        made = tables.fill(server.url)
        save("terminal", _join_in_a_terminal(server.url, scratch / "terminal"))
        with sync_playwright() as playwright, closing(launch(playwright.chromium)) as browser:
            save("browser", spend_an_evening(watched_page(browser, server.url)[0], server.url))
    dump = folder / "database.sql"
    dump.write_text(_dump(scratch / "first/cardnight.db"), encoding="utf-8")
    with running_server(data=restore_database(scratch / "second", dump)) as server:
        save("tables", {k: each | tables.answers(server.url, **each) for k, each in made.items()})
    save("games", [_seeded_game(seed, *deal) for seed, deal in enumerate(seeded.DEALS, 1)])
    save("simulations", {game: seeded.simulated(game) for game in GAMES})
    save("environments", {game: seeded.first_observation(game) for game in GAMES})
    save("surface", {name: sorted(set(facts())) for name, facts in SURFACES.items()})


def _seeded_game(seed, name, players, rules, levels):
    deal = {"name": name, "players": players, "rules": rules, "seed": seed}
    moves = seeded.bots_moves(levels=levels, **deal)
    outcome = seeded.outcome(moves=moves, **deal)
    return {"deal": deal, "levels": levels, "moves": moves, "outcome": outcome}


def _join_in_a_terminal(url, data):
    table = TableHandle(url, "thirteen", ["Ann"], False, setup={"hands": ["3S 9H", "4S 5S"]})
    link = f"{url}/t/{table.code}"
    done = cardnight("join", link, "--name", "Bo", input="quit\n", CARDNIGHT_DATA=str(data))
    assert done.returncode == 0, done.stderr
    (file,) = data.glob("seats/*")
    kept = {"file": file.relative_to(data).as_posix(), "text": file.read_text(encoding="utf-8")}
    return {"url": url, "code": table.code, "host": table.host_token, **kept}


def _dump(file):
    with closing(sqlite3.connect(file)) as connection:
        marks = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        return "\n".join([*marks, *connection.iterdump(), ""])


def _laid_out(value, depth=2):
    """JSON with a line for each item of the outer two levels."""
    if not depth or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return "[\n" + ",\n".join(_laid_out(each, depth - 1) for each in value) + "\n]"
    items = (f"{json.dumps(key)}: {_laid_out(each, depth - 1)}" for key, each in value.items())
    return "{\n" + ",\n".join(items) + "\n}"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        write(Path(sys.argv[1]), Path(scratch))
