"""Somebody connected to a table."""

from dataclasses import dataclass
from typing import Protocol

from cardnight.protocol.codec import encode
from cardnight.table.tokens import Key


class Link(Protocol):
    """The way to one client. Neither call waits."""

    def send(self, frame: str) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Guest:
    link: Link
    key: Key | None

    def tell(self, message: object) -> None:
        self.link.send(encode(message))
