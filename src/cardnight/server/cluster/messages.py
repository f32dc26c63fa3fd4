"""What nodes send each other. A change here needs a new `VERSION`."""

from msgspec import Struct

from cardnight.protocol.codec import Frame

VERSION = 4


class _RelayMessage(Struct, frozen=True, array_like=True, tag=True):
    id: int  # of a visit or a request, given by the node that has the client


class Enter(_RelayMessage, frozen=True):
    code: str
    key: str | None
    screen: bool
    narrate: bool


class Forward(_RelayMessage, frozen=True):
    frame: str


class Leave(_RelayMessage, frozen=True):
    pass


class Ask(_RelayMessage, frozen=True):
    code: str
    key: str | None
    shape: str
    body: str


class Deliver(_RelayMessage, frozen=True):
    frame: Frame


class Close(_RelayMessage, frozen=True):
    code: int


class Answer(_RelayMessage, frozen=True):
    body: str


class Refuse(_RelayMessage, frozen=True):
    kind: str
    phrase: str  # as JSON, which can hold any number that a client sent


class NotHere(_RelayMessage, frozen=True):
    """The sender does not own the table."""


ToOwner = Enter | Forward | Leave | Ask
FromOwner = Deliver | Close | Answer | Refuse | NotHere
RelayMessage = ToOwner | FromOwner


class Batch(Struct, frozen=True, array_like=True):
    sender: str
    messages: list[RelayMessage]
