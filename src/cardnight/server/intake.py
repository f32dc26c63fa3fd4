"""How fast one socket is read. It goes by the frames sent back, which any node can see."""

import asyncio

from cardnight.protocol import limits
from cardnight.server.rates import Allowance
from cardnight.table.errors import Busy

IN_A_ROW = 16  # messages, before other sockets get a turn

_VIEW, _PING = '{"type":"view"', '{"type":"ping"'
_ANSWERS = tuple(
    f'{{"type":"{type}"' for type in ("accepted", "refused", "checked", "history", "hint")
)


class Intake:
    __slots__ = ("_allowance", "_answered", "_heard", "_pongs_owed", "_unanswered")

    def __init__(self, allowance: Allowance | None) -> None:
        self._allowance = allowance
        self._heard = self._pongs_owed = self._unanswered = 0
        self._answered: asyncio.Event | None = None

    def notice(self, frame: str) -> None:
        """Take in a frame that is going out."""
        if frame.startswith(_VIEW):
            if self._allowance:
                self._allowance.earn(limits.MESSAGES_A_VIEW)
        elif frame.startswith(_ANSWERS):
            self._unanswered = max(self._unanswered - 1, 0)
            if self._answered:
                self._answered.set()
        elif frame.startswith(_PING):
            self._pongs_owed = min(self._pongs_owed + 1, limits.MESSAGES.at_once)

    def count(self, *, is_pong: bool = False, awaits_answer: bool = False) -> None:
        """Take in a message that has come."""
        self._heard += 1
        self._unanswered += awaits_answer
        if is_pong and self._pongs_owed:
            self._pongs_owed -= 1
        elif self._allowance and self._allowance.spend():
            raise Busy("limits.refusal.too_many_messages", seconds=2)

    async def ready(self) -> None:
        """Wait until the next message may be read."""
        if self._heard % IN_A_ROW == IN_A_ROW - 1:
            await asyncio.sleep(0)
        if self._unanswered >= limits.UNANSWERED:
            self._answered = asyncio.Event()
            try:
                async with asyncio.timeout(limits.UNANSWERED_SECONDS):
                    await self._answered.wait()
            except TimeoutError:
                raise Busy("limits.refusal.table_busy", seconds=2) from None
            self._answered = None
