"""Getting a page to a table, and through a game."""

import time
from dataclasses import dataclass
from importlib import import_module

import httpx

LONGEST_GAME_SECONDS = 240
# One shuffle in 80 is won as dealt, which would end a game before a test had done its part.
NO_INSTANT_WINS = {"instant_wins": "off"}


@dataclass
class Table:
    code: str
    url: str
    host_token: str
    tokens: dict  # of the people's seats


def make_table(url, game, *, bots="easy", names=(None,), start=True, **arguments):
    """People called `names` take the first seats, and bots of the level `bots` the rest.

    With `bots=None` the rest are people who never move. `arguments`: players, rules, setup.
    """
    if game == "thirteen" and not (arguments.get("setup") or arguments.get("rules")):
        arguments["rules"] = NO_INSTANT_WINS
    # It is plain http, and loading the certificates would take longer than all the requests.
    with httpx.Client(base_url=url, trust_env=False, timeout=30, verify=False) as client:

        def post(path, body, token=None):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            response = client.post(f"api/tables{path}", json=body, headers=headers)
            assert response.is_success, response.text
            return response

        made = post("", {"game": game, **arguments}).json()
        code, host = made["code"], made["host_token"]
        table = Table(code, f"{url.rstrip('/')}/t/{code}", host, {})
        players = client.get(f"api/tables/{code}").json()["players"]
        for seat in range(players if start else len(names)):
            if seat >= len(names) and bots:
                post(f"/{code}/seats", {"bot": bots}, host)
            else:
                body = {"name": names[seat]} if seat < len(names) and names[seat] else {}
                seated = post(f"/{code}/seats", body, host if seat == 0 else None)
                table.tokens[seat] = seated.json()["token"]
        if start:
            post(f"/{code}/start", {}, host)
    return table


def visit(page, table, seat=0):
    """Opens the table as the owner of `seat` (None: a spectator), and waits until it is drawn."""
    if seat is not None:
        page.add_init_script(
            f"localStorage.setItem('cardnight.token.{table.code}', '{table.tokens[seat]}')"
        )
    page.goto(table.url)
    page.locator(".screen[data-seq], .lobby").wait_for()


def play_now(page, name):
    """Presses a game's "Play now" on the front page, and waits for the deal."""
    page.goto("./")
    page.locator(f"[data-game={name}]").get_by_role("button", name="Play now").click()
    page.locator(".screen[data-seq]").wait_for()


def end_screen(page):
    return page.locator("dialog.ending[open]")


def play_to_end(page, name):
    """Plays by clicking until the end screen shows, and returns it."""
    act = import_module(f"tests.browser.players.{name}").act
    deadline = time.monotonic() + LONGEST_GAME_SECONDS
    while not page.locator(".screen[data-over]").count():
        assert time.monotonic() < deadline, f"The game of {name} did not end."
        if not act(page):
            page.wait_for_timeout(25)
    end_screen(page).wait_for()
    return end_screen(page)
