"""A table as one node's clients know it. They keep their sockets when its owner changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import msgspec

from cardnight.core.errors import Refusal
from cardnight.protocol.codec import Frame
from cardnight.protocol.from_client import Action, MessageId, Pong, Question
from cardnight.protocol.from_server import NO_SUCH_TABLE, Accepted, Refused, TableInfo
from cardnight.protocol.limits import HELD_MOVES
from cardnight.protocol.requests import Direct, SeatTaken
from cardnight.rooms.clients import Client
from cardnight.rooms.receipts import new_receipt
from cardnight.rooms.room import Room
from cardnight.server.cluster.remote_room import Moved, RemoteRoom
from cardnight.table.commands import HttpCommand
from cardnight.table.errors import NoSuchTable, NotNow, Unavailable
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.tokens import Key

BETWEEN_TRIES = 0.2  # seconds
LONGEST_WAIT = 9  # of a request, which is enough for a dead node's lease to run out

_read_answer = msgspec.json.Decoder(Accepted | Refused).decode


@dataclass(eq=False)
class _Visit:
    client: Client
    stand_in: Client | None = None  # at the present room
    unanswered: dict[MessageId | None, Question] = field(default_factory=dict)
    action_ids: dict[MessageId | None, MessageId] = field(default_factory=dict)  # by receipt


@dataclass(eq=False)
class _ProxyLink:
    """The link from one room to a visit. Once that room is lost, nothing it says gets through."""

    visit: _Visit

    def send(self, frame: Frame) -> None:
        visit = self.visit
        if visit.stand_in and visit.stand_in.link is self:
            if frame.is_answer:
                visit.unanswered.pop(frame.id, None)
                if frame.id in visit.action_ids:
                    id = visit.action_ids.pop(frame.id)
                    frame = Frame.of(msgspec.structs.replace(_read_answer(frame.text), id=id))
            visit.client.link.send(frame)

    def close(self, code: int) -> None:
        self.visit.client.link.close(code)


class RoomProxy:
    def __init__(
        self,
        find: Callable[["RoomProxy"], Awaitable[Room | RemoteRoom]],
        check_lease: Callable[[], None],
    ) -> None:
        self.room: Room | RemoteRoom | None = None
        self.used_at = time.perf_counter()
        self._find = find
        self._check_lease = check_lease
        self._visits: dict[Client, _Visit] = {}
        self._finding = asyncio.Lock()
        self._retrying: asyncio.Task[None] | None = None
        self._trouble: Refusal | None = None
        self._requests = 0

    @property
    def is_empty(self) -> bool:
        return not (self._visits or self._requests)

    async def open(self) -> Room | RemoteRoom:
        """Find the table's room, and bring every visitor to it."""
        self._requests += 1  # the lock looks free between one holder and the next
        try:
            async with self._finding:
                self.used_at = time.perf_counter()
                self._check_lease()
                if self.room is None:
                    self.room, self._trouble = await self._find(self), None
                    for visit in self._visits.values():
                        self._bring(visit, self.room)
                return self.room
        finally:
            self._requests -= 1

    def lose(self) -> None:
        room, self.room = self.room, None
        for visit in self._visits.values():
            stand_in, visit.stand_in = visit.stand_in, None
            if room and stand_in:
                room.leave(stand_in)
        if isinstance(room, RemoteRoom):
            room.abandon()
        self._keep_trying()

    def enter(self, client: Client) -> None:
        visit = self._visits[client] = _Visit(client)
        if self.room:
            self._bring(visit, self.room)
        else:
            self._keep_trying()

    def leave(self, client: Client) -> None:
        visit, self.used_at = self._visits.pop(client), time.perf_counter()
        if self.room and visit.stand_in:
            self.room.leave(visit.stand_in)

    def receive(self, client: Client, message: Question | Pong) -> None:
        self._check_lease()
        visit = self._visits[client]
        if not isinstance(message, Pong):
            if len(visit.unanswered) > HELD_MOVES:
                return client.send(
                    Refused.because(NotNow("table.refusal.too_many_moves"), message.id)
                )
            if isinstance(message, Action):
                if self._trouble:
                    return client.send(Refused.because(self._trouble, message.id))
                receipt = new_receipt()
                visit.action_ids[receipt] = message.id
                message = msgspec.structs.replace(message, id=receipt)
            visit.unanswered[message.id] = message
        return self.room.receive(visit.stand_in, message) if self.room and visit.stand_in else None

    async def request(self, key: Key | None, command: HttpCommand) -> SeatTaken | TableInfo:
        self._requests += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                while True:
                    try:
                        return await (await self.open()).request(key, command)
                    except Moved:
                        await asyncio.sleep(BETWEEN_TRIES)
                    except Unavailable as failure:
                        # It may have been done, so only what can be done twice is sent again.
                        if failure.code != "interrupted" or not isinstance(command, Direct):
                            raise
                        await asyncio.sleep(BETWEEN_TRIES)
        except TimeoutError:
            raise Unavailable("store.refusal.interrupted") from None
        finally:
            self._requests -= 1

    def _bring(self, visit: _Visit, room: Room | RemoteRoom) -> None:
        peer = visit.client.peer
        unmeasured = Peer(peer.key, peer.is_screen, peer.wants_narration)
        visit.stand_in = Client(_ProxyLink(visit), unmeasured)
        room.enter(visit.stand_in)
        for question in visit.unanswered.values():
            room.receive(visit.stand_in, question)

    def _keep_trying(self) -> None:
        if self._visits and (self._retrying is None or self._retrying.done()):
            self._retrying = asyncio.create_task(self._retry())

    async def _retry(self) -> None:
        while self._visits and self.room is None:
            await asyncio.sleep(BETWEEN_TRIES)
            try:
                await self.open()
            except NoSuchTable:
                for client in self._visits:
                    client.link.close(NO_SUCH_TABLE)
            except Unavailable as trouble:
                if self._trouble is None or trouble.code != self._trouble.code:
                    for client in self._visits:
                        client.send(Refused.because(trouble))
                self._trouble = trouble
