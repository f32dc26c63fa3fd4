"""How many of a bot's moves the review calls mistakes. Exits with 1 if `strong` has 5% or more."""

import argparse
import sys
import time
from statistics import median

import cardnight
from cardnight.games import GAMES
from cardnight.records.record import Record, record_of
from cardnight.review import review_of
from cardnight.review.findings import MoveReview, TurnReview

FIRST_SEED = 1000
MOST = 0.05
TURN_GAMES = [name for name, kind in GAMES.items() if not kind.real_time]


def against_itself(name: str, level: str, seed: int, effort: float) -> Record:
    game = cardnight.new_game(name, seed=seed)
    bot = cardnight.new_bot(level, seed=seed, effort=effort)
    while game.result is None:
        seat = game.to_act[0]
        move = bot.choose(game.view(seat))
        assert move
        game.play(seat, move)
    return record_of(game)


def share_marked(name: str, options: argparse.Namespace) -> float:
    GAMES[name].load_search()  # loading it is no part of a review's time
    moves: list[MoveReview] = []
    seconds = []
    for seed in range(FIRST_SEED, FIRST_SEED + options.games):
        record = against_itself(name, options.level, seed, options.bot_effort)
        began = time.process_time()
        review = review_of(record, options.effort)
        seconds.append(time.process_time() - began)
        assert isinstance(review, TurnReview)
        moves += review.moves
    marked, free = sum(bool(each.mistake) for each in moves), sum(not each.forced for each in moves)
    print(
        f"{name}, {options.level}: {marked} of {len(moves)} moves marked "
        f"({marked / len(moves):.1%}; {marked / free:.1%} of the {free} with a choice). "
        f"CPU seconds a review: median {median(seconds):.1f}, most {max(seconds):.1f}."
    )
    return marked / len(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TURN_GAMES)
    parser.add_argument("--games", type=int, default=10, help="of each turn game")
    parser.add_argument("--level", default="strong")
    parser.add_argument("--bot-effort", type=float, default=1.0)
    parser.add_argument("--effort", type=float, default=1.0, help="of the review")
    options = parser.parse_args()
    shares = [share_marked(name, options) for name in TURN_GAMES if options.only in (None, name)]
    sys.exit(options.level == "strong" and max(shares) >= MOST)


if __name__ == "__main__":
    main()
