"""A player, as they last from table to table."""

import secrets

from msgspec import Struct


class Profile(Struct, frozen=True):
    id: str  # public: it opens nothing
    name: str | None = None
    shows: frozenset[str] = frozenset()  # what its owner has made public
    banned: bool = False


def new_profile(name: str | None) -> Profile:
    return Profile(secrets.token_hex(8), name)
