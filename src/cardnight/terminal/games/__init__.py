"""A folder for each game, with its `words.WORDS` and its `scene.SCENE`."""

from importlib import import_module
from typing import Any

from cardnight.games import kind_named


def part_of(game: str, name: str) -> Any:
    return getattr(import_module(f"{__name__}.{kind_named(game).name}.{name}"), name.upper())
