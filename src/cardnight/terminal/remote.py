"""A table on a server: a new seat at it, or the one that was kept there, and as which player."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

import msgspec

from cardnight.client.api import fetch_summary, sign_in, take_seat
from cardnight.client.connection import Connection
from cardnight.client.errors import TableError
from cardnight.client.invites import read_invite, read_sign_in_link
from cardnight.client.transport import Network
from cardnight.terminal.plain import require_turns
from cardnight.terminal.text import say

FORMAT = 1


class _Kept(msgspec.Struct):
    format: int
    token: str


async def join_table(
    link: str, name: str | None, data: Path, *, plain: bool, warn: Callable[[str], None]
) -> Connection:
    """A seat's connection or, if the table is full, a watcher's."""
    invite = read_invite(link)
    network = Network(_token_in(_file_for(data / "players", invite.site)))
    table = await fetch_summary(network, invite)
    if plain:
        require_turns(table.game)
    file = _file_for(data / "seats", f"{invite.site}/api/tables/{table.code}")
    token = _token_in(file)
    if token is None or (await fetch_summary(network, invite, token)).seat is None:
        try:
            token = await take_seat(network, invite, name)
            _keep(file, token)
        except TableError as refusal:
            if refusal.code != "table_full":
                raise
            token = None
            warn(say("terminal.full"))
        except OSError as error:
            warn(say("terminal.not_kept", folder=str(file.parent), cause=str(error.strerror)))
    return Connection(link, token, screen=not plain)


async def become_player(link: str, data: Path) -> str | None:
    """The player's name."""
    address, secret = read_sign_in_link(link)
    file = _file_for(data / "players", address.site)
    file.parent.mkdir(parents=True, exist_ok=True)  # before the link is used up
    player = await sign_in(Network(_token_in(file)), address, secret)
    _keep(file, player.token)
    return player.name


def _file_for(folder: Path, address: str) -> Path:
    """By the whole address, so that a token goes only to the server that gave it."""
    return folder / f"{hashlib.sha256(address.lower().encode()).hexdigest()[:32]}.json"


def _token_in(file: Path) -> str | None:
    try:
        kept = msgspec.json.decode(file.read_bytes(), type=_Kept)
    except (OSError, ValueError):
        return None
    usable = kept.format == FORMAT and kept.token.isascii() and kept.token.isprintable()
    return kept.token if usable else None


def _keep(file: Path, token: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with open(file, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        stream.write(msgspec.json.encode(_Kept(FORMAT, token)))
