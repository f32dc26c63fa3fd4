"""Writes out one seeded game of each kind, so that any change of behaviour shows in a diff.

After a change that is meant, run `python -m tests.contract.playthrough` and read the diff.
"""

import json
import zlib
from pathlib import Path
from random import Random

from cardnight import new_game
from cardnight.games import GAMES
from tests.contract.playing import as_sent

FOLDER = Path(__file__).with_name("playthroughs")
SEED = 1
ARGUMENTS = {
    "speed": {"players": 3, "sequences": True, "jokers": True},
    "sequence": {"players": 4},
    "thirteen": {"play_out": True},
}


def playthrough(name):
    return "".join(f"{line}\n" for line in _lines(name))


def _lines(name):
    game, rng = new_game(name, seed=SEED, **ARGUMENTS[name]), Random(SEED)
    yield f"{name}, seed {SEED}, {_written(ARGUMENTS[name])}"
    yield from _whole_view(game)
    while game.result is None:
        seat = _pick(game.to_act, rng)
        view = game.view(seat)
        move = _pick(view.legal, rng)
        checksum = zlib.crc32(", ".join(map(str, view.legal)).encode())
        yield (
            f"{seat}: {move}  | to act {_written(game.to_act)} | hand {' '.join(view.hand)} "
            f"| {len(view.legal)} legal, crc {checksum:08x}"
        )
        game.play(seat, move)
        yield from (f"    {_written(event)}" for event in as_sent(game.view(None))["events"])
    yield from _whole_view(game)
    yield repr(game.result)


def _whole_view(game):
    yield "Seat 0 sees:"
    yield from (f"    {key} = {_written(value)}" for key, value in as_sent(game.view(0)).items())


def _pick(choices, rng):
    """Of `Random`'s methods, Python promises only that `random` never changes."""
    return choices[int(rng.random() * len(choices))]


def _written(value):
    return json.dumps(value, ensure_ascii=False)


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
