"""A grid of character cells, and what a click on each does. Nothing on it is read as markup."""

from collections.abc import Callable

from rich.cells import cell_len, get_character_cell_size
from rich.segment import Segment
from rich.style import Style

from cardnight.terminal.text import clipped

WIDTH, HEIGHT = 80, 24
MIDDLE = WIDTH // 2

# Each difference of colour is also one of shape or letter.
FELT = Style(color="#f1ecdc", bgcolor="#14493a")
QUIET = Style(color="#a9c7b8")
STRONG = Style(bold=True)
GOLD = Style(color="#ffd166", bold=True)
BADGE = Style(color="#ffd166", bgcolor="#1d1d1b", bold=True, reverse=True)
ALARM = Style(color="#ffb4a8", bgcolor="#1d1d1b", bold=True, reverse=True)
BAR = Style(color="#f1ecdc", bgcolor="#0b2b22")

PAPER = Style(color="#1d1d1b", bgcolor="#fbf7ec")
SHADED = Style(color="#1d1d1b", bgcolor="#e2dcc8")
LIT = Style(color="#1d1d1b", bgcolor="#ffe08f", bold=True)
EDGE = Style(color="#8d8772")
RED_INK = Style(color="#b3141f")
BACK = Style(color="#e9b9a5", bgcolor="#8c2a2a")

Click = Callable[[], object]


class Canvas:
    def __init__(self) -> None:
        # The second cell of a wide character is empty.
        self._rows = [[(" ", FELT)] * WIDTH for _ in range(HEIGHT)]
        self.clicks: dict[tuple[int, int], Click | None] = {}

    def put(
        self,
        x: int,
        y: int,
        text: str,
        style: Style | None = None,
        *,
        width: int = WIDTH,
        click: Click | None = None,
    ) -> int:
        """Write on the background that is there, and return the column after the text."""
        row, last = self._rows[y], None
        for char in clipped(text, min(width, WIDTH - x)):
            size = get_character_cell_size(char)
            if not size and last is not None:
                row[last] = (row[last][0] + char, row[last][1])
            elif size and x + size <= WIDTH:
                self._split_wide(y, x)
                self._split_wide(y, x + size)
                last, ink = x, FELT + row[x][1].background_style + style
                for part in (char, "")[:size]:
                    row[x] = (part, ink)
                    self.clicks[x, y] = click
                    x += 1
        return x

    def centre(
        self, x: int, y: int, text: str, style: Style | None = None, *, width: int = WIDTH
    ) -> None:
        text = clipped(text, width)
        self.put(max(x - cell_len(text) // 2, 0), y, text, style)

    def box(
        self,
        x: int,
        y: int,
        size: tuple[int, int],
        style: Style,
        *,
        heavy: bool = False,
        fill: str = " ",
        click: Click | None = None,
    ) -> None:
        width, height = size
        top, side, bottom = ("╔═╗", "║", "╚═╝") if heavy else ("╭─╮", "│", "╰─╯")
        lines = [top, *[side + fill + side] * (height - 2), bottom]
        for down, (left, inner, right) in enumerate(map(tuple, lines)):
            self.put(x, y + down, left + inner * (width - 2) + right, style, click=click)

    def segments(self, y: int) -> list[Segment]:
        return list(Segment.simplify(Segment(text, style) for text, style in self._rows[y]))

    def __str__(self) -> str:
        return "\n".join("".join(text for text, _ in row) for row in self._rows)

    def _split_wide(self, y: int, x: int) -> None:
        row = self._rows[y]
        if x < WIDTH and not row[x][0]:
            row[x - 1] = row[x] = (" ", row[x][1])
