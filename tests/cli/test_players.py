"""The operator's commands, and the terminal as a player."""

import pytest

from tests.cli.processes import cardnight
from tests.limits.checks import outcome
from tests.server.clients import TableHandle
from tests.server.running import running_server
from tests.server.site.players import BRISK, ONE_MOVE, PlayerHandle
from tests.store.conftest import database, place, postgres  # noqa: F401

pytestmark = pytest.mark.slow


def test_an_operator_finds_renames_and_bans_while_the_site_runs(place):  # noqa: F811
    def run(*arguments):
        flags = ["--database", place.url] if place.url else ["--data", place.folder]
        done = cardnight("players", *arguments, *flags)
        return done.returncode, (done.stdout + done.stderr).strip()

    with place.server(BRISK) as server:
        rude = PlayerHandle(server.url, "RÜDE name")
        rude.ask("PATCH", "players/me", {"shows": ["ratings"]})
        assert run("find", "rüde") == (0, f"{rude.id}  RÜDE name")
        assert run("rename", rude.id, "Polite") == (0, f"{rude.id}  Polite")
        assert run("ban", rude.id) == (0, f"{rude.id}  Polite  (banned)")
        assert outcome(rude.post("pairings", game="speed")) == (403, "banned")
        assert outcome(rude.ask("PATCH", "players/me", {"name": "Rude"})) == (403, "banned")
        assert rude.ask("GET", f"players/{rude.id}").status_code == 404
        assert run("ban", rude.id, "--lift")[0] == 0
        assert rude.seek().get(f"players/{rude.id}")["name"] == "Polite"
        status, said = run("ban", "nobody")
        assert (status, "no such player" in said) == (2, True)


def test_a_terminal_that_signs_in_plays_as_the_same_player():
    with running_server() as server:
        ann = PlayerHandle(server.url, "Ann")
        link = ann.link()
        assert "Signed in as Ann" in cardnight("sign-in", f" <{link}> ").stdout
        for bad, cause in ((link, "has been used"), (server.url, "not a sign-in link")):
            refused = cardnight("sign-in", bad)
            assert (refused.returncode, cause in refused.stderr) == (2, True)

        table = TableHandle(server.url, "thirteen", ["Bo"], start=False, setup=ONE_MOVE)
        assert cardnight("join", f"{server.url}/t/{table.code}", input="quit\n").returncode == 0
        table.post("start", table.host_token).raise_for_status()
        table.player(0).move("9H")
        table.close()
        assert [(game["code"], game["seat"]) for game in ann.games] == [(table.code, 1)]
        kinds = [each["kind"] for each in ann.get("players/me/devices")["devices"]]
        assert kinds == ["other", "cardnight"]
