"""The Textual application: it shows the window's canvas, and hands it keys and clicks."""

import asyncio
from collections.abc import Coroutine
from typing import Any, ClassVar

from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget

from cardnight.core.errors import Refusal
from cardnight.terminal.canvas import FELT, HEIGHT, WIDTH, Canvas
from cardnight.terminal.session import Session
from cardnight.terminal.text import say
from cardnight.terminal.window import Window

TICK = 0.1  # seconds between looks at countdowns, clocks and lock-outs


class Felt(Widget, can_focus=True):
    """The canvas, in the middle of the terminal."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Felt { width: 100%; height: 100%; }"

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.canvas = Canvas()
        self._window = window

    def redraw(self) -> None:
        self.canvas = self._window.draw()
        self.refresh()

    def tick(self) -> None:
        if self._window.is_moving:
            self.redraw()

    def render_line(self, y: int) -> Strip:
        left, top = self._corner()
        segments = []
        if left < 0 or top < 0:
            if y == 0:
                segments = [Segment(say("terminal.too_small", width=WIDTH, height=HEIGHT), FELT)]
        elif 0 <= y - top < HEIGHT:
            segments = [Segment(" " * left, FELT), *self.canvas.segments(y - top)]
        return Strip(segments).adjust_cell_length(self.size.width, FELT)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._window.press(event.key.lower())
        self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        left, top = self._corner()
        if click := self.canvas.clicks.get((event.x - left, event.y - top)):
            self._window.dismiss_notice()
            click()
            self.redraw()

    def _corner(self) -> tuple[int, int]:
        return (self.size.width - WIDTH) // 2, (self.size.height - HEIGHT) // 2


class TableApp(App[Refusal]):
    """Its return value is the refusal that ended it, if one did."""

    TITLE = "Cardnight"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, session: Session) -> None:
        # With ANSI colours, NO_COLOR leaves the terminal's own in place of shades of grey.
        super().__init__(ansi_color=True)
        self.session = session
        self.window = Window(session, self._soon, self.exit)
        self.felt = Felt(self.window)

    def compose(self) -> ComposeResult:
        yield self.felt

    def on_mount(self) -> None:
        # From Python 3.12 Textual makes tasks start at once, which a local table does not expect.
        asyncio.get_running_loop().set_task_factory(None)
        self.felt.focus()
        self.felt.redraw()
        self.set_interval(TICK, self.felt.tick)
        self.run_worker(self._follow())
        self._soon(self.session.connection.run())

    async def _follow(self) -> None:
        while await self.session.changed.wait():
            self.session.changed.clear()
            self.felt.redraw()

    def _soon(self, work: Coroutine[Any, Any, object]) -> None:
        async def then_redraw() -> None:
            try:
                await work
            except Refusal as refusal:
                self.exit(refusal)
            self.session.changed.set()

        self.run_worker(then_redraw())
