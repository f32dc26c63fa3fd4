"""Compare settings of Sequence's search, in compiled code and on common deals.

    python benchmarks/tuning/sequence_search.py --efforts 0.01 0.1 --deals 500

One team searches. The others play their best-rated move with no search. Each deal is played once
with the searchers in each team's seats.
"""

import argparse
import time

import numpy as np

from cardnight.core.bits import Dice, Ints, random_word, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.contest import MOVE, WORK, Scratch, hold_contest, new_scratch
from cardnight.games.sequence.kernel.encoding import undealt_game
from cardnight.games.sequence.kernel.evaluation import favourite, rate_moves
from cardnight.games.sequence.kernel.inference import CARDS, ODDS, Notes, infer_odds, new_notes
from cardnight.games.sequence.kernel.layout import card_of, copy_game, has
from cardnight.games.sequence.kernel.settings import settings_for
from cardnight.games.sequence.kernel.turns import play, start
from cardnight.games.sequence.kernel.weights import (
    Floats,
    Weights,
    clue_weights,
    table_name,
    weights_for,
)
from cardnight.games.sequence.options import Rules

Player = tuple[Weights, Floats]  # weights and settings; with no work, it does not search


@compiled
def hide(game: Ints, seen: Ints) -> None:
    """Put the other seats' hands back in the draw pile."""
    copy_game(game, seen)
    for seat in range(game[at.PLAYERS]):
        for copies in range(at.HANDS + 2 * seat, at.HANDS + 2 * seat + 2 * (seat != game[at.TURN])):
            seen[copies] = 0
            for card in range(64):
                if has(game, copies, card):
                    seen[at.DRAW + seen[at.DRAW_SIZE]] = card
                    seen[at.DRAW_SIZE] += 1
                    seen[at.UNDEALT + seat] += 1


@compiled
def log_discard(game: Ints, move: int, discards: Ints, count: int) -> int:
    """Before `move` is played. Returns how many discards it will leave."""
    if move == at.PASS:
        return count
    discards[count] = card_of(move)
    return count + 1 if game[at.DRAW_SIZE] else 0


@compiled
def play_deals(
    undealt: Ints,
    players: tuple[Player, Player],
    clue_weights: Floats,
    seed: int,
    shares: Floats,
    own: tuple[Ints, Ints, Dice, Ints, Notes],
    table: Floats,
    scratch: Scratch,
) -> None:
    game, seen, dice, discards, notes = own
    (sights, moves, ratings, _), teams = scratch[3], undealt[at.TEAMS]
    for number in range(len(shares) * teams):
        deal, team = divmod(number, teams)
        seed_dice(dice, seed, deal)
        copy_game(undealt, game)
        start(game, dice)
        discarded = 0
        while game[at.OUTCOME] == at.PLAYING:
            weights, settings = players[0] if game[at.TEAM] == team else players[1]
            key = random_word(dice)
            if settings[WORK]:
                hide(game, seen)
                infer_odds(seen, discards[:discarded], weights, clue_weights, notes)
                best, _ = hold_contest(
                    seen, notes[ODDS], weights, settings, key, -1, table, scratch
                )
                move = int(table[best, MOVE])
            else:
                count = rate_moves(game, weights, sights[game[at.TURN]], moves, ratings)
                move = moves[favourite(moves, ratings, count)]
            discarded = log_discard(game, move, discards, discarded)
            play(game, move, dice)
        drawn = game[at.OUTCOME] == at.DRAWN
        shares[deal] += (1 / teams if drawn else game[at.OUTCOME] == team) / teams


def duel(seats: int, one: Player, others: Player, deals: int, seed: int = -1) -> str:
    """The first player's share of the wins, with a 95% interval."""
    shares, began = np.zeros(deals), time.process_time()
    game, seen, dice = (np.zeros(size, np.int64) for size in (at.GAME_SIZE, at.GAME_SIZE, 1))
    undealt = undealt_game(seats, Rules())
    own = game, seen, dice, np.zeros(2 * CARDS, np.int64), new_notes()
    play_deals(undealt, (one, others), clue_weights(), seed, shares, own, *new_scratch())
    margin = 1.96 * shares.std() / deals**0.5
    return f"{shares.mean():.1%} ± {margin:.1%} in {time.process_time() - began:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare efforts of Sequence's search.")
    parser.add_argument("--efforts", type=float, nargs="+", default=[0.01, 0.1])
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--players", type=int, default=2)
    given = parser.parse_args()
    seats = given.players
    weights = weights_for(table_name(seats, undealt_game(seats, Rules())[at.TEAMS]))
    for effort in given.efforts:
        searching, plain = (weights, settings_for(effort, seats)), (weights, settings_for(0, seats))
        print(f"effort {effort}: {duel(seats, searching, plain, given.deals)}", flush=True)


if __name__ == "__main__":
    main()
