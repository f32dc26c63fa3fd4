"""Strategies for input that is nearly right, so that it gets past the first check."""

import json
from dataclasses import replace
from random import Random

from hypothesis import strategies as st

import cardnight
from cardnight.games import GAMES
from cardnight.records.record import record_of
from tests.review.records import LAST_CARD, recorded

ODD_TEXT = [
    "",
    " ",
    "\0",
    "\ud800",
    "\u202e",
    "²",
    "٣",
    "ß",
    "{0}",
    "%s",
    "9" * 5000,
    "../..",
    "\n",
]
ODD_NUMBERS = [-1, 0, 1, 2, 3, 12, 2**31, 2**63, 2**64, -(2**63) - 1, 10**400, 0.5, 1e308]
ONLY_IN_TOML = ["nan", "-inf", "1979-05-27", "07:32:00", "[1979-05-27]", "{a = nan}", "0xff"]
WORDS = [*GAMES, "easy", "normal", "3S", "10♥", "JK", "pass", "flip", "dead", "3S 3S", "A1", "off"]
OPTIONS = sorted({option.name for kind in GAMES.values() for option in kind.options})
SETUP_KEYS = ["hands", "first", "centre", "draw", "side", "deck", "chips", "stocks", "pile"]

texts = st.sampled_from(ODD_TEXT + WORDS) | st.text(max_size=12)
atoms = st.none() | st.booleans() | st.sampled_from(ODD_NUMBERS) | texts
keys = st.sampled_from(OPTIONS + SETUP_KEYS) | texts
values = st.recursive(
    atoms,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)
moves = st.lists(
    st.sampled_from([*WORDS, *ODD_TEXT, "4S", "JD", "@", ">", "-", ":", ",", "0", "1", "K11"]),
    max_size=4,
).flatmap(lambda words: st.sampled_from([" ".join(words), "".join(words)]))


@st.composite
def spoiled(draw, good):
    """`good`, with one part of it replaced, dropped or added to."""
    if not (isinstance(good, dict | list) and good and draw(st.integers(0, 9))):
        return draw(moves | values if isinstance(good, str) else values)
    copy = good.copy()
    place = draw(st.sampled_from(list(good) if isinstance(good, dict) else range(len(good))))
    match draw(st.integers(0, 7)):
        case 6:
            del copy[place]
        case 7 if isinstance(good, dict):
            copy[draw(keys)] = draw(values)
        case _:
            copy[place] = draw(spoiled(good[place]))
    return copy


@st.composite
def garbled(draw, text):
    """The bytes of `text`, with a stretch of them replaced."""
    raw = text.encode()
    start = draw(st.integers(0, len(raw)))
    patch = draw(st.binary(max_size=4) | values.map(lambda value: json.dumps(value).encode()))
    return raw[:start] + patch + raw[start + draw(st.integers(0, 12)) :]


def as_json(good):
    changed = spoiled(good).map(lambda value: json.dumps(value).encode())
    return st.integers(0, 5).flatmap(
        lambda roll: changed if roll < 5 else garbled(json.dumps(good))
    )


def _begun(name):
    game, rng = cardnight.new_game(name, seed=1), Random(1)
    for _ in range(6):
        game.play(seat := game.to_act[0], rng.choice(game.legal_moves(seat)))
    return record_of(game, times=range(6))


RECORDS = [*map(_begun, GAMES), recorded(*LAST_CARD)]


@st.composite
def records(draw):
    record = draw(st.sampled_from(RECORDS))
    lines = record.to_toml().splitlines()
    at = draw(st.integers(0, len(lines) - 1))
    match draw(st.integers(0, 4)):
        case 0:
            return draw(garbled(record.to_toml()))
        case 1:
            del lines[at]
        case 2:
            move = draw(st.sampled_from([0, 1, 12, -1])), draw(moves)
            lines = replace(record, moves=(*record.moves[:-1], move)).to_toml().splitlines()
        case _:
            value = json.dumps(draw(values)).replace('": ', '" = ')
            value = draw(st.just(value) | st.sampled_from(ONLY_IN_TOML))
            lines[at] = f"{lines[at].partition('=')[0]}= {value}"
    return "\n".join(lines).encode(errors="surrogatepass")
