"""What the tests of limits share."""

import json
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.server.clients import MOST_FRAMES
from tests.server.running import PATIENCE


def covers(*names):
    """Marks a test that goes to these limits, and past them."""

    def mark(test):
        test.limits = names
        return test

    return mark


def outcome(answer):
    return answer.status_code, answer.json().get("code")


def assert_busy(answer, code):
    assert outcome(answer) == (429, code)
    assert int(answer.headers["Retry-After"]) >= 1


def close_code(client):
    """No ping is answered on the way, since a pong could not be sent after the close."""
    with pytest.raises(ConnectionClosed) as closed:
        client.frames.extend(client.socket.recv(PATIENCE) for _ in range(MOST_FRAMES))
    return closed.value.rcvd and closed.value.rcvd.code


def turned_away(client):
    """The code of the refusal, and the close code."""
    closed = close_code(client)
    last = json.loads(client.frames[-1])
    assert (last["type"], last["id"]) == ("refused", None)
    return last["code"], closed


def ping(client):
    client.send(type="ping", id=0)
    return client.next("pong")


def plain_socket(server):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    return line


class Deaf:
    """A WebSocket that reads nothing after the handshake."""

    def __init__(self, server, table):
        self.line = plain_socket(server)
        self.protocol = ClientProtocol(parse_uri(f"{table.api.replace('http', 'ws', 1)}/socket"))
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        while not self.protocol.events_received():
            self.protocol.receive_data(self.line.recv(4096))

    def send(self, **message):
        self.protocol.send_text(json.dumps(message).encode())
        self.flush()

    def flush(self):
        self.line.sendall(b"".join(self.protocol.data_to_send()))


def is_held(line, server):
    return server.call(_has_connection, line.getsockname()[1])


def _has_connection(app, port):
    return any(each.client[1] == port for each in app.state.connections)
