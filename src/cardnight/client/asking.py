"""A client's HTTP requests."""

import secrets
from contextlib import suppress

import msgspec

from cardnight.client.errors import LineDown, TableError, printable
from cardnight.client.invites import Invite
from cardnight.client.transport import Transport
from cardnight.protocol.codec import encode
from cardnight.protocol.requests import Contribute, SeatTaken, TakeSeat


class _Error(msgspec.Struct):
    code: str
    message: str


async def take_seat(transport: Transport, invite: Invite, name: str | None) -> str:
    """The token of the first free seat. A refusal keeps the server's code and sentence."""
    try:
        status, body = await transport.post(f"{invite.api}/seats", encode(TakeSeat(name)), None)
    except LineDown as down:
        cause = printable(down)
        raise TableError("client.refusal.unreachable", host=invite.host, cause=cause) from None
    with suppress(msgspec.DecodeError, UnicodeError):
        if status >= 400:
            error = msgspec.json.decode(body, type=_Error)
            refusal = TableError("client.refusal.from_server", message=printable(error.message))
            refusal.code = error.code
            raise refusal
        if token := msgspec.json.decode(body, type=SeatTaken).token:
            return token
    raise TableError("client.refusal.not_a_table", host=invite.host, status=status)


async def contribute(transport: Transport, invite: Invite, token: str, commitment: str) -> bool:
    """Add randomness to the next deal. False if the server did not get to hear of it."""
    body = encode(Contribute(commitment, secrets.token_hex(32)))
    try:
        status, _ = await transport.post(f"{invite.api}/contributions", body, token)
    except LineDown:
        return False
    return status < 500
