"""Draws Sequence's board and teams. A team has a colour, a shape and a letter."""

from collections.abc import Callable, Collection
from functools import partial

from rich.style import Style

from cardnight.games.sequence.board import COLUMNS, SIZE, SPACES, Space
from cardnight.games.sequence.view import SequenceView
from cardnight.terminal.canvas import Canvas
from cardnight.terminal.cards import ink_of
from cardnight.terminal.games.sequence.words import sequences_of
from cardnight.terminal.names import Names
from cardnight.terminal.styles import BADGE, BAR, GOLD, LIT, PAPER, QUIET, SHADED, STRONG
from cardnight.terminal.text import say

LEFT, TOP, CELL = 3, 1, 5
SIDE, NAME = 55, 12
SHAPES = {"blue": "●", "green": "▲", "red": "■"}
COLOURS = {"blue": "#1f5fbf", "green": "#1f7d32", "red": "#b3261e"}
CORNER = Style(color="#1d1d1b", bgcolor="#c9a24a", bold=True)


def place_of(space: Space) -> tuple[int, int]:
    """Its column and row, from 0."""
    return COLUMNS.index(space[0]), int(space[1:]) - 1


def chip_style(team: str) -> Style:
    # Reversed, so that without colours a chip is still a solid block.
    return Style(color=COLOURS[team], bgcolor="#ffffff", bold=True, reverse=True)


def draw_board(
    canvas: Canvas,
    view: SequenceView,
    lit: Collection[Space],
    cursor: Space | None,
    choose: Callable[[Space], None],
) -> None:
    for index in range(SIZE):
        canvas.put(LEFT + index * CELL + 2, 0, COLUMNS[index], QUIET)
        canvas.put(0, TOP + index * 2, f"{index + 1:>2}", QUIET)
    last = view.last_move.space if view.last_move else None
    for space in SPACES.values():
        column, row = place_of(space)
        ground = LIT if space in lit else SHADED if (column + row) % 2 else PAPER
        if team := view.chips.get(space):
            shape, letter = SHAPES[team], team[0].upper()
            upper, lower = shape * 3, f"[{letter}]" if space in view.locked else letter
            ink = ground = chip_style(team)
        elif space.card:
            upper, lower, ink = space.card.face, "", ground + ink_of(space.card)
        else:
            upper, lower, ink, ground = "* *", "* *", CORNER, CORNER
        if space == cursor:
            lower, ground = f"▶{space:^3}◀", BAR + GOLD
        elif space in lit:
            lower, ground = f"╰{lower:─^3}╯", LIT
        if space == last:
            upper = f"›{upper:^3}‹"
        x, y, click = LEFT + column * CELL, TOP + row * 2, partial(choose, space)
        canvas.put(x, y, f"{upper:^{CELL}}", ink, click=click)
        canvas.put(x, y + 1, f"{lower:^{CELL}}", ground, click=click)


def draw_teams(canvas: Canvas, view: SequenceView, names: Names) -> None:
    y = 2
    for team in dict.fromkeys(view.teams):
        seats = [seat for seat, each in enumerate(view.teams) if each == team]
        x = canvas.put(SIDE, y, f" {SHAPES[team]}{team[0].upper()} ", chip_style(team))
        name = say(f"sequence.screen.team.{'yours' if view.seat in seats else 'name'}.{team}")
        canvas.put(x + 1, y, name, STRONG)
        progress = f"{sequences_of(view, team)}/{view.rules.sequences_to_win}"
        canvas.put(SIDE + 2 * NAME - len(progress), y, progress, STRONG)
        across = 1 if len(view.teams) <= 6 else 2
        for place, seat in enumerate(seats):
            down, column = divmod(place, across)
            in_turn, absent = seat == view.turn, names.absence(seat)
            canvas.put(
                SIDE + column * NAME,
                y + 1 + down,
                ("▶" if in_turn else "?" if absent else " ") + names[seat],
                BADGE if in_turn else QUIET if absent else None,
                width=2 * NAME // across,
            )
        y += 1 + -(-len(seats) // across)
    canvas.put(SIDE, 11, say("sequence.screen.draw_pile", count=view.draw_size), QUIET)
