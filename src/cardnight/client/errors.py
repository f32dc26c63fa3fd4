"""What can go wrong between a client and its table."""

from cardnight.core.errors import Refusal
from cardnight.core.text import printable

LONGEST_SENTENCE = 300


class TableError(Refusal):
    """The table cannot be reached, or will not have us."""


class NetworkError(Exception):
    """A transport's request or socket has failed. `code` is the socket's close code, if any."""

    def __init__(self, cause: str = "", code: int | None = None) -> None:
        super().__init__(cause)
        self.code = code


def excerpt(text: object) -> str:
    """A server's words, made safe for a terminal."""
    return printable(str(text)[:LONGEST_SENTENCE], "")
