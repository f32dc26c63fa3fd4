"""The limits on what is asked about players."""

import asyncio
import threading
from contextlib import closing

import pytest

from cardnight.core.errors import BadArgument
from cardnight.players.profile import Profile
from cardnight.protocol import limits
from cardnight.store.site import devices, listings, players
from cardnight.store.site.store import SiteStore
from cardnight.store.sqlite import SqliteDatabase
from cardnight.table.errors import Busy, NotAllowed
from tests.limits.capped import start_afresh
from tests.limits.checks import assert_busy, covers, outcome
from tests.limits.test_addresses import spend
from tests.server.clients import http
from tests.server.running import PATIENCE
from tests.server.site.players import PlayerHandle, quick_game, sign_in
from tests.server.site.routes import ROUTES


@pytest.fixture
def run(tmp_path):
    """In a database whose players are numbered."""
    with closing(SqliteDatabase(tmp_path)) as database, database.transaction() as run:
        for number in range(max(limits.BLOCKS, limits.OPEN_TABLES) + 2):
            players.add_player(run, Profile(str(number)))
        yield run


@covers("PLAYER_CHANGES", "SIGN_INS")
def test_every_route_is_counted(server):
    ann = PlayerHandle(server.url)
    for method, path in ROUTES:
        quota, rate = ("requests", limits.REQUESTS)
        if path == "sign-ins":
            quota, rate = "sign_ins", limits.SIGN_INS
        elif method != "GET":
            quota, rate = "player_changes", limits.PLAYER_CHANGES
        server.call(start_afresh)
        server.call(spend, quota, rate.at_once)
        refused = ann.ask(method, path.format(id="a", code="a", game="speed", ticket="a"))
        assert_busy(refused, f"too_many_{'sign_ins' if path == 'sign-ins' else 'requests'}")


def test_past_the_limit_a_right_phrase_is_refused_as_a_wrong_one_is(server):
    phrase = PlayerHandle(server.url).post("players/me/phrase").json()["phrase"]
    assert {
        sign_in(server.url, phrase="no").status_code for _ in range(limits.SIGN_INS.at_once)
    } == {403}
    assert_busy(sign_in(server.url, phrase=phrase), "too_many_sign_ins")


@covers("PLAYERS")
def test_new_players(server):
    server.call(spend, "players", limits.PLAYERS.at_once - 1)
    ann = PlayerHandle(server.url)
    assert_busy(http.post(f"{server.url}/api/players"), "too_many_players")
    assert_busy(http.put(f"{server.url}/api/session"), "too_many_players")
    assert ann.ask("PUT", "session").status_code == 200


@covers("SEATS_A_CLAIM")
def test_claims(server):
    ann, seats = PlayerHandle(server.url), [{"code": "A", "token": "b"}] * limits.SEATS_A_CLAIM
    assert ann.ask("PUT", "session", {"seats": seats}).status_code == 200
    assert outcome(ann.ask("PUT", "session", {"seats": [*seats, seats[0]]})) == (400, "bad_request")


@covers("GAMES_A_PAGE")
def test_pages(server):
    ann, count = PlayerHandle(server.url), limits.GAMES_A_PAGE + 1
    quick_game(ann, PlayerHandle(server.url), deals=count)
    first = ann.get("players/me/games")
    second = ann.get(f"players/me/games?before={first['next']}")
    assert [game["deal"] for game in first["games"]] == list(range(count, 1, -1))
    assert ([game["deal"] for game in second["games"]], second["next"]) == ([1], None)


@covers("DEVICES")
def test_devices(run):
    for number in range(limits.DEVICES + 1):
        devices.add_device(run, "0", f"key{number}", "other")
        run("UPDATE devices SET added = added - 1000", [])
    assert len(devices.devices_of(run, "0", "")) == limits.DEVICES
    assert [key for _, key in devices.signed_in(run, ["key0", "key1"])] == ["key1"]


@covers("LINK_SECONDS")
def test_links(run):
    for player, age in (("0", limits.LINK_SECONDS - 100), ("1", limits.LINK_SECONDS + 1)):
        devices.keep_sign_in_key(run, player, "link", player)
        run("UPDATE sign_in_keys SET made = made - ? WHERE player = ?", [1000 * age, player])
    assert devices.use_sign_in_key(run, "link", "0").id == "0"
    with pytest.raises(NotAllowed, match="too old"):
        devices.use_sign_in_key(run, "link", "1")


@covers("BLOCKS")
def test_blocks(run):
    for other in range(1, limits.BLOCKS + 1):
        players.block(run, "0", str(other))
    with pytest.raises(BadArgument, match="Unblock one"):
        players.block(run, "0", str(limits.BLOCKS + 1))


@covers("OPEN_TABLES")
def test_open_tables(run):
    for host in range(limits.OPEN_TABLES):
        listings.list_table(run, str(host), f"T{host}")
    listings.list_table(run, "0", "INSTEAD")
    with pytest.raises(Busy, match="lists all"):
        listings.list_table(run, str(limits.OPEN_TABLES), "MORE")


@covers("SITE_QUERIES")
def test_queries(tmp_path):
    async def flood(site):
        gate = threading.Event()
        reads = [site.read(lambda _: gate.wait(PATIENCE)) for _ in range(limits.SITE_QUERIES + 1)]
        tasks = [asyncio.create_task(read) for read in reads]
        with pytest.raises(Busy):
            await tasks.pop()
        gate.set()
        return await asyncio.gather(*tasks)

    with closing(SqliteDatabase(tmp_path)) as database, closing(SiteStore(database)) as site:
        assert all(asyncio.run(flood(site)))
