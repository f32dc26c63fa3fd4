"""The rules and the review as lines of text, and a pager to read them in."""

import asyncio
import textwrap
from collections.abc import Callable, Iterable
from contextlib import closing

from cardnight.core.errors import Refusal
from cardnight.core.phrases import phrase
from cardnight.games import GAMES
from cardnight.records.record import Record
from cardnight.review import review_in_steps
from cardnight.review.report import review_text
from cardnight.rulebook import plain_rules
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.terminal.canvas import GOLD, QUIET, WIDTH, Canvas
from cardnight.terminal.screen import FOOT
from cardnight.terminal.session import Session
from cardnight.terminal.text import say

MARGIN = 2
ROWS = FOOT - 2  # under the heading
STEPS = {"up": -1, "down": 1, "pageup": -ROWS, "pagedown": ROWS, "space": ROWS}


def rules_lines(session: Session) -> list[str]:
    """Those in force at the table, under a heading."""
    game, players, rules = (session.table[field] for field in ("game", "players", "rules"))
    lines = [say("rulebook.for_players", game=phrase(f"{game}.title"), players=players)]
    for section in plain_rules(game, players, rules):
        lines += ["", section.title.upper()]
        for paragraph in section.paragraphs:
            lines += ["", *_wrapped(paragraph.splitlines())]
    return lines


async def review_lines(session: Session, on_progress: Callable[[str], object]) -> list[str]:
    """Of the finished deal, under a heading. It is worked out here, a move at a time."""
    record = Record.parse(await session.connection.record(session.table["deal"]))
    if not GAMES[record.game].real_time:
        on_progress(say("review.compiling"))
        with closing(KernelWarmer()) as warmer:
            if not await asyncio.to_thread(warmer.wait_for, record.game):
                raise Refusal("terminal.refusal.no_search")
    work, total = review_in_steps(record), len(record.moves)
    while isinstance(done := await asyncio.to_thread(next, work), int):
        on_progress(say("review.progress", done=min(done + 1, total), total=total))
    return _wrapped(review_text(done))


def _wrapped(lines: Iterable[str]) -> list[str]:
    """Each line keeps its indent as it wraps."""
    wrapped = []
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()))
        wrapped += textwrap.wrap(line, WIDTH - 2 * MARGIN, subsequent_indent=indent) or [""]
    return wrapped


class Pager:
    """The first line is the heading, and the others scroll."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self._top = 0

    def press(self, key: str) -> None:
        last = max(0, len(self.lines) - 1 - ROWS)
        wanted = {"home": 0, "end": last}.get(key, self._top + STEPS.get(key, 0))
        self._top = max(0, min(wanted, last))

    def draw(self, canvas: Canvas) -> None:
        heading, *body = self.lines
        canvas.put(MARGIN, 0, heading, GOLD)
        for y, line in enumerate(body[self._top : self._top + ROWS], 1):
            canvas.put(MARGIN, y, line)
        if (left := len(body) - self._top - ROWS) > 0:
            canvas.put(MARGIN, FOOT - 1, say("terminal.more_lines", count=left), QUIET)
