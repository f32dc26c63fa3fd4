"""The whole window: the lobby, a game's screen or its result, and the three lines beneath."""

import textwrap
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from cardnight.client.messages import Message
from cardnight.core.errors import Refusal
from cardnight.core.narration import Outcome
from cardnight.games import kind_named
from cardnight.terminal import summaries
from cardnight.terminal.canvas import ALARM, BADGE, BAR, GOLD, MIDDLE, QUIET, STRONG, WIDTH, Canvas
from cardnight.terminal.games import screen_for
from cardnight.terminal.reading import Pager, review_lines, rules_lines
from cardnight.terminal.screen import FOOT, AnyScreen, Key, Soon
from cardnight.terminal.session import Session, Tone
from cardnight.terminal.text import say

LINGER = 2.0  # seconds for which news does not push a refusal or a hint aside
PANEL, NAME = 72, 26  # widths


class Window:
    def __init__(self, session: Session, soon: Soon, leave: Callable[[], object]) -> None:
        self.screen: AnyScreen | None = None
        self._session, self._soon, self._leave = session, soon, leave
        self._news: deque[str] = deque(maxlen=3)
        self._notice: tuple[str, Tone] | None = None
        self._notice_until = 0.0
        self._looking = False  # at the table, with the result put aside
        self._leaving = False
        self._pager: Pager | None = None  # in front of all else
        self._review: Pager | None = None  # of this deal, once it has been asked for
        session.on_words.append(self._note)
        session.on_message.append(self._hear)

    @property
    def is_moving(self) -> bool:
        """Whether the picture changes with time alone."""
        session = self._session
        if not self.screen or session.result:
            return False
        return session.seconds_left is not None or kind_named(session.table["game"]).real_time

    def dismiss_notice(self) -> None:
        self._notice = None

    def draw(self) -> Canvas:
        canvas, session = Canvas(), self._session
        if self._pager:
            self._pager.draw(canvas)
        elif session.in_lobby:
            _draw_lobby(canvas, session)
        elif session.outcome and not self._looking:
            _draw_result(canvas, session, session.outcome)
        elif self.screen:
            self.screen.draw(canvas)
        if self.screen and not self._pager:
            self._draw_title(canvas)
        for y in range(FOOT, FOOT + 3):
            canvas.put(0, y, " " * WIDTH, BAR)
        self._draw_keys(canvas)
        self._draw_status(canvas)
        return canvas

    def press(self, key: str) -> None:
        session, confirmed = self._session, self._leaving
        self._leaving, self._notice = False, None
        if self._pager and key in ("escape", "q", "question_mark", "r"):
            self._read(None)
        elif self._pager:
            self._pager.press(key)
        elif key == "question_mark" and session.table:
            self._show_rules()
        elif key == "q":
            self._leaving = bool(self.screen and session.sitter and not session.result)
            if confirmed or not self._leaving:
                self._leave()
        elif session.in_lobby:
            if key == "enter":
                self._soon(session.ask("start"))
            elif key == "b":
                self._soon(session.ask("add_bot", level="normal"))
        elif self.screen:
            self._press_at_table(key, self.screen)

    def _press_at_table(self, key: str, screen: AnyScreen) -> None:
        session = self._session
        match key:
            case "u":
                self._soon(session.ask("take_back"))
            case "b":
                self._soon(session.ask("back"))
            case "n" if session.result:
                self._soon(session.ask("rematch"))
            case "s" if session.result:
                self._soon(session.save_record())
            case "r" if session.result:
                self._show_review()
            case "v" if session.result:
                self._looking = not self._looking
            case "h":
                self._soon(self._hint(screen))
            case _ if session.sitter and not session.result:
                screen.press(key)

    def _read(self, pager: Pager | None) -> None:
        """A game against the clock waits for the reader, where the table allows a pause."""
        session, self._pager = self._session, pager
        if session.view and not session.result and kind_named(session.view.game).real_time:
            self._soon(session.connection.ask("pause", paused=pager is not None))

    def _show_rules(self) -> None:
        try:
            self._read(Pager(rules_lines(self._session)))
        except Refusal as refusal:  # a newer server's option
            self._session.tell(str(refusal), "refusal")

    def _show_review(self) -> None:
        if not self._review:
            self._review = Pager([say("review.starting")])
            self._soon(self._work_out(self._review))
        self._read(self._review)

    async def _work_out(self, review: Pager) -> None:
        def show(*lines: str) -> None:
            review.lines = list(lines)
            self._session.changed.set()

        try:
            show(*await review_lines(self._session, show))
        except Refusal as refusal:
            self._pager = self._review = None
            self._session.tell(str(refusal), "refusal")

    async def _hint(self, screen: AnyScreen) -> None:
        self._session.tell(say("terminal.thinking"))
        if move := await self._session.hint(screen.name_move):
            screen.suggest(move)

    def _note(self, text: str, tone: Tone) -> None:
        if tone == "news":
            self._news.append(text)
            if time.monotonic() >= self._notice_until:
                self._notice = None
        else:
            self._notice = text, tone
            self._notice_until = time.monotonic() + LINGER

    def _hear(self, message: Message) -> None:
        view = self._session.view
        if view is None:
            if self._pager is self._review:
                self._pager = None
            self.screen, self._looking, self._review = None, False, None
            self._news.clear()
            return
        self.screen = self.screen or screen_for(view.game)(self._session, view, self._soon)
        if message["type"] == "view":
            self.screen.take(view)
        self.screen.hear(message)

    def _draw_title(self, canvas: Canvas) -> None:
        session = self._session
        notes = [
            session.table["from_setup"] and say("web.table.from_setup"),
            not session.sitter and say("web.table.watching"),
            say("terminal.deal", number=session.table["deal"]),
        ]
        title, note = summaries.title_of(session), f" · {next(filter(None, notes))}"
        x = canvas.put(WIDTH - 1 - cell_len(title + note), 0, title, GOLD)
        canvas.put(x, 0, note, QUIET)

    def _draw_status(self, canvas: Canvas) -> None:
        prompt, urgent = self._prompt()
        if (seconds := self._session.seconds_left) is not None and self.screen:
            prompt += f" · {say('evening.clock.seconds', seconds=seconds)}"
        canvas.centre(MIDDLE, FOOT + 1, f" {prompt} ", BADGE if urgent else STRONG)
        if self._notice:
            text, tone = self._notice
            style = ALARM if tone == "refusal" else GOLD
            wrap = partial(textwrap.wrap, width=WIDTH - 2, placeholder="…")
            first, _, second = text.partition("\n")
            lines = wrap(first, max_lines=2)
            lines += wrap(second, max_lines=3 - len(lines))
            # A long one borrows the lines of the prompt and the keys, until the next key.
            for y, line in enumerate(lines, FOOT):
                canvas.put(0, y, " " * WIDTH, BAR)
                canvas.centre(MIDDLE, y, f" {line} ", style)
            return
        news = list(self._news)
        while len(news) > 1 and cell_len(" · ".join(news)) > WIDTH - 2:
            del news[0]
        canvas.centre(MIDDLE, FOOT, " · ".join(each.rstrip(".") for each in news), QUIET)

    def _prompt(self) -> tuple[str, bool]:
        session = self._session
        if self._leaving:
            return say("terminal.quit_again"), True
        if session.table and not session.online:
            why = session.why_offline
            return why if len(why) < WIDTH - 2 else why.partition(". ")[0], True
        if session.in_lobby:
            return summaries.lobby_prompt(session), False
        if session.outcome:
            waiting = session.sitter.get("ready") and say("terminal.ending.waiting")
            return waiting or session.names.word(session.outcome.headline), False
        if session.sitter.get("minded"):
            return say("terminal.minded"), True
        return self.screen.prompt() if self.screen else (say("terminal.connecting"), False)

    def _keys(self) -> list[Key]:
        session = self._session
        if session.in_lobby and session.table["hosting"]:
            return [Key("Enter", "start", "enter"), Key("b", "bot", "b")]
        if session.result:
            look = Key("v", "result" if self._looking else "look", "v")
            again = [Key("n", "again", "n")] * bool(session.sitter)
            return [*again, Key("r", "review", "r"), Key("s", "save", "s"), look]
        if not (self.screen and session.sitter):
            return []
        alone = sum(not sitter["bot"] for sitter in session.table["seats"]) == 1
        undo = alone and not kind_named(session.table["game"]).real_time
        return [*self.screen.keys(), Key("h", "hint", "h")] + [Key("u", "undo", "u")] * undo

    def _draw_keys(self, canvas: Canvas) -> None:
        keys = [*self._keys(), Key("?", "rules", "question_mark"), Key("q", "quit", "q")]
        if self._pager:
            keys = [
                Key("↑↓", "scroll"),
                Key("Space", "page", "space"),
                Key("Esc", "close", "escape"),
            ]
        labels = [f" {say(f'terminal.key.{key.label}')}" for key in keys]
        width = sum(map(len, labels)) + sum(len(key.cap) for key in keys)
        gap = 2 if width + 2 * (len(keys) - 1) <= WIDTH else 1
        x = max(0, WIDTH - width - gap * (len(keys) - 1)) // 2
        for key, label in zip(keys, labels, strict=True):
            click = partial(self.press, key.name) if key.name else None
            x = canvas.put(x, FOOT + 2, key.cap, GOLD, click=click)
            x = canvas.put(x, FOOT + 2, label, QUIET, click=click) + gap


def _draw_lobby(canvas: Canvas, session: Session) -> None:
    code = say("terminal.lobby.table", code=session.table["code"])
    lines = [code, *textwrap.wrap(" · ".join(summaries.house_rules(session)), PANEL - 4)]
    _draw_panel(canvas, summaries.title_of(session), lines, summaries.lobby_rows(session), [])


def _draw_result(canvas: Canvas, session: Session, outcome: Outcome) -> None:
    word = session.names.word
    lines = [word(outcome.reason), summaries.match_line(session)]
    rows = summaries.result_rows(session, outcome, deals=5)
    ledger = summaries.ledger_lines(session, outcome)
    _draw_panel(canvas, word(outcome.headline), lines, rows, ledger)


def _draw_panel(
    canvas: Canvas, headline: str, lines: list[str], rows: list[tuple[str, str]], ledger: list[str]
) -> None:
    lines = list(filter(None, lines))
    if len(lines) + len(rows) + 6 > FOOT:  # the seats matter more than their further notes
        rows = [row for row in rows if row[0]]
    height = len(lines) + len(rows) + 6
    if ledger:
        if len(ledger) > (room := FOOT - height - 1):
            more = say("terminal.more_payments", more=len(ledger) - room + 1)
            ledger = [*ledger[: room - 1], more]
        height += len(ledger) + 1
    x, y = MIDDLE - PANEL // 2, (FOOT + 1 - height) // 2
    canvas.box(x, y, (PANEL, height), BAR + GOLD)
    canvas.centre(MIDDLE, y, " ♠ ♥ ♣ ♦ ", GOLD)
    canvas.centre(MIDDLE, y + 2, headline, GOLD, width=PANEL - 2)
    for down, line in enumerate(lines, y + 3):
        canvas.centre(MIDDLE, down, line, width=PANEL - 2)
    for down, (name, note) in enumerate(rows, y + 4 + len(lines)):
        canvas.put(MIDDLE - NAME, down, name, STRONG, width=NAME - 2)
        canvas.put(MIDDLE, down, note, QUIET, width=PANEL // 2 - 2)
    for down, line in enumerate(ledger, y + 5 + len(lines) + len(rows)):
        canvas.put(MIDDLE - NAME, down, line, width=PANEL // 2 + NAME - 2)
