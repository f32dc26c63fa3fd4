"""How a table's deal follows from a secret that it committed to, and from its players."""

import hashlib
from collections.abc import Iterable
from typing import Self

from msgspec import Struct


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def deal_key(secret: bytes, contributions: Iterable[str]) -> bytes:
    """The shuffler's key: the SHA-256 of `SECRET:CONTRIBUTION:CONTRIBUTION…`, all in hex."""
    return hashlib.sha256(":".join((secret.hex(), *contributions)).encode()).digest()


class Proof(Struct, frozen=True):
    """What is revealed when a deal ends. Each value is 64 lower-case hex digits."""

    commitment: str
    secret: str
    contributions: tuple[str, ...]  # by seat; empty for a seat that gave none

    @classmethod
    def of(cls, secret: bytes, contributions: tuple[str, ...]) -> Self:
        return cls(commitment_to(secret), secret.hex(), contributions)
