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
