"""A turn game as lines of text, with typed moves."""

import asyncio
from collections.abc import Awaitable, Callable

from cardnight.client.messages import Message
from cardnight.core.errors import BadArgument
from cardnight.games import kind_named
from cardnight.terminal import summaries
from cardnight.terminal.sitting import Sitting
from cardnight.terminal.text import clean, say

LONGEST_LINE = 100
ACTIONS: dict[str, Message] = {
    "undo": {"type": "take_back"},
    "start": {"type": "start"},
    "bot": {"type": "add_bot", "level": "normal"},
    "again": {"type": "rematch"},
}
SHORT = {"?": "help", "h": "hint", "m": "moves", "p": "pass", "q": "quit", "u": "undo"}
SYNONYMS = {**SHORT, "exit": "quit", "take back": "undo", "deal": "start", "rematch": "again"}


def require_turns(game: str) -> None:
    kind = kind_named(game)
    if kind.real_time:
        raise BadArgument("terminal.refusal.needs_terminal", game=say(f"{kind.name}.title"))


class PlainClient:
    """A person may type at any time. A script's next line is read when its seat has a choice."""

    def __init__(
        self,
        sitting: Sitting,
        read: Callable[[], Awaitable[str | None]],
        write: Callable[[str], None],
        *,
        scripted: bool,
    ) -> None:
        self._sitting, self._read, self._write, self._scripted = sitting, read, write, scripted
        self._shown: object = None
        self._acted_at: object = None
        sitting.on_words.append(lambda text, _: self._print(text))
        sitting.on_message.append(self._hear)

    async def run(self) -> None:
        """Until `quit`, or the end of the input."""
        self._print(say("terminal.plain.welcome"))
        tasks = [asyncio.create_task(job) for job in (self._sitting.connection.run(), self._talk())]
        self._sitting.connection.on_line.append(self._note_line)
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            self._sitting.connection.on_line.remove(self._note_line)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _talk(self) -> None:
        changed = self._sitting.changed
        while True:
            while not self._wants_a_line():
                changed.clear()
                await changed.wait()
            line = await self._read()
            if line is None:
                return
            typed = " ".join(line.split())
            word = SYNONYMS.get(typed.lower(), typed.lower())
            if word == "quit":
                return
            if typed:
                await self._obey("pass" if word == "pass" else typed, word)

    async def _obey(self, typed: str, word: str) -> None:
        sitting, moment, view = self._sitting, self._moment(), self._sitting.view
        if len(typed) > LONGEST_LINE:
            self._print(say("terminal.refusal.line_too_long", limit=LONGEST_LINE))
        elif word == "help":
            example = say(f"terminal.{sitting.table['game']}.example")
            self._print(*say("terminal.plain.help", example=example).splitlines())
        elif word == "moves":
            moves = ", ".join(map(str, view.legal)) if view else ""
            key = "terminal.plain.moves" if moves else "terminal.plain.no_moves"
            self._print(say(key, moves=moves))
        elif word == "show":
            self._show()
        elif word == "hint":
            await sitting.hint()
        elif word == "save":
            await sitting.save_record()
        elif word == "back":
            await sitting.ask("back")
        elif await (
            sitting.ask(**ACTIONS[word])
            if word in ACTIONS
            else sitting.play(sitting.words.move_for(typed) if view else typed)
        ):
            self._acted_at = moment

    def _moment(self) -> object:
        """Changes with each move, deal, or arrival in the lobby."""
        sitting = self._sitting
        if sitting.in_lobby:
            return sitting.table["game"], sitting.table["hosting"], summaries.lobby_rows(sitting)
        return sitting.view and (sitting.table["deal"], sitting.seq)

    def _wants_a_line(self) -> bool:
        sitting, moment = self._sitting, self._moment()
        if moment is None or not self._scripted:
            return moment is not None
        view = sitting.view
        has_choice = (view.legal or sitting.result) if view else sitting.table["hosting"]
        return bool(has_choice) and moment != self._acted_at

    def _hear(self, message: Message) -> None:
        sitting, moment = self._sitting, self._moment()
        if sitting.table:
            require_turns(sitting.table["game"])
        if moment is None or moment == self._shown:
            return
        first, self._shown = self._shown is None, moment
        view = sitting.view
        if first or not view or view.legal or sitting.result:
            self._show()
        elif not all(
            sitter["bot"] or sitter is sitting.sitter for sitter in sitting.table["seats"]
        ):
            self._print(sitting.words.prompt())

    def _show(self) -> None:
        sitting, result = self._sitting, self._sitting.result
        if sitting.in_lobby:
            self._print("", summaries.title_of(sitting), *summaries.house_rules(sitting))
            self._list(summaries.lobby_rows(sitting))
            self._print(summaries.lobby_prompt(sitting))
            if sitting.table["hosting"]:
                self._print(say("terminal.plain.host"))
        elif result:
            self._print("", sitting.words.headline(result), sitting.words.reason(result))
            self._list(summaries.result_rows(sitting, result))
            self._print(*filter(None, [summaries.match_line(sitting)]), say("terminal.plain.over"))
        elif sitting.view:
            self._print("", *sitting.words.picture(), sitting.words.prompt())

    def _note_line(self, online: bool) -> None:
        if self._shown is not None:
            self._print(say("terminal.reconnected") if online else self._sitting.why_offline)

    def _list(self, rows: list[tuple[str, str]]) -> None:
        self._print(*(f"  {name}: {note}" if note else f"  {name}" for name, note in rows))

    def _print(self, *lines: str) -> None:
        for line in lines:
            self._write(clean(line))
