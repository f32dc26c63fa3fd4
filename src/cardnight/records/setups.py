"""A setup, spelled as the program spells it."""

from collections.abc import Mapping
from typing import Any

from cardnight.core.reading import folded, read_cards, tidy


def clean_setup(setup: Mapping[str, object]) -> dict[str, Any]:
    """`setup` must be one that its game has accepted."""
    return {key: _clean(value) for key, value in setup.items() if value is not None}


def _clean(value: object) -> object:
    match value:
        case str():
            return " ".join(read_cards(value))
        case list() | tuple():
            return [_clean(pile) for pile in value]
        case Mapping():
            spaces: dict[str, list[str]] = {}
            for colour, text in value.items():
                spaces.setdefault(folded(colour), []).extend(tidy(text).lower().split())
            return {colour: " ".join(names) for colour, names in spaces.items()}
    return value
