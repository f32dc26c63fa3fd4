"""A position of Speed, in plain lines and as SVG."""

from collections.abc import Sequence

from cardnight.core import svg
from cardnight.core.cards import faces
from cardnight.core.phrases import phrase
from cardnight.core.scene import SEAT_HEIGHT, WIDTH, Scene
from cardnight.games.speed.encoding import picture
from cardnight.games.speed.events import Blocked, Called
from cardnight.games.speed.view import SpeedView

PILE_CARD, SIDE_CARD, HAND_CARD = 58, 40, 45


def player_count(view: SpeedView) -> int:
    return len(view.cards_left)


def is_over(view: SpeedView) -> bool:
    return any(isinstance(event, Called | Blocked) for event in view.events)


def plain_lines(view: SpeedView, names: Sequence[str]) -> list[str]:
    hand = [phrase("drawing.hand", cards=faces(view.hand))] if view.hand else []
    return [str(line) for line in (*picture(view), *hand)]


def draw(scene: Scene[SpeedView]) -> tuple[str, float]:
    view = scene.view

    def draw_seat(seat: int, width: float) -> str:
        left, to_draw = view.cards_left[seat], view.draw[seat]
        note = phrase("speed.screen.left", count=left) if left else phrase("speed.screen.out")
        hand, beside = scene.hand(seat, left - to_draw), HAND_CARD + 14
        return (
            scene.panel(seat, str(note), width, SEAT_HEIGHT, in_turn=False)
            + svg.stack(to_draw, 10, 28, HAND_CARD)
            + svg.fan(hand, (width + beside) / 2, 28, HAND_CARD, width - beside - 20)
        )

    return scene.round_table(draw_seat, _piles(view), 138)


def _piles(view: SpeedView) -> str:
    """Each centre pile with its side pile, which lies on the side nearer the table's edge."""
    parts, piles, step = [], len(view.tops), PILE_CARD + SIDE_CARD + 20
    for pile, (top, side) in enumerate(zip(view.tops, view.side, strict=True)):
        left = (WIDTH - piles * step) / 2 + pile * step + 7
        side_first = pile < piles / 2
        top_x = left + SIDE_CARD + 6 if side_first else left
        side_x = left if side_first else left + PILE_CARD + 6
        parts += [
            svg.stack(side, side_x, 31, SIDE_CARD),
            svg.playing_card(top, top_x, 18, PILE_CARD),
            svg.words(str(phrase("drawing.pile_number", number=pile)), top_x + PILE_CARD / 2, 120),
        ]
    return "".join(parts)
