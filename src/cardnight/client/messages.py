"""A server's messages, and how a `view` message turns back into the library's own types."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from cardnight.client.errors import TableError, excerpt
from cardnight.core.contract import Event, Result, View
from cardnight.games import kind_named

Message = dict[str, Any]


def view_in(update: Message) -> View:
    """Equal to what `game.view(seat)` gives at the server."""
    sent = update["view"]
    kind = kind_named(sent["game"])
    view: View = _converted({**sent, "legal": (), "events": ()}, kind.view_type)
    return msgspec.structs.replace(
        view,
        legal=tuple(map(kind.read_move, sent["legal"])),
        events=events_in(kind.name, sent["events"]),
    )


def result_in(update: Message) -> Result | None:
    result_type = kind_named(update["view"]["game"]).result_type
    result: Result | None = _converted(update["result"], result_type | None)
    return result


def events_in(game: str, sent: list[Message]) -> tuple[Event, ...]:
    return tuple(_converted(event, _any_event_of(game)) for event in sent)


@cache
def _any_event_of(game: str) -> Any:
    return reduce(or_, kind_named(game).event_types)


def _converted(sent: object, shape: Any) -> Any:
    try:
        # The hook makes cards and spaces, which are kinds of str.
        return msgspec.convert(sent, shape, dec_hook=lambda kind, text: kind(text))
    except msgspec.ValidationError as error:
        raise TableError("client.refusal.unreadable_view", cause=excerpt(error)) from None
