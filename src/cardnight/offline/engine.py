"""Answers the browser client as a server would, from rooms in the same worker."""

import asyncio
import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from cardnight.api import ENDPOINTS
from cardnight.api.endpoint import error_body
from cardnight.core.errors import Refusal
from cardnight.offline.store import DeviceStore, Storage
from cardnight.protocol.codec import Frame, encode, read_body
from cardnight.protocol.from_client import Start
from cardnight.protocol.from_server import NO_SUCH_TABLE, TRY_AGAIN, Refused
from cardnight.protocol.requests import Contribute, Describe, NewTable, TableMade, TakeSeat
from cardnight.rooms.local_socket import LocalSocket
from cardnight.rooms.registry import RoomRegistry
from cardnight.table.clock import Timing
from cardnight.table.commands import HttpCommand
from cardnight.table.errors import NoSuchTable
from cardnight.table.table import new_table
from cardnight.table.tokens import Key, key_of, new_code, new_token

T = TypeVar("T")

_AT_TABLE = re.compile(r"/api/tables/([^/]+)(?:/(\w+))?")


class Answer(NamedTuple):
    status: int
    body: str
    filename: str | None = None  # if it is a file, and not JSON


class Request(NamedTuple):
    method: str
    path: str
    query: dict[str, str]
    key: Key | None
    body: bytes


class Engine:
    def __init__(self, storage: Storage, timing: Timing | None = None) -> None:
        self._store = DeviceStore(storage)
        self._rooms = RoomRegistry(self._store, timing or Timing(), _NoSearches())

    async def request(self, method: str, url: str, token: str | None, body: bytes) -> Answer:
        address = urlsplit(url)
        query, key = dict(parse_qsl(address.query)), key_of(token) if token else None
        try:
            found = await self._route(Request(method, address.path, query, key, bytes(body)))
        except Refusal as refusal:
            return Answer(400, encode(error_body(refusal)))
        return found if isinstance(found, Answer) else Answer(200, encode(found))

    async def connect(
        self, code: str, send: Callable[[str], None], close: Callable[[int], None]
    ) -> LocalSocket | None:
        """None if it has been closed at once."""
        try:
            return LocalSocket(await self._rooms.room(code), _Link(send, close))
        except Refusal as refusal:
            send(encode(Refused.because(refusal)))
            close(NO_SUCH_TABLE if isinstance(refusal, NoSuchTable) else TRY_AGAIN)
            return None

    async def _route(self, request: Request) -> object:
        if request.path == "/api/tables":
            token = new_token()
            table = new_table(new_code(), read_body(request.body, NewTable), key_of(token))
            code = await self._rooms.add_table(table)
            return TableMade(code, f"t/{code}", token)
        if found := _AT_TABLE.fullmatch(request.path):
            return await self._at_table(request, unquote(found[1]), found[2])
        if request.path == "/api/players/me/games":
            return await self._store.history(request.query.get("before"))
        for endpoint in ENDPOINTS:
            if (arguments := endpoint.match(request.method, request.path)) is not None:
                return endpoint.call(arguments, request.body)
        raise Refusal("app.refusal.needs_server")

    async def _at_table(self, request: Request, code: str, action: str | None) -> object:
        if action == "record":
            table, deal = await self._rooms.finished_deal(code, request.query.get("deal"))
            return Answer(200, deal.record(table.code).to_toml(), deal.file_name(table.code))
        room = await self._rooms.room(code)
        return await room.request(request.key, _command(action, request.body))


def _command(action: str | None, body: bytes) -> HttpCommand:
    match action:
        case None:
            return Describe()
        case "seats":
            return read_body(body, TakeSeat)
        case "contributions":
            return read_body(body, Contribute)
        case "start":
            return Start(0)
    raise Refusal("app.refusal.needs_server")


class _Link(NamedTuple):
    send_text: Callable[[str], None]
    on_close: Callable[[int], None]

    def send(self, frame: Frame) -> None:
        self.send_text(frame.text)

    def close(self, code: int) -> None:
        self.on_close(code)


class _NoSearches:
    """The searches are compiled by Numba, which no browser runs."""

    effort = 1.0

    def prepare(self, game: str) -> bool:
        return False

    def start(self, game: str, search: Callable[[], T]) -> asyncio.Future[T] | None:
        return None
