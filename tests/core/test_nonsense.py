"""Nonsense of every sort, in every argument of every public call."""

import functools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import MoveError, new_bot, new_game
from cardnight.core.errors import Refusal
from cardnight.games import GAMES
from tests.contract.playing import answer_to


class Unprintable:
    def __repr__(self):
        raise RuntimeError


NONSENSE = [
    *("nonsense", "\x1b[31m\n\x00", "\ud800", "{given}", "x" * 100_000, b"speed"),
    *(-1.5, math.nan, 1j, -(10**5000), ..., object(), Unprintable(), len, int),
    *([[]], [None, 1], [10**5000], {"no": "such"}, {1: 2}, {3}, range(10**9), iter("ab")),
    functools.reduce(lambda inner, _: [inner], range(5000), []),
]
SETUPS = {
    "speed": {"hands": ["3S", "4S"], "centre": ["5S", "6S"]},
    "sequence": {"hands": ["3S", "4S"]},
    "thirteen": {"hands": ["3S", "4S"]},
}


def calls():
    yield "new_game", new_game
    yield "level", new_bot
    yield "effort", lambda value: new_bot(effort=value)
    yield "bot seed", lambda value: new_bot(seed=[value] if type(value) is int else value)
    yield "seed", lambda value: new_game("speed", seed=[value] if type(value) is int else value)
    yield "choose", new_bot().choose
    for name in GAMES:
        yield from ((f"{name} {label}", call) for label, call in calls_on(name))


def calls_on(name):
    kind, game = GAMES[name], new_game(name, seed=1)
    yield "view", game.view
    yield "legal_moves", game.legal_moves
    yield "seat", lambda value: game.play(value, "pass")
    yield "move", lambda value: game.play(0, value)
    for key in ("players", "setup", *(option.name for option in kind.options)):
        yield key, lambda value, key=key: new_game(name, **{key: value})
    for key in kind.setup_keys:
        yield key, lambda value, key=key: new_game(name, setup=SETUPS[name] | {key: value})
    yield "one hand", lambda value: new_game(name, setup=SETUPS[name] | {"hands": ["3S", value]})


@pytest.mark.parametrize("call", [pytest.param(call, id=label) for label, call in calls()])
def test_nonsense_gets_a_short_printable_refusal(call):
    for value in NONSENSE:
        with pytest.raises(Refusal) as refusal:
            call(value)
        assert str(refusal.value).isprintable()
        assert len(str(refusal.value)) < 250


@pytest.mark.parametrize("name", GAMES)
def test_the_setups_are_sound_but_for_the_nonsense(name):
    assert new_game(name, setup=SETUPS[name]).players == 2


PIECES = [
    "3S",
    "10♥",
    "jk",
    "JD",
    "@",
    " ",
    ",",
    "-",
    "0",
    "9" * 30,
    "٣",
    "e6",
    "z99",
    "dead",
    "pass",
]


@pytest.mark.parametrize("name", GAMES)
@given(text=st.text() | st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_is_a_move_or_gets_a_printable_refusal(name, text):
    game = new_game(name, seed=1)
    answer = answer_to(game, game.to_act[0], text)
    assert answer is None or answer[1].isprintable()


def test_refusals_are_value_errors():
    assert issubclass(MoveError, Refusal)
    assert issubclass(Refusal, ValueError)
