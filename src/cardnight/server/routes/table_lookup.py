"""From a code to its table, for anyone who is not guessing."""

from contextlib import suppress

from starlette.requests import HTTPConnection

from cardnight.protocol.from_server import TableInfo
from cardnight.protocol.requests import Describe
from cardnight.rooms.room import RoomHandle
from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import address_of, rate_limits_of
from cardnight.table.errors import Busy, NoSuchTable
from cardnight.table.tokens import Key, read_code


async def find_room(connection: HTTPConnection, key: Key | None) -> RoomHandle:
    """Past the limit on wrong codes, a right guess is answered just as a wrong one is.

    A token still opens its table, and an address keeps the tables that it has found.
    """
    rate_limits, address = rate_limits_of(connection), address_of(connection)
    typed = connection.path_params["code"]
    visit = address, read_code(typed)

    def barred() -> Busy | None:
        return None if visit in rate_limits.found else rate_limits.wrong_codes.refusal(address)

    if key is None and (refusal := barred()):
        raise refusal
    try:
        room = await backend_of(connection).rooms.room(typed)
    except NoSuchTable:
        rate_limits.wrong_codes.spend(address)
        raise
    # Asked again, since many guesses may have been under way at once.
    if (refusal := barred()) and not await _opens(room, key):
        raise refusal
    rate_limits.found.use(visit)
    return room


async def _opens(room: RoomHandle, key: Key | None) -> bool:
    with suppress(Busy):
        info = await room.request(key, Describe())
        assert isinstance(info, TableInfo)
        return info.hosting or (info.seat, info.claiming) != (None, None)
    return False
