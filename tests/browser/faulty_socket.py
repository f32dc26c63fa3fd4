"""A page's socket to the real server, over a line that the test can spoil."""

import json

from tests.server.running import PATIENCE, wait_until


class FaultySocket:
    def __init__(self, page):
        self.page = page
        self.sent = []
        self.received = []
        self.loses = None  # "moves" or "answers"
        self.down = False
        self.sockets = []
        self._dead = []
        page.route_web_socket("**/socket", self._connect)

    @property
    def client(self):
        return self.sockets[-1]

    def die_silently(self):
        """The socket carries nothing more, and the server never hears that it has closed."""
        self._dead.append(self.client)
        self.client.on_close(lambda *_: None)

    def _connect(self, client):
        if self.down:
            client.close()
            return
        server = client.connect_to_server()
        self.sockets.append(client)

        def upward(text):
            self.sent.append(json.loads(text))
            lost = self.loses == "moves" and self.sent[-1]["type"] == "move"
            if not lost and client not in self._dead:
                server.send(text)

        def downward(text):
            self.received.append(json.loads(text))
            if not (self.loses == "answers" and self.moves()) and client not in self._dead:
                client.send(text)

        client.on_message(upward)
        server.on_message(downward)

    def moves(self):
        return [message for message in self.sent if message["type"] == "move"]

    def until(self, condition, patience=PATIENCE):
        # Playwright runs the handlers above only while it is being called.
        wait_until(lambda: self.page.evaluate("true") and condition(), patience)
