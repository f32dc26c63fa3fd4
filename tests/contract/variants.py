"""Every game, with every player count and every combination of options, but for `DRAWN`.

A game joins in with a `tests/games/NAME/probe.py` of four functions:

    all_cards(state)                     every card, wherever it lies
    reshuffle_hidden(state, seat, rng)   a state that `seat` cannot tell from this one
    candidate_moves(state, seat, rng)    the text of moves worth trying, legal or not
    is_listed(text, legal)               whether `text` means one of the legal moves
"""

import importlib
import itertools
from dataclasses import dataclass
from functools import cached_property
from random import Random

import pytest

from cardnight import new_game
from cardnight.games import GAMES
from tests.contract.playing import LONGEST_GAME, play_randomly


@dataclass
class Variant:
    name: str
    players: int
    rules: dict

    def __str__(self):
        return "-".join(
            [self.name, str(self.players), *(f"{k}={v}" for k, v in self.rules.items())]
        )

    @cached_property
    def probe(self):
        return importlib.import_module(f"tests.games.{self.name}.probe")

    def deal(self, rng):
        return new_game(self.name, self.players, seed=rng.getrandbits(64), **self.rules)

    def positions(self, rng):
        """Each position of one random game, from the deal to the result."""
        game = self.deal(rng)
        seen = [game.copy()]
        while game.result is None:
            assert len(seen) < LONGEST_GAME, "The game does not end."
            play_randomly(game, rng, moves=1)
            seen.append(game.copy())
        return seen

    def some_positions(self, rng, count):
        """The first and last positions of a random game, and `count` between them."""
        seen = self.positions(rng)
        between = seen[1:-1]
        return [seen[0], *rng.sample(between, min(count, len(between))), seen[-1]]


# Each combination of the other options draws these by lot. Crossed, they would make 40 of each.
DRAWN = ("bomb_after_pass", "scoring", "penalty")


def _variants():
    for name, kind in GAMES.items():
        rng = Random(name)
        crossed = {each.name: each.choices for each in kind.options if each.name not in DRAWN}
        drawn = [each for each in kind.options if each.name in DRAWN]
        for players, *values in itertools.product(kind.player_counts, *crossed.values()):
            rules = dict(zip(crossed, values, strict=True))
            rules |= {option.name: rng.choice(option.choices) for option in drawn}
            if players % rules.get("teams", 1) == 0:
                yield Variant(name, players, rules)


VARIANTS = list(_variants())
QUICK_VARIANTS = 4  # of each game


def variant_cases(*names):
    """Parameters for these games, or for all. `--quick` runs a few, the same ones each time."""
    cases = []
    for name in names or GAMES:
        variants = [variant for variant in VARIANTS if variant.name == name]
        quick = Random(name).sample(variants, QUICK_VARIANTS)
        for variant in variants:
            marks = () if variant in quick else pytest.mark.slow
            cases.append(pytest.param(variant, id=str(variant), marks=marks))
    return cases
