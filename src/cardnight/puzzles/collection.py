"""The puzzles that ship, in `GAME.json.gz`. `python -m cardnight.puzzles.mining` writes them."""

import gzip
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.errors import BadArgument
from cardnight.core.game import Game
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import read_cards
from cardnight.games import kind_named, new_game
from cardnight.puzzles import sequence, thirteen
from cardnight.puzzles.position import Position

THEMES = {"thirteen": thirteen.THEMES, "sequence": sequence.THEMES}
LEVELS = {"easy": 0, "medium": 1350, "hard": 1500}  # the rating at which each begins
# Positions that a solver may open, for all the tries at one puzzle together.
WORK = {"thirteen": 1_200, "sequence": 4_000}


class Puzzle(Struct, frozen=True, array_like=True):
    id: str
    theme: str
    rating: int
    seed: int  # of the deal
    moves: str  # that lead to it, with commas between
    hand: str = ""  # that the player holds in place of the one dealt

    @property
    def level(self) -> str:
        return [level for level, least in LEVELS.items() if self.rating >= least][-1]


class Collection(Struct, frozen=True):
    format: Literal[1]
    game: str
    seed: int  # of the mining
    puzzles: tuple[Puzzle, ...]

    def puzzle(self, id: str) -> Puzzle:
        for puzzle in self.puzzles:
            if puzzle.id == id:
                return puzzle
        raise BadArgument("puzzles.refusal.no_such_puzzle", given=quoted(id))

    def start_of(self, puzzle: Puzzle) -> Position:
        game = game_after(self.game, puzzle.seed, puzzle.moves.split(","))
        view = game.view(game.to_act[0])
        hand = read_cards(puzzle.hand) or view.hand
        return position_for(replace(view, hand=hand), puzzle.theme)


def collection_of(game: str) -> Collection:
    name = kind_named(game).name
    if name not in THEMES:
        raise BadArgument("puzzles.refusal.no_puzzles", given=quoted(game), allowed=one_of(THEMES))
    return _read(name)


@cache
def _read(game: str) -> Collection:
    packed = files(__package__).joinpath(f"{game}.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=Collection)


def game_after(name: str, seed: int, moves: list[str]) -> Game[Any]:
    if name == "thirteen":
        # Neither the lowest card's lead nor an instant win then says where a hidden card lies.
        game = new_game(name, 4, seed, {"first": 0}, instant_wins="off")
    else:
        game = new_game(name, 2, seed)
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def position_for(view: Any, theme: str) -> Position:
    """It is made from a view, so no proof can look at a hidden card."""
    if view.game == "thirteen":
        return thirteen.GoingOut.seen_in(view, WORK[view.game])
    return sequence.Duel.seen_in(view, sequence.PLIES[theme], WORK[view.game])
