"""A position of Sequence, in plain lines and as SVG."""

from collections.abc import Iterator, Sequence

from cardnight.core import svg
from cardnight.core.cards import faces
from cardnight.core.narration import in_english
from cardnight.core.phrases import phrase
from cardnight.core.scene import WIDTH, Scene
from cardnight.games.sequence.board import (
    COLUMNS,
    CORNERS,
    ROW_BITS,
    SIZE,
    SPACES,
    Space,
    spaces_in,
)
from cardnight.games.sequence.narration import progress
from cardnight.games.sequence.view import SequenceView

PLAIN_CELL = 5
CELL, LEFT, TOP = 45, 18, 16
SIDE, SEAT_GAP = LEFT + SIZE * CELL + 14, 6
COLOURS = {"blue": "#2563c9", "green": "#1b8140", "red": "#c9302c"}
# A team has a shape as well as its colour: a ring, a triangle and a square.
SHAPES = {
    "blue": "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
    "green": "M0-6.5 6 4.5H-6Z",
    "red": "M-5-5H5V5H-5Z",
}


def player_count(view: SequenceView) -> int:
    return len(view.teams)


def is_over(view: SequenceView) -> bool:
    return view.turn is None


def plain_lines(view: SequenceView, names: Sequence[str]) -> list[str]:
    cells = [f"{_plain_cell(view, space):^{PLAIN_CELL}}" for space in SPACES.values()]
    lines = ["   " + "".join(f"{column:^{PLAIN_CELL}}" for column in COLUMNS)]
    for row in range(SIZE):
        lines.append(f"{row + 1:>2} " + "".join(cells[row * SIZE : (row + 1) * SIZE]))
    lines.append(str(phrase("drawing.legend")))
    for team in dict.fromkeys(view.teams):
        members = (names[seat] for seat, each in enumerate(view.teams) if each == team)
        lines.append(f"{in_english(progress(view, team), names)}: {', '.join(members)}")
    if view.hand:
        lines.append(str(phrase("drawing.hand", cards=faces(view.hand))))
    return [line.rstrip() for line in lines]


def _plain_cell(view: SequenceView, space: Space) -> str:
    if team := view.chips.get(space):
        return ("[{}]" if space in view.locked else "({})").format(team[0].upper())
    return space.card.face if space.card else "**"


def draw(scene: Scene[SequenceView]) -> tuple[str, float]:
    return "".join((*_board(scene.view), *_beside_board(scene))), TOP + SIZE * CELL


def _board(view: SequenceView) -> Iterator[str]:
    for index, column in enumerate(COLUMNS):
        along = (index + 0.5) * CELL
        yield svg.words(column, LEFT + along, TOP - 6, 12)
        yield svg.words(str(index + 1), LEFT - 5, TOP + along + 4, 12, anchor="end")
    for space in SPACES.values():
        yield svg.moved(_space(view, space), *_centre_of(space))
    for made in view.sequences:
        (x1, y1), (x2, y2) = _centre_of(made.spaces[0]), _centre_of(made.spaces[-1])
        line = f"M{x1} {y1} {x2} {y2}"
        yield svg.tag(
            "path", d=line, stroke=COLOURS[made.team], stroke_width=9, stroke_linecap="round"
        )
    for corner in spaces_in(CORNERS):
        yield svg.suit("", *_centre_of(corner), 24, svg.GOLD)
    in_sequences = {space for made in view.sequences for space in made.spaces}
    for space, team in view.chips.items():
        yield svg.moved(_chip(team, space in in_sequences), *_centre_of(space))


def _centre_of(space: Space) -> tuple[float, float]:
    row, column = divmod(space.position, ROW_BITS)
    return LEFT + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL


def _space(view: SequenceView, space: Space) -> str:
    is_last = view.last_move is not None and view.last_move.space == space
    paper = svg.GOLD if is_last else svg.PAPER if space.card else svg.FELT_EDGE
    ground = svg.box(1 - CELL / 2, 1 - CELL / 2, CELL - 2, CELL - 2, paper, rx=4)
    if space.card is None or space in view.chips:
        return ground
    return ground + svg.rank(space.card, 0, -2, 16) + svg.suit(space.card.suit, 0, 9.5, 15)


def _chip(team: str, solid: bool = False) -> str:
    fill = "#fff" if solid else "none"
    mark = svg.tag("path", d=SHAPES[team], fill=fill, stroke="#fff", stroke_width=2)
    return svg.tag("circle", r=16.5, fill=COLOURS[team]) + mark


def _beside_board(scene: Scene[SequenceView]) -> Iterator[str]:
    view, players = scene.view, len(scene.names)
    notes = [scene.word(progress(view, team)) for team in dict.fromkeys(view.teams)]
    notes.append(str(phrase("sequence.screen.draw_pile", count=view.draw_size)))
    notes_top = TOP + SIZE * CELL - 18 * len(notes)
    for line, note in enumerate(notes, 1):
        yield svg.words(note, SIDE + 2, notes_top + 18 * line - 4, anchor="start")

    across = 1 if players <= 4 else 2
    step_x = (WIDTH - SIDE + SEAT_GAP) / across
    step_y = min(94, (notes_top - TOP) / -(-players // across))
    for seat in range(players):
        row, column = divmod(seat, across)
        panel = _seat(scene, seat, step_x - SEAT_GAP, step_y - SEAT_GAP)
        yield svg.moved(panel, SIDE + column * step_x, TOP + 1 + row * step_y)


def _seat(scene: Scene[SequenceView], seat: int, width: float, height: float) -> str:
    view = scene.view
    hand = scene.hand(seat, view.hand_sizes[seat])
    # An overlap of more than half would cover a rank.
    card = min((height - 31) / svg.CARD_SHAPE, 2 * (width - 14) / (len(hand) + 1))
    return (
        scene.panel(seat, "", width, height, seat == view.turn)
        + svg.moved(_chip(view.teams[seat]), width - 16, 14, 0.5)
        + svg.fan(hand, width / 2, 26, card, width - 14)
    )
