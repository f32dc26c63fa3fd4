import json
from importlib import import_module
from inspect import isfunction
from pathlib import Path

import pytest

import cardnight
from cardnight.protocol import limits
from cardnight.records.record import record_of
from tests.limits.checks import Deaf, close_code, covers, is_held, outcome, plain_socket
from tests.review.records import LAST_CARD, recorded
from tests.server.clients import Client, http
from tests.server.running import wait_until

RECORD = recorded(*LAST_CARD).to_toml().encode()


def test_every_limit_has_a_test():
    modules = [f"tests.limits.{path.stem}" for path in Path(__file__).parent.glob("test_*.py")]
    tests = [test for name in modules for test in vars(import_module(name)).values()]
    covered = {name for test in tests if isfunction(test) for name in vars(test).get("limits", ())}
    assert covered == set(filter(str.isupper, vars(limits)))


@covers("BODY_BYTES", "RECORD_BYTES")
@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.parametrize(
    ("path", "body", "most", "code"),
    [
        ("rulebook", b'{"game": "speed"}', limits.BODY_BYTES, "body_too_large"),
        ("replays", RECORD, limits.RECORD_BYTES, "record_too_large"),
    ],
    ids=["json", "record"],
)
def test_a_body(server, path, body, most, code, in_chunks):
    def post(size):
        content = body.ljust(size)
        return http.post(
            f"{server.url}/api/{path}", content=iter([content]) if in_chunks else content
        )

    assert post(most).status_code == 200
    assert outcome(post(most + 1)) == (413, code)


def test_a_body_that_is_announced_as_too_large_is_not_waited_for(server):
    with plain_socket(server) as line:
        line.sendall(head(server, 10**12))
        assert line.recv(4096).startswith(b"HTTP/1.1 413")


@covers("HEAD_BYTES")
def test_headers(server):
    start = head(server, 0)[:-2] + b"Cookie: "
    with plain_socket(server) as line:
        line.sendall(start.ljust(limits.HEAD_BYTES - 4, b"a") + b"\r\n\r\n")
        assert line.recv(4096).startswith(b"HTTP/1.1 400")  # the route's own answer
    with plain_socket(server) as line:
        line.sendall(start.ljust(limits.HEAD_BYTES + 1, b"a"))
        assert line.recv(4096).startswith(b"HTTP/1.1 431")


@covers("HEAD_SECONDS", "BODY_SECONDS")
@pytest.mark.parametrize(("sent", "limit"), [(20, limits.HEAD_SECONDS), (-1, limits.BODY_SECONDS)])
def test_the_time_for_a_request(server, sent, limit):
    body = b'{"game": "speed"}'
    request = head(server, len(body)) + body
    with plain_socket(server) as prompt, plain_socket(server) as late:
        for line in (prompt, late):
            line.sendall(request[:sent])
        http.get(f"{server.url}/healthz")
        server.turn(limit - 1)
        prompt.sendall(request[sent:])
        assert prompt.recv(4096).startswith(b"HTTP/1.1 200")
        server.turn(1)
        answer = late.makefile("rb").read()
        assert answer.startswith(b"HTTP/1.1 408")
        assert b"request_too_slow" in answer


def head(server, length):
    fields = f"Host: 127.0.0.1:{server.port}\r\nContent-Length: {length}"
    return f"POST /api/rulebook HTTP/1.1\r\n{fields}\r\n\r\n".encode()


@covers("HELLO_SECONDS")
def test_the_time_for_hello(server, table):
    prompt, late = Client(table.api, hello=False), Client(table.api, hello=False)
    server.turn(limits.HELLO_SECONDS - 1)
    prompt.send(type="hello")
    prompt.next("table")
    server.turn(1)
    assert late.next("refused")["code"] == "hello_first"
    prompt.close()


@covers("FRAME_BYTES")
def test_a_frame(table):
    ann = table.player(0)
    ann.socket.send('{"type": "ping", "id": 1}'.ljust(limits.FRAME_BYTES))
    ann.next("pong")
    ann.socket.send(" " * (limits.FRAME_BYTES + 1))
    assert close_code(ann) == 1009


def test_text_that_is_not_utf8(table):
    ann = table.player(0).at(0)
    ann.socket.send(b"\xff", text=True)
    assert close_code(ann) == 1007


def test_a_message_of_endless_empty_fragments(server, table):
    client = Deaf(server, table)
    with client.line:
        client.protocol.send_text(b"", fin=False)
        for _ in range(limits.FRAME_BYTES):
            client.protocol.send_continuation(b"", fin=False)
        client.flush()
        wait_until(lambda: not is_held(client.line, server))


@covers("NESTING")
def test_nesting(server, table):
    def nested(depth):
        return json.loads("[" * depth + '"[\\"{"' + "]" * depth)

    def post(depth):
        body = {"game": "speed", "rules": {"jokers": nested(depth - 2)}}
        return outcome(http.post(f"{server.url}/api/tables", json=body))

    assert post(limits.NESTING) != post(limits.NESTING + 1) == (400, "nested_too_deeply")
    ann = table.player(0)
    assert ann.ask("history", extra=nested(limits.NESTING - 1))["type"] == "history"
    assert ann.ask("history", extra=nested(limits.NESTING))["code"] == "nested_too_deeply"


@covers("NAME_CHARACTERS", "ID_CHARACTERS")
def test_names_and_ids(table):
    ann = table.player(0)
    assert ann.ask("rename", name="ễ" * limits.NAME_CHARACTERS)["type"] == "accepted"
    assert ann.ask("rename", name="ễ" * (limits.NAME_CHARACTERS + 1))["code"] == "name_too_long"
    assert ann.ask("history", "i" * limits.ID_CHARACTERS)["type"] == "history"
    ann.send(type="history", id="i" * (limits.ID_CHARACTERS + 1))
    assert ann.next("refused", "history")["code"] == "bad_message"


@covers("RECORD_NESTING", "RECORD_MOVES")
def test_a_records_depth_and_length(server):
    def code(text):
        return outcome(http.post(f"{server.url}/api/replays", content=text))[1]

    def nested(depth):
        return code("a = " + "[" * depth + "]" * depth)

    def moves(count):
        return code("moves = [" + '"0: pass",' * count + "]")

    assert nested(limits.RECORD_NESTING) != nested(limits.RECORD_NESTING + 1) == "nested_too_deeply"
    assert moves(limits.RECORD_MOVES) != moves(limits.RECORD_MOVES + 1) == "too_many_moves"


def long_record(moves):
    game = cardnight.new_game("sequence", seed=1)
    text = record_of(game).to_toml()
    assert "moves = []" in text
    return text.replace("moves = []", "moves = [" + '"0: pass",' * moves + "]")


@covers("REVIEW_MOVES", "PRELUDE_MOVES")
def test_a_record_to_review_or_play_on_from(server):
    """At the limit it is replayed, which finds that the first move is illegal."""

    def review(moves):
        return outcome(http.post(f"{server.url}/api/reviews", content=long_record(moves)))

    def play_on(moves):
        body = {"game": "sequence", "record": long_record(moves)}
        return outcome(http.post(f"{server.url}/api/tables", json=body))

    assert review(limits.REVIEW_MOVES) == play_on(limits.PRELUDE_MOVES) == review(1)
    assert review(limits.REVIEW_MOVES + 1) == (413, "too_long_to_review")
    assert play_on(limits.PRELUDE_MOVES + 1) == (400, "prelude_too_long")


def test_a_record_in_a_new_table_has_a_records_limit(server):
    def post(size):
        padding = "# " + "ư" * ((size - len(RECORD)) // 2 - 2)
        record = (RECORD.decode() + "\n" + padding).encode().ljust(size).decode()
        body = json.dumps({"game": "thirteen", "record": record, "after": 0})
        return http.post(f"{server.url}/api/tables", content=body)

    assert post(limits.RECORD_BYTES).status_code == 201
    assert outcome(post(limits.RECORD_BYTES + 1)) == (413, "record_too_large")
    for body in (b'{"game": "speed"}', b'{"game": "speed", "record": null}'):
        answer = http.post(f"{server.url}/api/tables", content=body.ljust(limits.BODY_BYTES + 1))
        assert outcome(answer) == (413, "body_too_large")
