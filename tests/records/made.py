"""Records for the tests to read."""

import hashlib
from pathlib import Path
from random import Random

from cardnight import Game, record_of
from cardnight.core.proof import Proof, deal_key
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import GAMES
from tests.contract.playing import play_randomly

FIXTURES = Path(__file__).parent / "fixtures" / "v1"
BY_HAND = (FIXTURES / "by-hand.toml").read_text(encoding="utf-8")
SOUTHERN = (FIXTURES.parent / "v2" / "southern.toml").read_text(encoding="utf-8")
NAMES = list(GAMES)


def fixture(name):
    return (FIXTURES / f"{name}.toml").read_text(encoding="utf-8")


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def proved(name, seed=0, players=2, setup=None, **rules):
    """A random game dealt as a table deals it, and its record."""
    secret = hashlib.sha256(f"secret {seed}".encode()).digest()
    given = (hashlib.sha256(f"contribution {seed}".encode()).hexdigest(), *[""] * (players - 1))
    game = Game(GAMES[name], KeyedShuffler(deal_key(secret, given)), players, rules, setup)
    play_randomly(game, Random(seed))
    return game, record_of(game, proof=Proof.of(secret, given))
