"""Being a player: on several devices, and no longer."""

import re

import httpx
import pytest

from cardnight.records.record import Record
from cardnight.store import schema
from tests.limits.checks import outcome
from tests.server.clients import TableHandle, http
from tests.server.running import wait_until
from tests.server.site.players import PlayerHandle, quick_game, sign_in


def everything_in(place):
    names = re.findall(r"CREATE TABLE (\w+)", str(schema.MIGRATIONS))
    return str([place.run(f"SELECT * FROM {name}") for name in names])


def test_a_token_names_its_player_who_can_be_renamed(server):
    lan = PlayerHandle(server.url, " Lan ")
    assert lan.get("players/me").items() >= {"id": lan.id, "name": "Lan", "ratings": {}}.items()
    assert outcome(lan.ask("PATCH", "players/me", {"name": "x" * 25})) == (400, "name_too_long")
    assert lan.ask("PATCH", "players/me", {"name": "Lân"}).json()["name"] == "Lân"


def test_a_browser_gets_one_player_in_a_cookie_that_other_sites_cannot_use(server):
    with httpx.Client(base_url=f"{server.url}/api/", trust_env=False) as browser:
        assert browser.get("session").json() == {"player": None}
        browser.cookies.set("cardnight-player-0123", "of another server on this host")
        made = browser.put("session", json={})
        again = browser.put("session", json={"name": "Lan"}).json()["player"]
        assert (again["id"], again["name"]) == (made.json()["player"]["id"], "Lan")
        assert all(flag in made.headers["set-cookie"] for flag in ("HttpOnly", "SameSite=strict"))
        assert made.cookies[f"cardnight-player-{again['id']}"] not in made.text
        foreign = browser.delete("players/me", headers={"Origin": "http://localhost:1"})
        assert outcome(foreign) == (403, "foreign_origin")
        assert browser.delete("players/me").status_code == 204
        assert list(browser.cookies) == ["cardnight-player-0123"]


def test_two_players_that_one_browser_made_at_once_become_one(server, ann, bo):
    twin = PlayerHandle(server.url)
    quick_game(ann, bo)
    jar = {"Cookie": "; ".join(f"cardnight-player-{each.id}={each.token}" for each in (ann, twin))}
    assert http.get(f"{server.url}/api/session", headers=jar).json()["player"]["id"] == twin.id
    assert (len(twin.games), ann.ask("GET", "players/me").status_code) == (1, 401)


def test_a_name_typed_at_a_table_never_appears_on_a_public_profile(ann):
    ann.ask("PATCH", "players/me", {"name": None, "shows": ["ratings"]})
    assert ann.ask("PUT", "session", {"name": "Real Name"}).json()["player"]["name"] is None


def test_a_link_adds_one_device_which_can_be_signed_out(server, ann):
    link = ann.link()
    phone = PlayerHandle(server.url, made=sign_in(server.url, link=link))
    assert phone.get("players/me")["id"] == ann.id
    assert outcome(sign_in(server.url, link=link)) == (403, "stale_link")
    devices, unused = ann.get("players/me/devices")["devices"], phone.link()
    [other] = [each["id"] for each in devices if not each["current"]]
    assert ann.ask("DELETE", f"players/me/devices/{other}").status_code == 204
    assert outcome(phone.ask("GET", "players/me")) == (401, "no_player")
    assert outcome(sign_in(server.url, link=unused)) == (403, "stale_link")


def test_a_phrase_works_until_it_is_replaced(server, ann):
    old = ann.post("players/me/phrase").json()["phrase"]
    for _ in range(2):
        assert sign_in(server.url, phrase=f" {old.upper()}.").json()["id"] == ann.id
    ann.post("players/me/phrase")
    assert outcome(sign_in(server.url, phrase=old)) == (403, "wrong_phrase")
    assert outcome(sign_in(server.url)) == (400, "link_or_phrase")


@pytest.mark.parametrize("bring", [False, True])
def test_a_device_that_signs_in_may_bring_its_casual_games(server, ann, bo, bring):
    guest = PlayerHandle(server.url)
    table = quick_game(guest, bo)
    guest.play_rated()
    secret = ann.link().partition("#link=")[2]
    assert guest.post("sign-ins", link=secret, bring_games=bring).status_code == 201
    assert [game["code"] for game in ann.games] == [table.code] * bring
    assert guest.ask("GET", "players/me").status_code == 401


def test_no_secret_is_stored(place, ann):
    secrets = [ann.token, ann.link().partition("#link=")[2]]
    secrets += (ann.post("players/me/phrase").json()["phrase"].replace(" ", ""),)
    with ann.seek(bots=True).seated():
        secrets.append(ann.get(ann.ticket)["token"])
    stored = everything_in(place)
    assert ann.id in stored
    assert [each for each in secrets if each in stored] == []


def test_a_deleted_player_leaves_no_name_and_the_others_games_stay_whole(server, place, bo):
    gone = PlayerHandle(server.url, "Zoë Zoë")
    table = quick_game(gone, bo, names=("Zoë Zoë", "Bo"), deals=2)
    table.post("start", table.host_token)
    gone.play_rated()
    bo.ask("PUT", f"players/me/blocks/{gone.id}")
    watcher = table.player(1).at(2)

    assert gone.ask("DELETE", "players/me").status_code == 204
    assert gone.ask("GET", "players/me").status_code == 401
    watcher.until(lambda: watcher.table["seats"][0]["name"] is None)
    assert table.player(0).move("9H")["type"] == "accepted"
    table.close()
    wait_until(lambda: not place.run("SELECT 1 FROM erasures"))
    assert not re.search(f"Zoë|{gone.id}", everything_in(place))
    assert [[seat["name"] for seat in game["seats"]] for game in bo.games] == [[None, "Bo"]] * 3
    for deal in (1, 2, 3):
        record = Record.parse(http.get(f"{table.api}/record?deal={deal}").content)
        assert (record.players, record.replay().result.winners) == (("Player 1", "Bo"), (0,))


def test_a_name_goes_from_a_deal_that_its_player_left(server, place, ann):
    table = TableHandle(server.url, "sequence")
    ann.sit(table, "Zoë")
    table.sit("Bo")
    table.post("start", table.host_token)
    table.player(0).ask("leave")
    table.close()
    ann.ask("DELETE", "players/me")
    assert "Zoë" not in everything_in(place)


def test_the_export_has_all_of_a_players_data(ann, bo):
    quick_game(ann, bo)
    ann.play_rated()
    ann.ask("PUT", f"players/me/blocks/{bo.id}")
    data = ann.get("players/me/export")
    assert (data["format"], data["player"]["name"], data["games"]) == (1, "Ann", ann.games)
    assert data["blocks"] == [{"id": bo.id, "name": "Bo"}]
    assert [rating for _, rating in data["graphs"]["sequence"]] == [ann.rating()["rating"]]
    assert len(data["devices"]) == 1
