"""An action is a shape and its highest card. The other cards are the lowest suits in hand."""

from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.order import HEIGHT, PACK
from cardnight.games.thirteen.shapes import SHAPES, combination_of
from cardnight.games.thirteen.view import ThirteenView

PASS = 0
PLAYS = [
    (shape, top)
    for shape in SHAPES
    for top in range(len(PACK))
    if top // 4 >= shape.length - 1 and top % 4 >= shape.width - 1
]
ACTIONS = {play: action for action, play in enumerate(PLAYS, start=PASS + 1)}


def action_count(view: ThirteenView) -> int:
    return 1 + len(PLAYS)


def legal_actions(view: ThirteenView) -> dict[int, Play]:
    lowest_last = sorted(view.legal, key=lambda move: -sum(HEIGHT[card] for card in move.cards))
    return dict(sorted({_action_of(move): move for move in lowest_last}.items()))


def _action_of(move: Play) -> int:
    play = combination_of(move.cards) if move.cards else None
    return ACTIONS[play.shape, play.highest] if play else PASS
