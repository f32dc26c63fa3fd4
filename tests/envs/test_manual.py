"""The manual's tables of spaces are those of the code."""

import math
import re
from pathlib import Path

import pytest

from cardnight import envs

PAGE = (Path(__file__).parents[2] / "docs/environments.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "rules", "actions"),
    [
        ("thirteen", {}, 8192),
        ("sequence", {}, 2053),
        ("speed", {}, 4 + 5 * 4),
        ("speed", {"sequences": True}, 4 + 325 * 4),
    ],
)
def test_the_spaces_are_as_documented(name, rules, actions):
    section = PAGE.split(f"\n## {name.title()}\n")[1].split("\n## ")[0]
    documented = [
        (part, math.prod(map(int, size.replace("P", "4").replace("teams", "2").split("×"))))
        for part, size in re.findall(r"^\| `(\w+)` \| (.+?) \|", section, re.MULTILINE)
    ]
    env = envs.make(name, players=4, **rules)
    assert [(part, span.stop - span.start) for part, span in env.layout.items()] == documented
    assert env.action_space("player_0").n == actions


@pytest.mark.parametrize(
    ("name", "rules", "actions"),
    [
        ("thirteen", {}, 509),
        ("sequence", {}, 2053),
        ("speed", {"jokers": True}, 4 + 4 * 14),
        ("speed", {"sequences": True}, 4 + 4 * 118),
        ("speed", {"sequences": True, "jokers": True}, 4 + 4 * 1292),
    ],
)
def test_a_batch_has_the_documented_actions_and_the_environments_layout(name, rules, actions):
    batch = envs.batch(name, 1, 4, **rules)
    assert batch.action_count == actions
    assert batch.layout == envs.make(name, 4, **rules).layout
