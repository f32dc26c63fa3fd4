"""Words for a terminal: harmless, of a known width, and with the table's own names."""

import re
import unicodedata
from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from cardnight.client.messages import Message
from cardnight.core.narration import Part, in_english
from cardnight.core.phrases import Detail, phrase
from cardnight.core.text import printable

# Terminals disagree on how wide an emoji is with a variant, a skin tone, a keycap or a joiner.
_EMOJI_MODIFIERS = re.compile(
    r"[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\u20e3]|\u200d(?=[\u2190-\u2bff\U0001f000-\U0001faff])"
)


def say(key: str, /, **details: Detail) -> str:
    return str(phrase(key, **details))


def clean(text: str) -> str:
    return _EMOJI_MODIFIERS.sub("", printable(unicodedata.normalize("NFC", text), ""))


def clipped(text: str, width: int) -> str:
    text = clean(text)
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


class Names:
    """What to call the people at a table."""

    def __init__(self, table: Message, *, as_played: bool = False) -> None:
        """With `as_played`, the seats go by those who played the last deal in them."""
        departed = {each["seat"]: each for each in table.get("departed", ()) if as_played}
        self.seat: int | None = None if table["seat"] in departed else table["seat"]
        self._sitters: list[Message | None] = [
            departed.get(seat, sitter) for seat, sitter in enumerate(table["seats"])
        ]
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

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def word(self, part: Part) -> str:
        """A game's narration, in English."""
        return in_english(part, self._names, self.seat)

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
