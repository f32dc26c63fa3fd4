"""A table's socket for a client in the same process: the terminal's, or the offline app's."""

from cardnight.core.errors import Refusal
from cardnight.protocol.codec import Frame, id_in, read_message
from cardnight.protocol.from_client import Hello, Ping, Pong
from cardnight.protocol.from_server import Refused
from cardnight.rooms.clients import Client, Link
from cardnight.rooms.room import RoomHandle


class LocalSocket:
    def __init__(self, room: RoomHandle, link: Link) -> None:
        self._room = room
        self._link = link
        self._client: Client | None = None

    def receive(self, frame: str) -> None:
        try:
            message = read_message(frame)
        except Refusal as refusal:
            return self._link.send(Frame.of(Refused.because(refusal, id_in(frame))))
        if isinstance(message, Ping):
            self._link.send(Frame.of(Pong(message.id)))
        elif isinstance(message, Hello):
            if self._client is None:
                self._client = Client.from_hello(self._link, message)
                self._room.enter(self._client)
        elif self._client:
            self._room.receive(self._client, message)
        return None

    def close(self) -> None:
        if self._client:
            self._room.leave(self._client)
            self._client = None
