"""Turns messages into JSON, and back."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from cardnight.core.contract import View
from cardnight.core.errors import BadArgument
from cardnight.protocol.from_client import ClientMessage
from cardnight.protocol.ids import MessageId
from cardnight.protocol.nesting import require_shallow

LONGEST_CAUSE = 200

T = TypeVar("T")

_ENCODER = msgspec.json.Encoder(enc_hook=str)  # cards and spaces are kinds of str


class _Identified(Struct):
    id: MessageId | None = None


def encode(message: object) -> str:
    return _ENCODER.encode(message).decode()


def in_notation(view: View) -> View:
    """`view` as it travels, with its legal moves as text."""
    return msgspec.structs.replace(view, legal=[str(move) for move in view.legal])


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
    require_shallow(text)
    try:
        return _decoder_of(shape).decode(text)
    except ValueError as error:
        cause = "".join(filter(str.isprintable, str(error)[:LONGEST_CAUSE]))
        raise BadArgument(refusal, cause=cause) from None
