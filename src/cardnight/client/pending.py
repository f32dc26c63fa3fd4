"""The messages that await an answer, and what becomes of them when the line goes down."""

import asyncio
import itertools
import secrets
from typing import NamedTuple

import msgspec

from cardnight.client.errors import TableError
from cardnight.client.messages import Message
from cardnight.core.errors import IllegalMove, Refusal
from cardnight.protocol.codec import encode
from cardnight.protocol.from_server import Refused

# The server answers these again without acting twice. It would do an action twice.
REPEATABLE = frozenset({"move", "check", "history"})


class _Request(NamedTuple):
    message: Message
    deal: int | None
    answer: asyncio.Future[Message]


class PendingRequests:
    def __init__(self) -> None:
        self._open: dict[str, _Request] = {}
        # The server remembers ids, so they must differ from those of an earlier visit.
        prefix = secrets.token_hex(8)
        self._ids = (f"{prefix}-{number}" for number in itertools.count())

    def add(self, message: Message, deal: int | None) -> tuple[Message, asyncio.Future[Message]]:
        """`message` with an id, and its answer to come."""
        id, answer = next(self._ids), asyncio.get_running_loop().create_future()
        self._open[id] = _Request({**message, "id": id}, deal, answer)
        return self._open[id].message, answer

    def settle(self, answer: Message) -> None:
        request = self._open.pop(str(answer.get("id")), None)
        if request and not request.answer.done():
            request.answer.set_result(answer)

    def refuse_actions(self) -> None:
        for id, request in list(self._open.items()):
            if request.message["type"] not in REPEATABLE:
                self._refuse(id, TableError("client.refusal.offline"))

    def to_resend(self, deal: int) -> list[Message]:
        """Those of this deal, in the order asked. An earlier deal's are refused."""
        for id, request in list(self._open.items()):
            if request.deal not in (deal, None):
                self._refuse(id, IllegalMove("core.refusal.game_over"))
        return [request.message for request in self._open.values()]

    def refuse_all(self, refusal: Refusal) -> None:
        for id in list(self._open):
            self._refuse(id, refusal)

    def _refuse(self, id: str, refusal: Refusal) -> None:
        self.settle(msgspec.json.decode(encode(Refused.because(refusal, id))))
