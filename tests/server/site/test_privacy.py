"""No player reads or changes what is another's, on any route."""

from tests.limits.checks import outcome
from tests.server.clients import TableHandle, http
from tests.server.site.players import PlayerHandle, quick_game
from tests.server.site.routes import ROUTES

OPEN_TO_ALL = {
    ("POST", "players"),
    ("GET", "session"),
    ("PUT", "session"),
    ("POST", "sign-ins"),
    ("GET", "players/{id}"),
    ("GET", "leaderboards/{game}"),
    ("GET", "open-tables"),
    ("GET", "tables/{code}/listing"),
    ("DELETE", "tables/{code}/listing"),
}


def test_every_other_route_needs_a_player_and_an_id_is_no_token(server, ann):
    parts = {"id": ann.id, "ticket": ann.seek().ticket.partition("/")[2], "code": "CFHJKL"}
    for method, path in set(ROUTES) - OPEN_TO_ALL:
        for headers in ({}, {"Cardnight-Player": ann.id}, {"Authorization": f"Bearer {ann.token}"}):
            answer = http.request(
                method, f"{server.url}/api/{path.format_map(parts)}", headers=headers
            )
            assert outcome(answer) == (401, "no_player"), (method, path)


def test_a_stranger_who_knows_every_id_learns_and_changes_nothing(server, bo):
    victim = PlayerHandle(server.url, "Secret Name")
    played, listed = quick_game(victim, bo), TableHandle(server.url, "speed")
    listing = f"tables/{listed.code}/listing"
    victim.ask("PUT", listing, token=listed.host_token)
    victim.ask("PUT", f"players/me/blocks/{bo.id}")
    victim.play_rated()
    victim.post("players/me/phrase")
    seat, before = victim.get(victim.ticket), victim.get("players/me/export")
    private = ["Secret Name", played.code, victim.code, seat["token"], victim.token]

    for method, path in ROUTES:
        for id in (victim.id, before["devices"][0]["id"], bo.id):
            parts = {"id": id, "code": listed.code, "game": "sequence"}
            address = path.format(ticket=victim.ticket.partition("/")[2], **parts)
            for body in (None, {"id": victim.id}, {"name": "Changed"}, {"phrase": victim.id}):
                answer = PlayerHandle(server.url).ask(method, f"{address}?player={victim.id}", body)
                assert answer.status_code < 500, (method, path)
                assert [each for each in private if each in answer.text] == [], (method, path)
                if "{" in path and not path.startswith(("leaderboards", "players/me/blocks")):
                    assert answer.status_code in (403, 404), (method, path)

    assert victim.get("players/me/export") == before
    assert victim.get(victim.ticket) == seat
    assert victim.ask("GET", listing, token=listed.host_token).json() == {"listed": True}
    bo.ask("PUT", f"players/me/blocks/{victim.id}")
    assert "Secret Name" not in str([bo.get("players/me/export"), bo.get("players/me/progress")])


def test_odd_ids_are_refused_with_a_cause(ann):
    for method, path in ROUTES:
        for odd in ("%00", "%ff", "'%25", "é" * 300) if "{" in path else ():
            answer = ann.ask(method, path.format(id=odd, code=odd, game=odd, ticket=odd))
            assert (answer.status_code in (400, 404), bool(answer.json()["message"])) == (
                True,
                True,
            )
