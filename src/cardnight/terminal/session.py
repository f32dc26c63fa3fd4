"""One person at a table: what they know of it, and what they can ask."""

import asyncio
import math
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Literal

import msgspec

from cardnight.client.connection import Connection
from cardnight.client.errors import TableError, excerpt
from cardnight.client.messages import Message, result_in, view_in
from cardnight.core.contract import Move, Result, View
from cardnight.core.errors import Refusal
from cardnight.core.narration import Narration, Outcome, sentence
from cardnight.core.phrases import Phrase
from cardnight.games import kind_named
from cardnight.terminal.text import Names, say

Tone = Literal["news", "advice", "refusal"]


class Session:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.table: Message = {}  # empty until the table has answered
        self.view: View | None = None
        self.result: Result | None = None
        self.narration: Narration | None = None  # of the view
        self.seq = 0
        self.online = False
        self.on_words: list[Callable[[str, Tone], None]] = []
        self.on_message: list[Callable[[Message], None]] = []  # after it has been taken in
        self.changed = asyncio.Event()
        self._turn_ends_at: float | None = None
        connection.on_message.append(self._hear)
        connection.on_line.append(self._note_line)

    @property
    def why_offline(self) -> str:
        return excerpt(self.connection.outage or say("web.trouble.reconnecting"))

    @property
    def names(self) -> Names:
        return Names(self.table, as_played=not self.in_lobby)

    @property
    def prompt(self) -> tuple[str, bool]:
        """What the game says to do now, and whether it is for this player to do."""
        if not self.narration:
            return "", False
        return self.names.word(self.narration.prompt.sentence), self.narration.prompt.urgent

    @property
    def outcome(self) -> Outcome | None:
        return self.narration.outcome if self.narration else None

    @property
    def sitter(self) -> Message:
        """Our own seat's entry. A watcher's is empty."""
        seat = self.table.get("seat")
        return {} if seat is None else self.table["seats"][seat]

    @property
    def in_lobby(self) -> bool:
        return self.table.get("phase") == "lobby"

    @property
    def seconds_left(self) -> int | None:
        """On the turn clock."""
        ends_at = self._turn_ends_at
        return None if ends_at is None else max(math.ceil(ends_at - time.monotonic()), 0)

    def tell(self, text: str, tone: Tone = "advice") -> None:
        for listener in self.on_words:
            listener(text, tone)
        self.changed.set()

    async def ask(self, type: str, **fields: object) -> Message | None:
        """The answer, unless it is a refusal, which is told."""
        answer = await self.connection.ask(type, **fields)
        if answer["type"] == "refused":
            self.tell(excerpt(answer["message"]), "refusal")
            return None
        return answer

    async def play(self, move: object) -> bool:
        return bool(await self.ask("move", seq=self.seq, move=str(move)))

    async def hint(self, name_move: Callable[[Any, Any], str]) -> Move | None:
        answer = await self.ask("hint")
        if not answer:
            return None
        kind = kind_named(self.table["game"])
        move: Move = kind.read_move(answer["move"])
        if not (self.view and move in self.view.legal):
            self.tell(say("terminal.hint_late"))
            return None
        reason = _worded(answer["reason"])
        key = "terminal.hint" if answer.get("level") == "strong" else "terminal.stand_in_hint"
        lines = [say(key, move=name_move(self.view, move), reason=reason)]
        choices = [
            f"{name_move(self.view, kind.read_move(each['move']))} {_figure(each)}".strip()
            for each in answer.get("choices", ())
        ]
        lines.append(": ".join(filter(None, (_worded(answer.get("verdict")), " · ".join(choices)))))
        self.tell("\n".join(filter(None, lines)))
        return move

    async def save_record(self) -> None:
        """In the current folder, and never over another file."""
        game, code, deal = (self.table[field] for field in ("game", "code", "deal"))
        stem = f"{kind_named(game).name}-{''.join(filter(str.isalnum, code))}-{int(deal)}"
        try:
            file = _write_new(stem, await self.connection.record(deal))
        except Refusal as refusal:
            self.tell(str(refusal), "refusal")
        else:
            self.tell(say("terminal.saved", file=file.name))

    def _hear(self, message: Message) -> None:
        match message.get("type"):
            case "table":
                self._take_table(message)
            case "view":
                self._take_view(message)
            case "timed_out":
                news = sentence("evening.news.timed_out", message["seat"])
                self.tell(self.names.word(news), "news")
            case "refused" if message["id"] is None and not self.connection.outage:
                self.tell(excerpt(message["message"]), "refusal")
        for listener in self.on_message:
            listener(message)
        self.changed.set()

    def _take_table(self, table: Message) -> None:
        before, self.table = self.table, table
        if table["deal"] != before.get("deal") or table["seat"] != before.get("seat"):
            self.view = self.result = self.narration = None
        if before.get("seat") is not None and table["seat"] is None:
            self.tell(say("evening.notice.seat_gone"))
        elif before.get("seat") is not None and table["hosting"] != before["hosting"]:
            self.tell(say(f"evening.notice.{'hosting' if table['hosting'] else 'host_back'}"))
        if table["trouble"] and table["trouble"] != before.get("trouble"):
            self.tell(_worded(table["trouble"]), "refusal")
        if (notice := table.get("bot_notice")) and notice != before.get("bot_notice"):
            self.tell(_worded(notice))

    def _take_view(self, update: Message) -> None:
        is_news = self.view is None or update["seq"] != self.seq
        self.view, self.result, self.seq = view_in(update), result_in(update), update["seq"]
        self.narration = kind_named(self.view.game).narrator.narrate(self.view, self.result)
        left = update["turn_ends_in"]
        self._turn_ends_at = None if left is None else time.monotonic() + left / 1000
        if is_news and update["took_back"]:
            self.tell(say("terminal.took_back"), "news")
        elif is_news and self.narration.news:
            self.tell(" ".join(map(self.names.word, self.narration.news)), "news")

    def _note_line(self, online: bool) -> None:
        self.online = online
        self.changed.set()


def _figure(choice: Message) -> str:
    if choice["points"] is not None:
        return f"({say('coach.figure.points', points=format(choice['points'], '+z.1f'))})"
    if choice["chance"] is None:
        return ""
    percent = 100 if choice["certain"] else min(round(100 * choice["chance"]), 99)
    return f"({say('coach.figure.chance', percent=percent)})"


def _worded(sent: object) -> str:
    """A phrase of the server's. One that only a newer version knows is left out."""
    try:
        return str(msgspec.convert(sent, Phrase))
    except (msgspec.ValidationError, KeyError):
        return ""


def _write_new(stem: str, text: str) -> Path:
    names = (Path(f"{stem}-{copy}.toml" if copy > 1 else f"{stem}.toml") for copy in count(1))
    try:
        file = next(name for name in names if not name.exists())
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise TableError("terminal.refusal.cannot_save", cause=str(error.strerror)) from None
    return file
