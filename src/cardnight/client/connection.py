"""Talks to a table. No move is lost or made twice while the line is down."""

import asyncio
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self

import msgspec

from cardnight.client.api import contribute, fetch_record, take_seat
from cardnight.client.errors import NetworkError, TableError, excerpt
from cardnight.client.invites import read_invite
from cardnight.client.messages import Message
from cardnight.client.pending import PendingRequests
from cardnight.client.transport import Network, Socket, Transport
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import Hello, Pong
from cardnight.protocol.from_server import NO_SUCH_TABLE, TOO_MANY

BACK_OFF = (0.2, 0.5, 1.0, 2.0, *[5.0] * 60)  # the longest wait before each try, in seconds
LONGEST_WAIT = 60  # seconds that a server may ask for
ANSWERS = ("accepted", "refused", "checked", "history", "hint")
OUTAGES = ("database_down", "broker_down", "interrupted")  # the socket stays open through these


class Connection:
    """A seat's connection or, with no token, a watcher's. It works while `run` is awaited.

    The callbacks run on the event loop, which also answers pings, so they must not block.
    """

    def __init__(
        self,
        link: str,
        token: str | None = None,
        *,
        transport: Transport | None = None,
        screen: bool = False,
        back_off: Sequence[float] = BACK_OFF,
    ) -> None:
        self.invite = read_invite(link)
        self.token = token
        self.table: Message | None = None  # the latest `table` message
        self.update: Message | None = None  # the latest `view` message
        self.outage: str | None = None  # why the server, though connected, cannot go on just now
        self.on_message: list[Callable[[Message], None]] = []  # all but pings
        self.on_line: list[Callable[[bool], None]] = []  # it has come up, or gone down
        self._transport = transport or Network()
        self._screen = screen
        self._back_off = back_off
        self._pending = PendingRequests()
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._table_changed = asyncio.Event()
        self._greeted = False
        self._failures = 0
        self._end: TableError | None = None
        self._refused: Message = {}  # the last refusal of the socket itself

    @classmethod
    async def join(cls, link: str, name: str | None = None, **options: Any) -> Self:
        """Take the first free seat. `options` are those of the constructor."""
        connection = cls(link, **options)
        connection.token = await take_seat(connection._transport, connection.invite, name)
        return connection

    async def run(self) -> None:
        """Stay connected until cancelled. Raises `TableError` if the table is gone for good."""
        self._end = None
        contributing = asyncio.create_task(self._contribute())
        try:
            while True:
                turned_away = await self._connect()
                if self._failures == len(self._back_off):
                    if turned_away:
                        cause = excerpt(turned_away.get("message"))
                        raise TableError("client.refusal.from_server", message=cause)
                    host, tries = self.invite.host, self._failures
                    raise TableError("client.refusal.gave_up", host=host, tries=tries)
                # Uneven waits keep a restarted server's clients from all returning at once.
                wait = self._back_off[self._failures] * random.uniform(0.5, 1)
                await asyncio.sleep(wait + _wait_asked_in(turned_away))
                self._failures += 1
        except TableError as error:
            self._end = error
            raise
        finally:
            contributing.cancel()
            self._end = self._end or TableError("client.refusal.closed")
            self._pending.refuse_all(self._end)

    async def play(self, move: object, seq: int | None = None) -> Message:
        """Make a move that was chosen from the view at `seq`, by default the latest."""
        if seq is None:
            seq = self.update["seq"] if self.update else 0
        return await self.ask("move", seq=seq, move=str(move))

    async def ask(self, type: str, **fields: object) -> Message:
        """Send a message, and return its answer, which may be `refused`.

        A move, check or history waits out a broken line. An action is refused as `offline`.
        """
        deal = self.table["deal"] if self.table else None
        message, answer = self._pending.add({**fields, "type": type}, deal)
        if self._end:
            self._pending.refuse_all(self._end)
        elif self._greeted:
            self._send(message)
        else:
            self._pending.refuse_actions()
        return await answer

    async def record(self, deal: int) -> str:
        """The record of a finished deal, as TOML."""
        return await fetch_record(self._transport, self.invite, deal)

    async def _connect(self) -> Message:
        """One socket, from `hello` until it fails. If a limit closed it, the refusal."""
        self._outbox, self._refused = asyncio.Queue(), {}
        self._send(Hello(self.token, self._screen))
        try:
            async with self._transport.open(self.invite.socket) as socket:
                await self._converse(socket)
        except NetworkError as down:
            if down.code == NO_SUCH_TABLE:
                raise TableError("client.refusal.gone") from None
            if down.code == TOO_MANY:
                return self._refused
        finally:
            self.outage = None
            self._set_greeted(False)
            self._pending.refuse_actions()
        return {}

    async def _converse(self, socket: Socket) -> None:
        async def write() -> None:
            # A failed write is left to the reader, which first gets what has already arrived.
            with suppress(Exception):
                while True:
                    await socket.send(await self._outbox.get())

        writing = asyncio.create_task(write())
        try:
            while True:
                self._receive(await socket.recv())
        finally:
            writing.cancel()

    def _send(self, message: object) -> None:
        self._outbox.put_nowait(encode(message))

    def _receive(self, frame: str | bytes) -> None:
        try:
            message = msgspec.json.decode(frame, type=Message)
        except msgspec.DecodeError:
            return
        match message.get("type"):
            case "ping":
                self._send(Pong(message["id"]))
                return
            case "table":
                self._take_table(message)
            case "view":
                self.update = message
            case "refused" if message.get("id") is None:
                self._refused = message
                if message.get("code") in OUTAGES:
                    self._set_outage(str(message.get("message")))
            case type if type in ANSWERS:
                self._pending.settle(message)
        for callback in self.on_message:
            callback(message)

    def _take_table(self, table: Message) -> None:
        self.table = table
        self._table_changed.set()
        self._set_outage(None)
        if table["phase"] == "lobby":
            self.update = None
        if not self._greeted:
            self._failures = 0
            for message in self._pending.to_resend(table["deal"]):
                self._send(message)
            self._set_greeted(True)

    def _set_greeted(self, greeted: bool) -> None:
        if greeted != self._greeted:
            self._greeted = greeted
            self._tell_line()

    def _set_outage(self, outage: str | None) -> None:
        if self._greeted and outage != self.outage:
            self.outage = outage
            self._tell_line()

    def _tell_line(self) -> None:
        for callback in self.on_line:
            callback(self._greeted and self.outage is None)

    async def _contribute(self) -> None:
        """Once to each deal, as soon as its commitment is known."""
        given_to = None
        while await self._table_changed.wait():
            self._table_changed.clear()
            if self.token and self.table and self.table["seat"] is not None:
                commitment = self.table["next_commitment"]
                if commitment != given_to and await contribute(
                    self._transport, self.invite, self.token, commitment
                ):
                    given_to = commitment


def _wait_asked_in(refused: Message) -> float:
    match refused:
        case {"phrase": {"details": {"seconds": int(seconds)}}}:
            return min(max(seconds, 0), LONGEST_WAIT)
    return 0
