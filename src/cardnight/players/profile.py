"""A player, as they last from table to table."""

import secrets
from typing import Literal

from msgspec import Struct

from cardnight.core.errors import Refusal
from cardnight.table.errors import NotAllowed

Shown = Literal["ratings", "statistics", "leaderboard", "daily"]


class NoPlayer(Refusal):
    """The request needs a player, and names none."""


class NotFound(Refusal):
    """It does not exist, or it is somebody else's. The asker is not told which."""


class Profile(Struct, frozen=True):
    id: str  # public: it opens nothing
    name: str | None = None
    shows: tuple[Shown, ...] = ()  # what its owner has made public
    banned: bool = False

    def require_unbanned(self) -> None:
        if self.banned:
            raise NotAllowed("players.refusal.banned")


def new_id() -> str:
    return secrets.token_hex(8)
