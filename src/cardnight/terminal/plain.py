"""A turn game as lines of text, with typed moves."""

import asyncio
from collections.abc import Awaitable, Callable

from cardnight.client.messages import Message
from cardnight.core.errors import BadArgument, Refusal
from cardnight.games import kind_named
from cardnight.terminal import summaries
from cardnight.terminal.games import screen_for
from cardnight.terminal.reading import review_lines, rules_lines
from cardnight.terminal.session import Session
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
        session: Session,
        read: Callable[[], Awaitable[str | None]],
        write: Callable[[str], None],
        *,
        scripted: bool,
    ) -> None:
        self._session, self._read, self._write, self._scripted = session, read, write, scripted
        self._shown: object = None
        self._acted_at: object = None
        session.on_words.append(lambda text, _: self._print(*text.split("\n")))
        session.on_message.append(self._hear)

    async def run(self) -> None:
        """Until `quit`, or the end of the input."""
        self._print(say("terminal.plain.welcome"))
        tasks = [asyncio.create_task(job) for job in (self._session.connection.run(), self._talk())]
        self._session.connection.on_line.append(self._note_line)
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            self._session.connection.on_line.remove(self._note_line)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _talk(self) -> None:
        changed = self._session.changed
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
        session, moment, view = self._session, self._moment(), self._session.view
        screen = screen_for(session.table["game"])
        if len(typed) > LONGEST_LINE:
            self._print(say("terminal.refusal.line_too_long", limit=LONGEST_LINE))
        elif word == "help":
            example = say(f"terminal.{session.table['game']}.example")
            self._print(*say("terminal.plain.help", example=example).splitlines())
        elif word == "moves":
            moves = ", ".join(map(str, view.legal)) if view else ""
            key = "terminal.plain.moves" if moves else "terminal.plain.no_moves"
            self._print(say(key, moves=moves))
        elif word == "show":
            self._show()
        elif word == "hint":
            await session.hint(screen.name_move)
        elif word == "save":
            await session.save_record()
        elif word in ("rules", "review"):
            await self._look_up(word)
        elif word == "back":
            await session.ask("back")
        elif await (
            session.ask(**ACTIONS[word]) if word in ACTIONS else session.play(screen.expand(typed))
        ):
            self._acted_at = moment

    async def _look_up(self, word: str) -> None:
        session = self._session
        try:
            if word == "rules":
                self._print(*rules_lines(session))
            elif session.result:
                self._print(say("terminal.reviewing"))
                self._print(*await review_lines(session, lambda _: None))
            else:
                self._print(say("terminal.refusal.not_over"))
        except Refusal as refusal:
            self._print(str(refusal))

    def _moment(self) -> object:
        """Changes with each move, deal, or arrival in the lobby."""
        session = self._session
        if session.in_lobby:
            return session.table["game"], session.table["hosting"], summaries.lobby_rows(session)
        return session.view and (session.table["deal"], session.seq)

    def _wants_a_line(self) -> bool:
        session, moment = self._session, self._moment()
        if moment is None or not self._scripted:
            return moment is not None
        view = session.view
        has_choice = (view.legal or session.result) if view else session.table["hosting"]
        return bool(has_choice) and moment != self._acted_at

    def _hear(self, message: Message) -> None:
        session, moment = self._session, self._moment()
        if session.table:
            require_turns(session.table["game"])
        if moment is None or moment == self._shown:
            return
        first, self._shown = self._shown is None, moment
        view = session.view
        if first or not view or view.legal or session.result:
            self._show()
        elif not all(
            sitter["bot"] or sitter is session.sitter for sitter in session.table["seats"]
        ):
            self._print(session.prompt[0])

    def _show(self) -> None:
        session = self._session
        if session.in_lobby:
            self._print("", summaries.title_of(session), *summaries.house_rules(session))
            self._list(summaries.lobby_rows(session))
            self._print(summaries.lobby_prompt(session))
            if session.table["hosting"]:
                self._print(say("terminal.plain.host"))
        elif outcome := session.outcome:
            self._print("", *map(session.names.word, (outcome.headline, outcome.reason)))
            self._list(summaries.result_rows(session, outcome))
            self._print(*summaries.ledger_lines(session, outcome))
            self._print(*filter(None, [summaries.match_line(session)]), say("terminal.plain.over"))
        elif view := session.view:
            lines = kind_named(view.game).load_drawing().plain_lines(view, list(session.names))
            self._print("", *lines, session.prompt[0])

    def _note_line(self, online: bool) -> None:
        if self._shown is not None:
            self._print(say("terminal.reconnected") if online else self._session.why_offline)

    def _list(self, rows: list[tuple[str, str]]) -> None:
        for name, note in rows:
            self._print("  " + ": ".join(filter(None, (name, note))) if name else f"    {note}")

    def _print(self, *lines: str) -> None:
        for line in lines:
            self._write(clean(line))
