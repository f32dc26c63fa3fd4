import pytest

from cardnight.protocol.limits import BODY_BYTES
from tests.server.clients import bearer, http


def test_a_new_table_has_a_link_that_opens(server):
    made = http.post(f"{server.url}/api/tables", json={"game": "Tiến Lên"})
    assert made.status_code == 201
    assert made.json()["url"] == f"{server.url}/t/{made.json()['code']}"
    assert "<base" in http.get(made.json()["url"]).text


def test_a_code_is_read_as_people_type_it(server, make_table):
    code = make_table("speed").code
    typed = f"{code[:3]} - {code[3:]}".lower()
    assert http.get(f"{server.url}/api/tables/{typed}").json()["code"] == code


def test_seats_fill_in_order_and_only_people_get_tokens(make_table):
    table = make_table("thirteen", players=2)
    person = table.post("seats", name="  Nguyễn ")
    bot = table.post("seats", table.host_token, bot="Easy")
    assert (person.status_code, person.json()["seat"], bot.json()) == (201, 0, {"seat": 1})
    seen = http.get(table.api, headers=bearer(person.json()["token"])).json()
    assert [(seat["name"], seat["bot"]) for seat in seen["seats"]] == [
        ("Nguyễn", None),
        (None, "easy"),
    ]
    assert (seen["seat"], seen["hosting"]) == (0, False)
    full = table.post("seats", name="Late")
    assert (full.status_code, full.json()["code"]) == (409, "table_full")


def test_only_the_host_adds_bots_and_starts(make_table):
    table, other = make_table("speed", ["Ann"], start=False, players=2), make_table("speed")
    for token in (None, "guess", table.tokens[0], other.host_token):
        for refused in (table.post("seats", token, bot="easy"), table.post("start", token)):
            assert (refused.status_code, refused.json()["code"]) == (403, "not_host")
    assert table.post("start", table.host_token).json()["code"] == "seats_free"
    table.sit("easy")
    assert table.post("start", table.host_token).json()["phase"] == "playing"
    assert table.post("start", table.host_token).json()["code"] == "already_playing"


def test_the_person_whom_the_host_token_seats_can_start(make_table):
    table = make_table("speed")
    token = table.post("seats", table.host_token, name="Ann").json()["token"]
    table.sit("easy")
    assert table.post("start", token).status_code == 200


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        (b"", "bad_request", "game"),
        (b"{", "bad_request", "truncated"),
        (b"[]", "bad_request", "object"),
        (b'{"game": "\xff"}', "bad_request", "UTF-8"),
        (b'{"game": "speed", "seed": 1}', "bad_request", "seed"),
        (b'{"game": "speed", "players": "2"}', "bad_request", "players"),
        (b'{"game": "poker"}', "unknown_game", "thirteen"),
        (b'{"game": "sequence", "players": 5}', "bad_player_count", "12"),
        (b'{"game": "speed", "rules": {"bombs": true}}', "unknown_option", "jokers"),
        (b'{"game": "speed", "rules": {"seed": 1}}', "unknown_option", "seed"),
        (b'{"game": "thirteen", "rules": {"bombs": 1}}', "bad_option", "southern"),
        (b'{"game": "thirteen", "setup": {"hands": ["3S", "3S"]}}', "too_many_copies", "3♠"),
        (b'{"game": "speed", "rules": {"a":' + b"[" * 20000, "nested_too_deeply", "nested"),
        (b" " * (BODY_BYTES + 1), "body_too_large", str(BODY_BYTES)),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_a_bad_body_gets_its_cause(server, body, code, cause):
    refused = http.post(f"{server.url}/api/tables", content=body)
    assert 400 <= refused.status_code < 500
    assert refused.json()["code"] == code
    assert cause in refused.json()["message"]


def test_a_body_saved_with_a_byte_order_mark_is_read(server):
    body = '{"game": "speed"}\r\n'.encode("utf-8-sig")
    assert http.post(f"{server.url}/api/tables", content=body).status_code == 201


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/api/tables/NOPE", 404, "no_such_table"),
        ("POST", "/api/tables/NOPE/seats", 404, "no_such_table"),
        ("GET", "/api/tables", 405, "wrong_method"),
        ("GET", "/api/phrases/xx", 404, "not_found"),
        ("GET", "/static/missing.js", 404, "not_found"),
        ("GET", "/static/%2e%2e/__init__.py", 404, "not_found"),
    ],
)
def test_every_error_is_json_with_a_code(server, method, path, status, code):
    refused = http.request(method, server.url + path)
    assert (refused.status_code, refused.json()["code"]) == (status, code)
    assert refused.json()["message"]


def test_the_server_says_when_it_is_ready(server):
    assert http.get(f"{server.url}/healthz").status_code == 200


@pytest.mark.parametrize(
    ("path", "status", "kind"),
    [("/rules", 200, "html"), ("/lern/speed", 404, "html"), ("/api/nothing", 404, "json")],
)
def test_a_browser_gets_a_page_wherever_it_is_not_asking_the_api(server, path, status, kind):
    got = http.get(server.url + path, headers={"Accept": "text/html,*/*;q=0.8"})
    assert (got.status_code, kind in got.headers["content-type"]) == (status, True)


@pytest.mark.parametrize(("accepted", "title"), [("*", "Join my table"), ("fr, vi-VN", "Vào bàn")])
def test_an_invite_has_a_preview_that_tells_nothing_of_the_table(
    server, make_table, accepted, title
):
    real, guessed = (
        http.get(f"{server.url}/t/{code}", headers={"Accept-Language": accepted}).text
        for code in (make_table("speed", ["Ann", "Bo"]).code, "NOPE")
    )
    assert real == guessed
    for part in (f"<title>{title}", f'"og:title" content="{title}', '"og:description" content='):
        assert part in real
