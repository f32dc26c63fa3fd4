"""The owner's end of the relay: other nodes' clients, at this node's tables."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import cast, get_args

import msgspec

from cardnight.core.errors import Refusal
from cardnight.protocol.codec import encode, read_message
from cardnight.protocol.from_client import Pong, Question
from cardnight.server.audience import Guest
from cardnight.server.nodes import letters
from cardnight.server.room import Room
from cardnight.table.errors import Unavailable
from cardnight.table.requesting import Request
from cardnight.table.round_trips import Line
from cardnight.table.tokens import Key

_SHAPES = {shape.__name__: shape for shape in get_args(Request)}

Send = Callable[[str, letters.Letter], None]

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _RelayedLink:
    post: Send
    node: str
    id: int

    def send(self, frame: str) -> None:
        self.post(self.node, letters.Tell(self.id, frame))

    def close(self, code: int) -> None:
        self.post(self.node, letters.Close(self.id, code))


class Hosting:
    def __init__(self, rooms: Mapping[str, Room], send: Send) -> None:
        self._rooms = rooms
        self._send = send
        self._guests: dict[tuple[str, int], tuple[Room, Guest]] = {}
        self._answering: dict[asyncio.Task[None], str] = {}  # with its table's code

    def receive(self, node: str, letter: letters.ToOwner) -> None:
        match letter:
            case letters.Enter() | letters.Ask() if letter.code not in self._rooms:
                self._send(node, letters.NotHere(letter.id))
            case letters.Enter():
                line = Line(cast("Key | None", letter.key), letter.screen)
                guest = Guest(_RelayedLink(self._send, node, letter.id), line)
                self._guests[node, letter.id] = (self._rooms[letter.code], guest)
                self._rooms[letter.code].enter(guest)
            case letters.Ask():
                task = asyncio.create_task(self._answer(node, letter, self._rooms[letter.code]))
                self._answering[task] = letter.code
                task.add_done_callback(self._answering.pop)
            case letters.Hear() if (node, letter.id) in self._guests:
                room, guest = self._guests[node, letter.id]
                room.hear(guest, cast("Question | Pong", read_message(letter.frame)))
            case letters.Leave() if (node, letter.id) in self._guests:
                room, guest = self._guests.pop((node, letter.id))
                room.leave(guest)

    @property
    def nodes(self) -> set[str]:
        return {node for node, _ in self._guests}

    def is_answering(self, code: str) -> bool:
        return code in self._answering.values()

    def part_with(self, nodes: Collection[str]) -> None:
        for node, id in [each for each in self._guests if each[0] in nodes]:
            self.receive(node, letters.Leave(id))

    def send_everyone_away(self) -> None:
        for node, id in self._guests:
            self._send(node, letters.NotHere(id))
        self._guests.clear()

    async def _answer(self, node: str, ask: letters.Ask, room: Room) -> None:
        try:
            request = msgspec.json.decode(ask.body, type=_SHAPES[ask.shape])
            answer = await room.request(cast("Key | None", ask.key), request)
            self._send(node, letters.Answer(ask.id, encode(answer)))
        except Refusal as refusal:
            self._send(node, letters.Refuse(ask.id, type(refusal).__name__, encode(refusal.phrase)))
        except Exception:
            log.exception("A relayed request failed")
            fault = Unavailable("table.refusal.fault")
            self._send(node, letters.Refuse(ask.id, type(fault).__name__, encode(fault.phrase)))
