"""Which cards the one rival is likely to hold, given what it played instead.

The discards are in order, so its turns can be taken back one by one. At each, every card gets
clues: how good it would have been beside the card played, and how well the two go together. Their
weights give the chance that the card was kept, if it was in hand.
"""

import math
from typing import Final

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import features as f
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import remove_chip
from cardnight.games.sequence.kernel.evaluation import NO_CARD, gain_at
from cardnight.games.sequence.kernel.geometry import JACKS, ONE_EYED, PLAIN, TWO_EYED
from cardnight.games.sequence.kernel.layout import copy_game, has
from cardnight.games.sequence.kernel.sight import SIGHT_SIZE, add_to_mark, context_of, look
from cardnight.games.sequence.kernel.weights import Floats, Weights

CARDS = 52
TURNS_RECALLED = 12
CLUES = 3  # for each turn and card
GRADES = 16
# A clue is one of these plus a grade. The first three have a run of grades for each kind of card:
# plain, two-eyed and one-eyed.
BESIDE_PLAIN, BESIDE_JACK, PLAYED, TOGETHER, OTHER, CLUE_COUNT = (
    GRADES * start for start in (0, 3, 6, 9, 10, 11)
)
DEAD, SAME_CARD, JACK_CARD, AFTER_JACK = range(OTHER, OTHER + 4)
OLDEST = OTHER + 4  # weighs all the cards held before the oldest turn recalled
_NO_PLACE = -9.0
_JACK_WORTH = 0.5  # about what a jack is worth in hand, as a rating
_TOGETHER_SCALE = 4  # these ratings are small beside those of moves
_GRADE_LIMITS = 0.05 * np.sinh((np.arange(1, GRADES) - GRADES / 2) / 2.2)


Notes = tuple[Ints, Ints, Floats, Ints]  # a game and a sight to work on, a number a card, the clues
ODDS: Final = 2  # those numbers


def new_notes() -> Notes:
    sizes = (at.GAME_SIZE, SIGHT_SIZE, (TURNS_RECALLED, CARDS, CLUES))
    game, sight, clues = (np.zeros(size, np.int64) for size in sizes)
    return game, sight, np.zeros(CARDS), clues


@compiled
def _grade(rating: float) -> int:
    """Finest near 0."""
    grade = 0
    for limit in _GRADE_LIMITS:
        grade += rating >= limit
    return grade


@compiled
def _take_back(game: Ints, card: int, team: int) -> int:
    """Returns the space of the team's chip for that card, or -1. A jack's space is not known."""
    for space in (card, card + 64):
        if has(game, at.CHIPS + 2 * team, space):
            if has(game, at.LOCKED, space):
                for word in range(2):
                    game[at.LOCKED + word] &= ~game[at.CHIPS + 2 * team + word]
            remove_chip(game, space)
            return space
    return -1


@compiled
def _worth_of_holding(game: Ints, sight: Ints, row: Weights, card: int, played: int) -> float:
    worth = 0.0
    for space in (card, card + 64):
        if has(game, at.FREE, space) and space != played:
            worth += gain_at(sight, row, space, f.HELD - sight[space])
    return worth


@compiled
def _best_gains(game: Ints, sight: Ints, row: Weights, card: int) -> tuple[float, float]:
    """Of placing a chip on one of the card's spaces, and of removing one."""
    placing = removing = _NO_PLACE
    for space in (card, card + 64):
        if has(game, at.FREE, space):
            placing = max(placing, gain_at(sight, row, space, f.OURS - sight[space]))
        elif sight[space] == f.NEXT:
            removing = max(removing, gain_at(sight, row, space, -f.NEXT))
    return placing, removing


@compiled
def _note_turn(
    game: Ints, played: int, weights: Weights, sight: Ints, worths: Floats, clues: Ints
) -> None:
    """`played` is the space that the seat in turn went on to take, or -1."""
    look(game, sight)
    row = weights[context_of(game, NO_CARD)]
    step = f.OURS - sight[played]
    chosen = gain_at(sight, row, played, step) if played >= 0 else 0.0
    beside = BESIDE_PLAIN if played >= 0 else BESIDE_JACK
    best_place = best_removal = _NO_PLACE
    for card in range(CARDS):
        if PLAIN >> card & 1:
            best, removal = _best_gains(game, sight, row, card)
            best_place, best_removal = max(best_place, best), max(best_removal, removal)
            clues[card, 0] = DEAD if best == _NO_PLACE else beside + _grade(best - chosen)
            worths[card] = _worth_of_holding(game, sight, row, card, played)
    if played >= 0:
        add_to_mark(sight, played, step)
    for card in range(CARDS):
        kind = GRADES * ((TWO_EYED >> card & 1) + 2 * (ONE_EYED >> card & 1))
        clues[card, 1] = PLAYED + kind + (_grade(chosen) if played >= 0 else 0)
        if JACKS >> card & 1:
            best = best_place if TWO_EYED >> card & 1 else best_removal
            clues[card, 0] = beside + kind + _grade(best - chosen - _JACK_WORTH)
            clues[card, 2] = JACK_CARD
        elif played < 0 or card == played & 63:
            clues[card, 2] = AFTER_JACK if played < 0 else SAME_CARD
        else:
            added = _worth_of_holding(game, sight, row, card, played) - worths[card]
            clues[card, 2] = TOGETHER + _grade(_TOGETHER_SCALE * added)
    if played >= 0:
        add_to_mark(sight, played, -step)


@compiled
def find_clues(seen: Ints, discards: Ints, weights: Weights, notes: Notes) -> int:
    """Fill `clues[turn, card]`, the rival's latest turn first. Returns the number of turns."""
    game, sight, worths, clues = notes
    copy_game(seen, game)
    rival = mover = game[at.TURN] = game[at.TEAM] = 1 - seen[at.TURN]
    turns = 0
    for index in range(len(discards) - 1 - seen[at.EXCHANGED], -1, -1):
        card = discards[index]
        game[at.DISCARDS + has(game, at.DISCARDS + 1, card)] &= ~(1 << card)
        space = _take_back(game, card, mover)
        if space < 0 and PLAIN >> card & 1:
            if not has(game, at.FREE, card) and not has(game, at.FREE, card + 64):
                continue  # an exchange, most likely
            space = _take_back(game, card, 1 - mover)
            mover ^= space >= 0  # a pass, or an exchange taken for a play, upset the order
        if mover == rival:
            _note_turn(game, space, weights, sight, worths, clues[turns])
            turns += 1
            if turns == TURNS_RECALLED:
                break
        mover = 1 - mover
    return turns


@compiled
def infer_odds(
    seen: Ints, discards: Ints, weights: Weights, clue_weights: Floats, notes: Notes
) -> None:
    """Fill `notes[ODDS]`: by card, the odds that the rival holds an unseen copy, 1 at most.

    A card in hand was drawn after one of the turns, and kept through all the later ones.
    """
    turns = find_clues(seen, discards, weights, notes) if seen[at.PLAYERS] == 2 else 0
    _, _, odds, clues = notes
    most = 1.0
    for card in range(CARDS):
        held = math.exp(clue_weights[OLDEST])
        for turn in range(turns - 1, -1, -1):
            kept = 0.0
            for clue in range(CLUES):
                kept += clue_weights[clues[turn, card, clue]]
            held = held * math.exp(kept) + 1
        odds[card], most = held, max(most, held)
    for card in range(CARDS):
        odds[card] /= most
