"""A player's devices, and the links and phrases by which another is added."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from cardnight.players.profile import NotFound, Profile
from cardnight.protocol import limits
from cardnight.store.database import Run, first
from cardnight.store.rows import now_stamp
from cardnight.store.site.players import require_profile
from cardnight.table.errors import NotAllowed
from cardnight.table.tokens import Key

Way = Literal["link", "phrase"]
ID_CHARACTERS = 12  # of a device's key


class Device(Struct, frozen=True):
    id: str
    kind: str
    added_at: float
    current: bool


def add_device(run: Run, player: str, key: Key, kind: str) -> None:
    """The oldest makes room, so that lost devices never lock a player out."""
    for old in _keys_of(run, player)[limits.DEVICES - 1 :]:
        drop_device(run, old)
    run("INSERT INTO devices VALUES (?, ?, ?, ?)", [key, player, kind, now_stamp()])


def drop_device(run: Run, key: Key) -> None:
    run("DELETE FROM devices WHERE key = ?", [key])


def signed_in(run: Run, keys: Sequence[Key]) -> list[tuple[Profile, Key]]:
    """For each of `keys` that is a device's."""
    rows = [(first(run, "SELECT player FROM devices WHERE key = ?", [key]), key) for key in keys]
    return [(require_profile(run, row[0]), key) for row, key in rows if row]


def devices_of(run: Run, player: str, current: Key) -> list[Device]:
    rows = run("SELECT key, kind, added FROM devices WHERE player = ? ORDER BY added", [player])
    return [Device(key[:ID_CHARACTERS], kind, at / 1000, key == current) for key, kind, at in rows]


def sign_out(run: Run, player: str, device: str) -> None:
    """A link that is still unused goes too, since that device may have made it."""
    keys = [key for key in _keys_of(run, player) if key[:ID_CHARACTERS] == device]
    if not keys:
        raise NotFound("players.refusal.no_such_device")
    drop_device(run, keys[0])
    _drop(run, player, "link")


def keep_sign_in_key(run: Run, player: str, way: Way, key: Key) -> None:
    """In place of any earlier one."""
    require_profile(run, player)
    _drop(run, player, way)
    run("INSERT INTO sign_in_keys VALUES (?, ?, ?, ?)", [player, way, key, now_stamp()])


def has_phrase(run: Run, player: str) -> bool:
    query = "SELECT 1 FROM sign_in_keys WHERE player = ? AND kind = 'phrase'"
    return bool(first(run, query, [player]))


def use_sign_in_key(run: Run, way: Way, key: Key) -> Profile:
    """A link is used up."""
    row = first(run, "SELECT player, made FROM sign_in_keys WHERE key = ? AND kind = ?", [key, way])
    if way == "phrase" and not row:
        raise NotAllowed("players.refusal.wrong_phrase")
    if way == "link":
        if not row or now_stamp() > row[1] + 1000 * limits.LINK_SECONDS:
            raise NotAllowed("players.refusal.stale_link")
        _drop(run, row[0], way)
    return require_profile(run, row[0])


def _keys_of(run: Run, player: str) -> list[Key]:
    query = "SELECT key FROM devices WHERE player = ? ORDER BY added DESC"
    return [key for [key] in run(query, [player])]


def _drop(run: Run, player: str, way: Way) -> None:
    run("DELETE FROM sign_in_keys WHERE player = ? AND kind = ?", [player, way])
