"""What to call the people at a table."""

from cardnight.client.messages import Message
from cardnight.core.phrases import Detail
from cardnight.terminal.text import clean, say


class Names:
    def __init__(self, table: Message) -> None:
        self.seat: int | None = table["seat"]
        self._sitters: list[Message | None] = table["seats"]
        given = [self._given(seat) for seat in range(len(self._sitters))]
        folded = [name.casefold() for name in given]
        self._names = [
            say("evening.seat.numbered", name=name, number=seat + 1)
            if folded.count(folded[seat]) > 1
            else name
            for seat, name in enumerate(given)
        ]

    def __getitem__(self, seat: int) -> str:
        return self._names[seat]

    def say_of(self, seat: int, key: str, /, **details: Detail) -> str:
        """The phrase's `you` or `they` form."""
        return say(f"{key}.{'you' if seat == self.seat else 'they'}", name=self[seat], **details)

    def absence(self, seat: int) -> str:
        sitter = self._sitters[seat] or {}
        if sitter.get("minded"):
            return say("evening.seat.minded")
        return say("evening.seat.away") if sitter.get("away") else ""

    def _given(self, seat: int) -> str:
        sitter = self._sitters[seat]
        if sitter is None:
            return say("web.seat.player", number=seat + 1)
        if name := clean(sitter["name"] or "").strip():
            return name
        if seat == self.seat:
            return say("web.seat.you")
        return say("web.seat.bot" if sitter["bot"] else "web.seat.player", number=seat + 1)
