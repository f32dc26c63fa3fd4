"""What can go wrong between a client and its table."""

from typing import Any

from cardnight.core.errors import Refusal

LONGEST_SENTENCE = 300


class TableError(Refusal):
    """The table cannot be reached, or will not have us."""


class NetworkError(Exception):
    """A transport's request or socket has failed. `code` is the socket's close code, if any."""

    def __init__(self, cause: str = "", code: int | None = None) -> None:
        super().__init__(cause)
        self.code = code


def printable(text: Any) -> str:
    """A server's words, made safe for a terminal."""
    return "".join(filter(str.isprintable, str(text)[:LONGEST_SENTENCE]))
