from tests.server.clients import http
from tests.server.site.players import PlayerHandle


def test_a_token_names_its_player_and_no_token_none(server):
    lan = PlayerHandle(server.url, " Lan ")
    assert lan.get("players/me").items() >= {"id": lan.id, "name": "Lan"}.items()
    assert http.get(f"{server.url}/api/players/me").status_code == 401
