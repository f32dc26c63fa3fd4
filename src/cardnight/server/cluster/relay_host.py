"""The owner's end of the relay: other nodes' clients, at this node's tables."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import cast, get_args

import msgspec

from cardnight.core.errors import Refusal
from cardnight.protocol.codec import Frame, encode, read_message
from cardnight.protocol.from_client import Pong, Question
from cardnight.rooms.clients import Client
from cardnight.rooms.room import Room
from cardnight.server.cluster import messages
from cardnight.table.commands import HttpCommand
from cardnight.table.errors import Unavailable
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.tokens import Key

_SHAPES = {shape.__name__: shape for shape in get_args(HttpCommand)}

Send = Callable[[str, messages.RelayMessage], None]

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _RelayedLink:
    post: Send
    node: str
    id: int

    def send(self, frame: Frame) -> None:
        self.post(self.node, messages.Deliver(self.id, frame))

    def close(self, code: int) -> None:
        self.post(self.node, messages.Close(self.id, code))


class RelayHost:
    def __init__(self, rooms: Mapping[str, Room], send: Send) -> None:
        self._rooms = rooms
        self._send = send
        self._clients: dict[tuple[str, int], tuple[Room, Client]] = {}
        self._answering: dict[asyncio.Task[None], str] = {}  # with its table's code

    def receive(self, node: str, message: messages.ToOwner) -> None:
        match message:
            case messages.Enter() | messages.Ask() if message.code not in self._rooms:
                self._send(node, messages.NotHere(message.id))
            case messages.Enter():
                peer = Peer(cast("Key | None", message.key), message.screen, message.narrate)
                client = Client(_RelayedLink(self._send, node, message.id), peer)
                self._clients[node, message.id] = (self._rooms[message.code], client)
                self._rooms[message.code].enter(client)
            case messages.Ask():
                task = asyncio.create_task(self._answer(node, message, self._rooms[message.code]))
                self._answering[task] = message.code
                task.add_done_callback(self._answering.pop)
            case messages.Forward() if (node, message.id) in self._clients:
                room, client = self._clients[node, message.id]
                room.receive(client, cast("Question | Pong", read_message(message.frame)))
            case messages.Leave() if (node, message.id) in self._clients:
                room, client = self._clients.pop((node, message.id))
                room.leave(client)

    @property
    def nodes(self) -> set[str]:
        return {node for node, _ in self._clients}

    def is_answering(self, code: str) -> bool:
        return code in self._answering.values()

    def drop_clients_of(self, nodes: Collection[str]) -> None:
        for node, id in [each for each in self._clients if each[0] in nodes]:
            self.receive(node, messages.Leave(id))

    def send_everyone_away(self) -> None:
        for node, id in self._clients:
            self._send(node, messages.NotHere(id))
        self._clients.clear()

    async def _answer(self, node: str, ask: messages.Ask, room: Room) -> None:
        try:
            request = msgspec.json.decode(ask.body, type=_SHAPES[ask.shape])
            answer = await room.request(cast("Key | None", ask.key), request)
            self._send(node, messages.Answer(ask.id, encode(answer)))
        except Refusal as refusal:
            self._send(
                node, messages.Refuse(ask.id, type(refusal).__name__, encode(refusal.phrase))
            )
        except Exception:
            log.exception("A relayed request failed")
            fault = Unavailable("table.refusal.fault")
            self._send(node, messages.Refuse(ask.id, type(fault).__name__, encode(fault.phrase)))
