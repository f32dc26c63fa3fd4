"""A client's HTTP requests."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec.json import decode

from cardnight.client.errors import NetworkError, TableError, excerpt
from cardnight.client.invites import TableAddress
from cardnight.client.transport import Transport
from cardnight.protocol.codec import encode
from cardnight.protocol.requests import Contribute, SeatTaken, TakeSeat

T = TypeVar("T")


class _Error(msgspec.Struct):
    code: str
    message: str


class TableSummary(msgspec.Struct):
    """What a newcomer needs to know of a table."""

    code: str
    game: str
    seat: int | None  # the token's


class SignedIn(msgspec.Struct):
    name: str | None
    token: str


async def sign_in(transport: Transport, address: TableAddress, secret: str) -> SignedIn:
    request = transport.post(f"{address.site}/api/sign-ins", encode({"link": secret}), None)
    return await _answer(request, address, lambda body: decode(body, type=SignedIn))


async def take_seat(transport: Transport, invite: TableAddress, name: str | None) -> str:
    """The token of the first free seat."""
    request = transport.post(f"{invite.api}/seats", encode(TakeSeat(name)), None)
    return await _answer(request, invite, lambda body: decode(body, type=SeatTaken).token)


async def fetch_summary(
    transport: Transport, invite: TableAddress, token: str | None = None
) -> TableSummary:
    request = transport.get(invite.api, token)
    return await _answer(request, invite, lambda body: decode(body, type=TableSummary))


async def fetch_record(transport: Transport, invite: TableAddress, deal: int) -> str:
    request = transport.get(f"{invite.api}/record?deal={deal}", None)
    return await _answer(request, invite, bytes.decode)


async def _answer(
    request: Awaitable[tuple[int, bytes]], invite: TableAddress, read: Callable[[bytes], T | None]
) -> T:
    """A refusal keeps the server's code and sentence."""
    try:
        status, body = await request
    except NetworkError as down:
        cause = excerpt(down)
        raise TableError("client.refusal.unreachable", host=invite.host, cause=cause) from None
    with suppress(msgspec.DecodeError, UnicodeError):
        if status >= 400:
            error = decode(body, type=_Error)
            refusal = TableError("client.refusal.from_server", message=excerpt(error.message))
            refusal.code = error.code
            raise refusal
        if status < 300 and (answer := read(body)):
            return answer
    raise TableError("client.refusal.not_a_table", host=invite.host, status=status)


async def contribute(
    transport: Transport, invite: TableAddress, token: str, commitment: str
) -> bool:
    """Add randomness to the next deal. False if the server did not get to hear of it."""
    body = encode(Contribute(commitment, secrets.token_hex(32)))
    try:
        status, _ = await transport.post(f"{invite.api}/contributions", body, token)
    except NetworkError:
        return False
    return status < 500 and status not in (408, 429)
