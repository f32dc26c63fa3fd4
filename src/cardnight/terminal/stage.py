"""The whole screen: the lobby, a game's scene or its result, and the three lines beneath."""

import textwrap
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from cardnight.client.messages import Message
from cardnight.games import kind_named
from cardnight.terminal import panels, summaries
from cardnight.terminal.canvas import MIDDLE, WIDTH, Canvas
from cardnight.terminal.games import part_of
from cardnight.terminal.scene import FOOT, Key, Scene, Soon
from cardnight.terminal.sitting import Sitting, Tone
from cardnight.terminal.styles import ALARM, BADGE, BAR, GOLD, QUIET, STRONG
from cardnight.terminal.text import say, width_of

LINGER = 2.0  # seconds for which news does not push a refusal or a hint aside


class Stage:
    def __init__(self, sitting: Sitting, soon: Soon, leave: Callable[[], object]) -> None:
        self.scene: Scene[Any, Any] | None = None
        self._sitting, self._soon, self._leave = sitting, soon, leave
        self._news: deque[str] = deque(maxlen=3)
        self._notice: tuple[str, Tone] | None = None
        self._notice_until = 0.0
        self._looking = False  # at the table, with the result put aside
        self._leaving = False
        sitting.on_words.append(self._note)
        sitting.on_message.append(self._hear)

    @property
    def is_moving(self) -> bool:
        """Whether the picture changes with time alone."""
        sitting = self._sitting
        if not self.scene or sitting.result:
            return False
        return sitting.seconds_left is not None or kind_named(sitting.table["game"]).real_time

    def dismiss_notice(self) -> None:
        self._notice = None

    def draw(self) -> Canvas:
        canvas, sitting = Canvas(), self._sitting
        if sitting.in_lobby:
            panels.draw_lobby(canvas, sitting)
        elif sitting.result and not self._looking:
            panels.draw_result(canvas, sitting, sitting.result)
        elif self.scene:
            self.scene.draw(canvas)
        if self.scene:
            self._draw_title(canvas)
        for y in range(FOOT, FOOT + 3):
            canvas.put(0, y, " " * WIDTH, BAR)
        self._draw_status(canvas)
        self._draw_keys(canvas)
        return canvas

    def press(self, key: str) -> None:
        sitting, confirmed = self._sitting, self._leaving
        self._leaving, self._notice = False, None
        if key == "q":
            self._leaving = bool(self.scene and sitting.sitter and not sitting.result)
            if confirmed or not self._leaving:
                self._leave()
        elif sitting.in_lobby:
            if key == "enter":
                self._soon(sitting.ask("start"))
            elif key == "b":
                self._soon(sitting.ask("add_bot", level="normal"))
        elif self.scene:
            self._press_at_table(key, self.scene)

    def _press_at_table(self, key: str, scene: Scene[Any, Any]) -> None:
        sitting = self._sitting
        match key:
            case "u":
                self._soon(sitting.ask("take_back"))
            case "b":
                self._soon(sitting.ask("back"))
            case "n" if sitting.result:
                self._soon(sitting.ask("rematch"))
            case "s" if sitting.result:
                self._soon(sitting.save_record())
            case "v" if sitting.result:
                self._looking = not self._looking
            case "h":
                self._soon(self._hint(scene))
            case _ if sitting.sitter and not sitting.result:
                scene.press(key)

    async def _hint(self, scene: Scene[Any, Any]) -> None:
        self._sitting.tell(say("terminal.thinking"))
        if move := await self._sitting.hint():
            scene.suggest(move)

    def _note(self, text: str, tone: Tone) -> None:
        if tone == "news":
            self._news.append(text)
            if time.monotonic() >= self._notice_until:
                self._notice = None
        else:
            self._notice = text, tone
            self._notice_until = time.monotonic() + LINGER

    def _hear(self, message: Message) -> None:
        view = self._sitting.view
        if view is None:
            self.scene, self._looking = None, False
            self._news.clear()
            return
        self.scene = self.scene or part_of(view.game, "scene")(self._sitting, view, self._soon)
        if message["type"] == "view":
            self.scene.take(view)
        self.scene.hear(message)

    def _draw_title(self, canvas: Canvas) -> None:
        sitting = self._sitting
        notes = [
            sitting.table["from_setup"] and say("web.table.from_setup"),
            not sitting.sitter and say("web.table.watching"),
            say("terminal.deal", number=sitting.table["deal"]),
        ]
        title, note = summaries.title_of(sitting), f" · {next(filter(None, notes))}"
        x = canvas.put(WIDTH - 1 - width_of(title + note), 0, title, GOLD)
        canvas.put(x, 0, note, QUIET)

    def _draw_status(self, canvas: Canvas) -> None:
        prompt, urgent = self._prompt()
        if (seconds := self._sitting.seconds_left) is not None and self.scene:
            prompt += f" · {say('evening.clock.seconds', seconds=seconds)}"
        canvas.centre(MIDDLE, FOOT + 1, f" {prompt} ", BADGE if urgent else STRONG)
        if self._notice:
            text, tone = self._notice
            style = ALARM if tone == "refusal" else GOLD
            lines = textwrap.wrap(text, WIDTH - 2, max_lines=2, placeholder="…")
            # A long one borrows the prompt's line, until the next key.
            for y, line in enumerate(lines, FOOT):
                canvas.put(0, y, " " * WIDTH, BAR)
                canvas.centre(MIDDLE, y, f" {line} ", style)
            return
        news = list(self._news)
        while len(news) > 1 and width_of(" · ".join(news)) > WIDTH - 2:
            del news[0]
        canvas.centre(MIDDLE, FOOT, " · ".join(each.rstrip(".") for each in news), QUIET)

    def _prompt(self) -> tuple[str, bool]:
        sitting = self._sitting
        if self._leaving:
            return say("terminal.quit_again"), True
        if sitting.table and not sitting.online:
            why = sitting.why_offline
            return why if len(why) < WIDTH - 2 else why.partition(". ")[0], True
        if sitting.in_lobby:
            return summaries.lobby_prompt(sitting), False
        if sitting.result:
            waiting = sitting.sitter.get("ready") and say("terminal.ending.waiting")
            return waiting or sitting.words.headline(sitting.result), False
        if sitting.sitter.get("minded"):
            return say("terminal.minded"), True
        return self.scene.prompt() if self.scene else (say("terminal.connecting"), False)

    def _keys(self) -> list[Key]:
        sitting = self._sitting
        if sitting.in_lobby and sitting.table["hosting"]:
            return [Key("Enter", "start", "enter"), Key("b", "bot", "b")]
        if sitting.result:
            look = Key("v", "result" if self._looking else "look", "v")
            return [Key("n", "again", "n")] * bool(sitting.sitter) + [Key("s", "save", "s"), look]
        if not (self.scene and sitting.sitter):
            return []
        alone = sum(not sitter["bot"] for sitter in sitting.table["seats"]) == 1
        undo = alone and not kind_named(sitting.table["game"]).real_time
        return [*self.scene.keys(), Key("h", "hint", "h")] + [Key("u", "undo", "u")] * undo

    def _draw_keys(self, canvas: Canvas) -> None:
        keys = [*self._keys(), Key("q", "quit", "q")]
        labels = [f" {say(f'terminal.key.{key.label}')}" for key in keys]
        x = (WIDTH + 2 - sum(map(len, labels)) - sum(len(key.cap) + 2 for key in keys)) // 2
        for key, label in zip(keys, labels, strict=True):
            click = partial(self.press, key.name) if key.name else None
            x = canvas.put(x, FOOT + 2, key.cap, GOLD, click=click)
            x = canvas.put(x, FOOT + 2, label, QUIET, click=click) + 2
