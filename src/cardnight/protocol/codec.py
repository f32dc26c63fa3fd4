"""Turns messages into JSON, and back."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Self, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from cardnight.core.errors import BadArgument
from cardnight.core.text import printable
from cardnight.protocol.from_client import ClientMessage, MessageId
from cardnight.protocol.from_server import Refused
from cardnight.protocol.limits import NESTING

LONGEST_CAUSE = 200

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

_SMALL = {bool, int, str}

_ENCODER = msgspec.json.Encoder(enc_hook=str)  # cards and spaces are kinds of str


class _Identified(Struct):
    id: MessageId | None = None


class Frame(Struct, frozen=True, array_like=True, gc=False):
    """A server's message as text, with what those who pass it on need to know of it."""

    text: str
    type: str
    id: MessageId | None = None  # of the question that it answers, or of a ping
    refusal: str | None = None  # the code

    @classmethod
    def of(cls, message: Struct) -> Self:
        type = str(message.__struct_config__.tag)
        refusal = message.code if isinstance(message, Refused) else None
        return cls(encode(message), type, getattr(message, "id", None), refusal)

    @property
    def is_answer(self) -> bool:
        return self.type in ("accepted", "refused", "checked", "history", "hint")


def encode(message: object) -> str:
    return _ENCODER.encode(message).decode()


def with_common_parts_encoded(structs: Sequence[S]) -> Sequence[S]:
    """For structs of one type that are about to be sent: what all have alike is encoded once."""
    if len(structs) < 2:
        return structs
    common, count = {}, len(structs)
    columns = zip(*map(astuple, structs), strict=True)
    for name, column in zip(structs[0].__struct_fields__, columns, strict=True):
        value = column[0]
        if value and type(value) not in _SMALL and column.count(value) == count:
            common[name] = Raw(_ENCODER.encode(value))
    return [replace(each, **common) for each in structs]


def read_body(body: bytes, shape: type[T]) -> T:
    text = body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"
    read: T = _read(text, shape, "table.refusal.bad_request")
    return read


def read_message(frame: str | bytes) -> ClientMessage:
    read: ClientMessage = _read(frame, ClientMessage, "table.refusal.bad_message")
    return read


def id_in(frame: str | bytes) -> MessageId | None:
    """The id of a message that could not be read, so that its sender gets an answer."""
    try:
        return msgspec.json.decode(frame, type=_Identified).id
    except (ValueError, RecursionError):
        return None


@cache
def _decoder_of(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def _read(text: str | bytes, shape: Any, refusal: str) -> Any:
    if isinstance(text, str) and text.count("{") + text.count("[") <= NESTING:
        try:
            return _decoder_of(shape).decode(text)
        except ValueError:
            pass  # below, a fault in the JSON is named before one in its shape
    try:
        _require_shallow(msgspec.json.decode(text), NESTING)
        return _decoder_of(shape).decode(text)
    except RecursionError:
        raise BadArgument("table.refusal.nested_too_deeply") from None
    except ValueError as error:
        raise BadArgument(refusal, cause=printable(str(error)[:LONGEST_CAUSE], "")) from None


def _require_shallow(value: object, levels: int) -> None:
    """So that nothing which later walks a client's value recurses far."""
    if isinstance(value, dict | list):
        if not levels:
            raise RecursionError
        for each in value.values() if isinstance(value, dict) else value:
            _require_shallow(each, levels - 1)
