"""Play from a position: the replies to a right move, and the refutation of a wrong one."""

from collections.abc import Iterator
from random import Random

from cardnight.core.contract import Move
from cardnight.games import GAMES
from cardnight.puzzles.position import Position


def right_moves(position: Position) -> Iterator[Move]:
    return (move for move in position.view.legal if position.after(move).is_sure())


def obvious_move(position: Position) -> Move:
    """The `normal` bot's."""
    view = position.view
    move: Move | None = GAMES[view.game].tactics["normal"](view, Random(0))
    assert move is not None
    return move


def replies_to(position: Position) -> list[Position]:
    """`position`, and each after it until the player is to move again."""
    line = [position]
    while not (position.ending or position.is_players_turn):
        position = position.after(position.replies()[0])
        line.append(position)
    return line


def main_line(position: Position) -> Iterator[tuple[Position, list[Move]]]:
    """Each position in which the player chooses, with its right moves. It follows the first."""
    while not position.ending:
        right = list(right_moves(position))
        yield position, right
        position = replies_to(position.after(right[0]))[-1]


def refutation_of(position: Position) -> list[Position]:
    """`position`, which is not sure, and each after it until the goal is lost."""
    line = [position]
    while not position.ending:
        if position.is_players_turn:
            position = position.after(obvious_move(position))
        else:
            options = map(position.after, position.replies())
            position = next(each for each in options if not each.is_sure())
        line.append(position)
    return line
