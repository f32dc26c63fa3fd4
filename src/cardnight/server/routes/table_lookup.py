"""From a code to its table or tournament, for anyone who is not guessing."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from starlette.requests import HTTPConnection

from cardnight.players.profile import NotFound
from cardnight.protocol.from_server import TableInfo
from cardnight.protocol.requests import Describe
from cardnight.rooms.room import RoomHandle
from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import address_of, rate_limits_of
from cardnight.table.errors import Busy, NoSuchTable
from cardnight.table.tokens import Key, read_code

T = TypeVar("T")


async def find_room(connection: HTTPConnection, key: Key | None) -> RoomHandle:
    return await look_up(connection, key, backend_of(connection).rooms.room, _opens)


async def look_up(
    connection: HTTPConnection,
    key: Key | None,
    find: Callable[[str], Awaitable[T]],
    opens: Callable[[T, Key | None], Awaitable[bool]],
) -> T:
    """Past the limit on wrong codes, a right guess is answered just as a wrong one is.

    A token still `opens` what it is for, and an address keeps whatever it has found.
    """
    rate_limits, address = rate_limits_of(connection), address_of(connection)
    typed = connection.path_params["code"]
    visit = address, read_code(typed)

    def barred() -> Busy | None:
        return None if visit in rate_limits.found else rate_limits.wrong_codes.refusal(address)

    if key is None and (refusal := barred()):
        raise refusal
    try:
        found = await find(typed)
    except (NoSuchTable, NotFound):
        rate_limits.wrong_codes.spend(address)
        raise
    # Asked again, since many guesses may have been under way at once.
    if (refusal := barred()) and not await opens(found, key):
        raise refusal
    rate_limits.found.use(visit)
    return found


async def _opens(room: RoomHandle, key: Key | None) -> bool:
    with suppress(Busy):
        info = await room.request(key, Describe())
        assert isinstance(info, TableInfo)
        return info.hosting or (info.seat, info.claiming) != (None, None)
    return False
