"""The lobby, and the result."""

from cardnight.core.contract import Result
from cardnight.terminal import summaries
from cardnight.terminal.canvas import MIDDLE, Canvas
from cardnight.terminal.scene import FOOT
from cardnight.terminal.sitting import Sitting
from cardnight.terminal.styles import BAR, GOLD, QUIET, STRONG
from cardnight.terminal.text import say

PANEL, NAME = 72, 26


def draw_lobby(canvas: Canvas, sitting: Sitting) -> None:
    code = say("terminal.lobby.table", code=sitting.table["code"])
    rules = " · ".join(summaries.house_rules(sitting))
    _draw(canvas, summaries.title_of(sitting), [code, rules], summaries.lobby_rows(sitting))


def draw_result(canvas: Canvas, sitting: Sitting, result: Result) -> None:
    lines = [sitting.words.reason(result), summaries.match_line(sitting)]
    _draw(canvas, sitting.words.headline(result), lines, summaries.result_rows(sitting, result))


def _draw(canvas: Canvas, headline: str, lines: list[str], rows: list[tuple[str, str]]) -> None:
    lines = list(filter(None, lines))
    height = len(lines) + len(rows) + 6
    x, y = MIDDLE - PANEL // 2, (FOOT + 1 - height) // 2
    canvas.box(x, y, (PANEL, height), BAR + GOLD)
    canvas.centre(MIDDLE, y, " ♠ ♥ ♣ ♦ ", GOLD)
    canvas.centre(MIDDLE, y + 2, headline, GOLD, width=PANEL - 2)
    for down, line in enumerate(lines, y + 3):
        canvas.centre(MIDDLE, down, line, width=PANEL - 2)
    for down, (name, note) in enumerate(rows, y + 4 + len(lines)):
        canvas.put(MIDDLE - NAME, down, name, STRONG, width=NAME - 2)
        canvas.put(MIDDLE, down, note, QUIET, width=PANEL // 2 - 2)
