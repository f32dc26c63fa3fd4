"""The id that ties an answer to the message that asked for it."""

from typing import Annotated

from msgspec import Meta

from cardnight.protocol.limits import ID_CHARACTERS

MessageId = Annotated[str, Meta(max_length=ID_CHARACTERS)] | Annotated[int, Meta(ge=0, lt=2**53)]
