"""From a code to its table, for anyone who is not guessing."""

from contextlib import suppress

import msgspec
from starlette.requests import HTTPConnection

from cardnight.protocol.codec import encode
from cardnight.server.hall import Door, Hall, no_such_table
from cardnight.server.quotas import address_of, quotas_of
from cardnight.table.errors import Busy, NoSuchTable
from cardnight.table.tokens import Key, read_code


class _Standing(msgspec.Struct):
    seat: int | None
    hosting: bool
    claiming: int | None


async def find_room(connection: HTTPConnection, key: Key | None) -> Door:
    """Past the limit on wrong codes, a right guess is answered just as a wrong one is.

    A token still opens its table, and an address keeps the tables that it has found.
    """
    hall: Hall = connection.app.state.hall
    quotas, address = quotas_of(connection), address_of(connection)
    typed = connection.path_params["code"]
    visit = address, read_code(typed)

    def barred() -> Busy | None:
        return None if visit in quotas.found else quotas.wrong_codes.refusal(address)

    if key is None and (refusal := barred()):
        raise refusal
    try:
        if not read_code(typed).isprintable():  # PostgreSQL cannot even be asked about a NUL
            raise no_such_table(typed)
        room = await hall.room(typed)
    except NoSuchTable:
        quotas.wrong_codes.spend(address)
        raise
    # Asked again, since many guesses may have been under way at once.
    if (refusal := barred()) and not await _opens(room, key):
        raise refusal
    quotas.found.use(visit)
    return room


async def _opens(room: Door, key: Key | None) -> bool:
    with suppress(Busy):
        standing = msgspec.json.decode(encode(await room.request(key, None)), type=_Standing)
        return standing.hosting or (standing.seat, standing.claiming) != (None, None)
    return False
