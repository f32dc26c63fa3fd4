"""All the tables of one server."""

from cardnight.core.phrases import quoted
from cardnight.protocol.requests import NewTable
from cardnight.server.room import Room
from cardnight.table.errors import NoSuchTable
from cardnight.table.seating import new_table
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key, new_code, read_code


class Hall:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._rooms: dict[str, Room] = {}

    async def open_table(self, wanted: NewTable, maker: Key) -> str:
        while (code := new_code()) in self._rooms:
            pass
        self._rooms[code] = Room(new_table(code, wanted, maker), self._timing)
        return code

    async def room(self, typed_code: str) -> Room:
        room = self._rooms.get(read_code(typed_code))
        if room is None:
            raise NoSuchTable("table.refusal.no_such_table", given=quoted(typed_code))
        return room
