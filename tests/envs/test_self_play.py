import re
import runpy
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/self_play.py"


@pytest.mark.slow
def test_a_moment_of_self_play_improves_the_policy(monkeypatch, capsys):
    def share_after(rounds):
        monkeypatch.setattr(sys, "argv", [EXAMPLE.name, f"--rounds={rounds}", "--games=100"])
        runpy.run_path(str(EXAMPLE), run_name="__main__")
        return float(re.search(r"Won (.+)% of 100 games", capsys.readouterr().out)[1])

    assert share_after(12) > share_after(0) + 15
