import tomllib
from pathlib import Path

import pytest

from cardnight import IllegalMove, new_game
from tests.contract.playing import as_sent, everything_seen

FILES = [Path(__file__).with_name(name) for name in ("cases.toml", "southern.toml")]
CASES = [case for file in FILES for case in tomllib.loads(file.read_text("utf-8"))["case"]]


def take_step(game, step):
    seat, move = step.removeprefix("!").split(": ")
    if step.startswith("!"):
        before = everything_seen(game)
        with pytest.raises(IllegalMove):
            game.play(int(seat), move)
        assert everything_seen(game) == before
    else:
        game.play(int(seat), move)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['name']}")
def test_worked_position(case):
    game = new_game(case["game"], seed=0, setup=case["setup"], **case.get("rules", {}))
    for step in case["steps"]:
        take_step(game, step)

    expected = {"winners": None} | case["expect"]
    found = as_sent(game.view(0)) | {"to_act": list(game.to_act)}
    found["winners"] = game.result and list(game.result.winners)
    if "places" in expected:
        found["places"] = list(game.result.places)
    if "points" in expected:
        found["points"] = list(game.result.points)
    if "hand" in expected:
        expected["hand"], found["hand"] = sorted(expected["hand"].split()), sorted(found["hand"])
    assert {key: found[key] for key in expected} == expected
