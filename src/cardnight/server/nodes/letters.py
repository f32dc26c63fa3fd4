"""What nodes send each other. A change here needs a new `VERSION`."""

from msgspec import Struct

VERSION = 1


class _Letter(Struct, frozen=True, array_like=True, tag=True):
    id: int  # of a visit or a request, given by the node that has the client


class Enter(_Letter, frozen=True):
    code: str
    key: str | None
    screen: bool


class Hear(_Letter, frozen=True):
    frame: str


class Leave(_Letter, frozen=True):
    pass


class Ask(_Letter, frozen=True):
    code: str
    key: str | None
    shape: str
    body: str


class Tell(_Letter, frozen=True):
    frame: str


class Close(_Letter, frozen=True):
    code: int


class Answer(_Letter, frozen=True):
    body: str


class Refuse(_Letter, frozen=True):
    kind: str
    phrase: str  # as JSON, which can hold any number that a client sent


class NotHere(_Letter, frozen=True):
    """The sender does not own the table."""


ToOwner = Enter | Hear | Leave | Ask
FromOwner = Tell | Close | Answer | Refuse | NotHere
Letter = ToOwner | FromOwner


class Post(Struct, frozen=True, array_like=True):
    sender: str
    letters: list[Letter]
