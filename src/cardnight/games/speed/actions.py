"""An action is a pile and the ranks laid on it. Suits never matter, so the lowest are used."""

from itertools import product

from cardnight.core.cards import JOKER, RANKS, SUITS
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.state import HAND_SIZE
from cardnight.games.speed.view import SpeedView

CALLS = (None, FLIP, CATCH, SPEED)  # the first actions; None waits
RANK_NUMBERS = {rank: number for number, rank in enumerate((*RANKS, JOKER.rank))}
_JOKER = RANK_NUMBERS[JOKER.rank]


def _needs_both_options(run: tuple[int, ...]) -> bool:
    return len(run) > 1 and _JOKER in run


# Single cards, then plain runs, then runs with jokers: any rules use a first stretch of them.
RUNS = sorted(
    {
        tuple(_JOKER if wild else (first + step * n) % len(RANKS) for n, wild in enumerate(jokers))
        for first, step, length in product(range(len(RANKS)), (1, -1), range(HAND_SIZE))
        for jokers in product((False, True), repeat=length + 1)
    },
    key=lambda run: (_needs_both_options(run), len(run), run),
)
RUN_NUMBERS = {run: number for number, run in enumerate(RUNS)}
_PLAIN_RUNS = len(RUNS) - sum(map(_needs_both_options, RUNS))


def action_count(view: SpeedView) -> int:
    runs = len(RUNS) if view.rules.jokers else _PLAIN_RUNS
    return len(CALLS) + len(view.tops) * (runs if view.rules.sequences else len(RANK_NUMBERS))


def legal_actions(view: SpeedView) -> dict[int, SpeedMove | None]:
    """A seat may wait only to decline a catch. Somebody else can then move, so games end."""
    moves: list[SpeedMove | None] = [*sorted(view.legal, key=_suits, reverse=True)]
    if moves == [CATCH]:
        moves.append(None)
    return dict(sorted({_action_of(move, len(view.tops)): move for move in moves}.items()))


def _suits(move: SpeedMove) -> list[int]:
    return [SUITS.index(card.suit) for card in move.cards] if isinstance(move, Play) else []


def _action_of(move: SpeedMove | None, piles: int) -> int:
    if not isinstance(move, Play):
        return CALLS.index(move)
    run = RUN_NUMBERS[tuple(RANK_NUMBERS[card.rank] for card in move.cards)]
    return len(CALLS) + piles * run + move.pile
