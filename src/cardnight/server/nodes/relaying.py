"""The client's end of the relay: a table that another node owns."""

import asyncio
import itertools
from collections.abc import Callable

import msgspec

from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.phrases import Phrase
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import Pong, Question
from cardnight.server.audience import Guest
from cardnight.server.nodes import letters
from cardnight.server.nodes.hosting import Send
from cardnight.table.errors import Unavailable
from cardnight.table.requesting import Request
from cardnight.table.tokens import Key


class Moved(Exception):
    """The node that was asked does not own the table, and has done nothing."""


class Relay:
    """Hands each letter from an owner to whoever waits for it."""

    def __init__(self, send: Send) -> None:
        self.send = send
        self.waiting: dict[int, Callable[[letters.FromOwner], None]] = {}
        self._ids = itertools.count()

    def expect(self, receive: Callable[[letters.FromOwner], None]) -> int:
        id = next(self._ids)
        self.waiting[id] = receive
        return id

    def receive(self, letter: letters.FromOwner) -> None:
        if receive := self.waiting.get(letter.id):
            receive(letter)


class FarRoom:
    """It stands in for the `Room` on the owner."""

    def __init__(self, code: str, owner: str, relay: Relay, on_moved: Callable[[], None]) -> None:
        self.owner = owner
        self._code = code
        self._relay = relay
        self._on_moved = on_moved
        self._ids: dict[Guest, int] = {}
        self._replies: set[asyncio.Future[letters.FromOwner]] = set()

    def enter(self, guest: Guest) -> None:
        def receive(letter: letters.FromOwner) -> None:
            if isinstance(letter, letters.Tell):
                guest.link.send(letter.frame)
            elif isinstance(letter, letters.Close):
                guest.link.close(letter.code)
            else:
                self._on_moved()

        id = self._ids[guest] = self._relay.expect(receive)
        self._relay.send(self.owner, letters.Enter(id, self._code, guest.key, guest.line.is_screen))

    def leave(self, guest: Guest) -> None:
        id = self._ids.pop(guest)
        del self._relay.waiting[id]
        self._relay.send(self.owner, letters.Leave(id))

    def hear(self, guest: Guest, message: Question | Pong) -> None:
        self._relay.send(self.owner, letters.Hear(self._ids[guest], encode(message)))

    async def request(self, key: Key | None, request: Request) -> object:
        reply: asyncio.Future[letters.FromOwner] = asyncio.get_running_loop().create_future()
        id = self._relay.expect(lambda letter: None if reply.done() else reply.set_result(letter))
        self._replies.add(reply)
        shape = type(request).__name__
        self._relay.send(self.owner, letters.Ask(id, self._code, key, shape, encode(request)))
        try:
            letter = await reply
        except Unavailable:
            if request is None:  # it only looks, so the next owner can be asked
                raise Moved from None
            raise
        finally:
            del self._relay.waiting[id]
            self._replies.discard(reply)
        if isinstance(letter, letters.Answer):
            return msgspec.Raw(letter.body)
        if isinstance(letter, letters.Refuse):
            phrase = msgspec.json.decode(letter.phrase, type=Phrase)
            raise _kinds_of(Refusal).get(letter.kind, BadArgument)(phrase.key, **phrase.details)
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
