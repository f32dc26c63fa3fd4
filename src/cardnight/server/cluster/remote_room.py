"""The client's end of the relay: a table that another node owns."""

import asyncio
import itertools
from collections.abc import Callable

import msgspec

from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.phrases import Phrase
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import Pong, Question
from cardnight.protocol.from_server import TableInfo
from cardnight.protocol.requests import ClaimSeat, Describe, SeatTaken, TakeSeat
from cardnight.rooms.clients import Client
from cardnight.server.cluster import messages
from cardnight.server.cluster.relay_host import Send
from cardnight.table.commands import HttpCommand
from cardnight.table.errors import Unavailable
from cardnight.table.tokens import Key


class Moved(Exception):
    """The node that was asked does not own the table, and has done nothing."""


class Relay:
    """Hands each message from an owner to whoever waits for it."""

    def __init__(self, send: Send) -> None:
        self.send = send
        self.waiting: dict[int, Callable[[messages.FromOwner], None]] = {}
        self._ids = itertools.count()

    def expect(self, receive: Callable[[messages.FromOwner], None]) -> int:
        id = next(self._ids)
        self.waiting[id] = receive
        return id

    def receive(self, message: messages.FromOwner) -> None:
        if receive := self.waiting.get(message.id):
            receive(message)


class RemoteRoom:
    """It stands in for the `Room` on the owner."""

    def __init__(self, code: str, owner: str, relay: Relay, on_moved: Callable[[], None]) -> None:
        self.owner = owner
        self._code = code
        self._relay = relay
        self._on_moved = on_moved
        self._ids: dict[Client, int] = {}
        self._replies: set[asyncio.Future[messages.FromOwner]] = set()

    def enter(self, client: Client) -> None:
        def receive(message: messages.FromOwner) -> None:
            if isinstance(message, messages.Deliver):
                client.link.send(message.frame)
            elif isinstance(message, messages.Close):
                client.link.close(message.code)
            else:
                self._on_moved()

        id = self._ids[client] = self._relay.expect(receive)
        peer = client.peer
        enter = messages.Enter(id, self._code, peer.key, peer.is_screen, peer.wants_narration)
        self._relay.send(self.owner, enter)

    def leave(self, client: Client) -> None:
        id = self._ids.pop(client)
        del self._relay.waiting[id]
        self._relay.send(self.owner, messages.Leave(id))

    def receive(self, client: Client, message: Question | Pong) -> None:
        self._relay.send(self.owner, messages.Forward(self._ids[client], encode(message)))

    async def request(self, key: Key | None, command: HttpCommand) -> SeatTaken | TableInfo:
        reply: asyncio.Future[messages.FromOwner] = asyncio.get_running_loop().create_future()
        id = self._relay.expect(lambda message: None if reply.done() else reply.set_result(message))
        self._replies.add(reply)
        shape = type(command).__name__
        self._relay.send(self.owner, messages.Ask(id, self._code, key, shape, encode(command)))
        try:
            message = await reply
        except Unavailable:
            if isinstance(command, Describe):  # it only looks, so the next owner can be asked
                raise Moved from None
            raise
        finally:
            del self._relay.waiting[id]
            self._replies.discard(reply)
        if isinstance(message, messages.Answer):
            if isinstance(command, TakeSeat | ClaimSeat):
                return msgspec.json.decode(message.body, type=SeatTaken)
            return msgspec.json.decode(message.body, type=TableInfo)
        if isinstance(message, messages.Refuse):
            phrase = msgspec.json.decode(message.phrase, type=Phrase)
            raise _kinds_of(Refusal).get(message.kind, BadArgument)(phrase.key, **phrase.details)
        self._on_moved()
        raise Moved

    def abandon(self) -> None:
        for reply in self._replies:
            if not reply.done():
                reply.set_exception(Unavailable("store.refusal.interrupted"))


def _kinds_of(base: type[Refusal]) -> dict[str, type[Refusal]]:
    kinds = {base.__name__: base}
    for kind in base.__subclasses__():
        kinds |= _kinds_of(kind)
    return kinds
