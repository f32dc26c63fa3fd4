"""What a lone rival is likely to hold, judged from what it did not play.

A card that would have made a better play than the rival's was probably not in its hand. So a hand
fills up with jacks, and with cards that have been of no use.
benchmarks/tuning/sequence_inference.py fits the figures.
"""

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import remove_chip
from cardnight.games.sequence.kernel.evaluation import WON, rate_moves
from cardnight.games.sequence.kernel.geometry import CARD_NUMBERS, JACKS
from cardnight.games.sequence.kernel.layout import card_of, has, is_exchange
from cardnight.games.sequence.kernel.piles import add_card, take_card
from cardnight.games.sequence.kernel.playouts import Desk
from cardnight.games.sequence.kernel.weights import Floats, Weights

CARDS = len(CARD_NUMBERS)
FITTED = np.array((0.925, 0.041, 20.75, 0.038, -0.025, 12.5))  # named in `holding_odds`
_IS_JACK = JACKS >> np.arange(CARDS) & 1


def holding_odds(margins: Floats, fitted: Floats = FITTED) -> Floats:
    """For a copy of each card, up to 1. It sums the turns on which the card may have been drawn.

    `whim` allows for a rival that overlooks a better play, so no card is ruled out.
    """
    kept, whim, sharpness, plain_bias, jack_bias, dealt = fitted
    worse = (1 + np.tanh(sharpness * (margins + np.where(_IS_JACK, jack_bias, plain_bias)))) / 2
    still_held = np.cumprod(kept * (whim + (1 - whim) * worse), 0)
    odds: Floats = 1 + still_held.sum(0) + (dealt - 1) * still_held[-1:].sum(0)
    return odds / float(odds.max())


@compiled
def _take_back(game: Ints, card: int, team: int) -> tuple[int, int]:
    """Undo a discard, which was `team`'s unless its chip says not. Returns the team and the space.

    A view does not say where a jack went, nor where a chip lay that has since been removed.
    """
    take_card(game, at.DISCARDS, card)
    for owner in (team, 1 - team):
        chips = at.CHIPS + 2 * owner
        for space in (card, card + 64):
            if has(game, chips, space):
                if has(game, at.LOCKED, space):
                    game[at.LOCKED] &= ~game[chips]
                    game[at.LOCKED + 1] &= ~game[chips + 1]
                remove_chip(game, space)
                return owner, space
    return team, at.NOWHERE


@compiled
def _margin(game: Ints, play: int, card: int, weights: Weights, desk: Desk) -> float:
    """How far `play` would have been rated above the best that `card` could do."""
    sight, moves, ratings = desk
    hand = at.HANDS + 2 * game[at.TURN]
    game[hand], game[hand + 1] = 1 << card_of(play), 0
    add_card(game, hand, card)
    made = other = -WON
    for index in range(rate_moves(game, weights, sight, moves, ratings)):
        if moves[index] % at.CHOICE == play:
            made = max(made, ratings[index])
        elif card_of(moves[index]) == card:
            other = max(other, WON if is_exchange(moves[index]) else ratings[index])
    return made - other


@compiled
def rate_past(game: Ints, discards: Ints, weights: Weights, desk: Desk, margins: Floats) -> int:
    """Wind `game` back, and fill a row of `margins` for each of the rival's turns, latest first."""
    rival = team = 1 - game[at.TEAM]
    game[at.TURN], game[at.TEAM], game[at.EXCHANGED], turns = rival, rival, 0, 0
    for index in range(len(discards) - 1, -1, -1):
        team, space = _take_back(game, discards[index], team)
        if team == rival:
            play = discards[index] | space << 8
            for card in range(CARDS):
                known = space != at.NOWHERE
                margins[turns, card] = _margin(game, play, card, weights, desk) if known else WON
            turns += 1
        team = 1 - team
    return turns
