"""Sentences for people. They travel as a key and details, so a client can word them itself."""

import re
import reprlib
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from msgspec import Struct

from cardnight.core.cards import Card
from cardnight.core.text import printable

LONGEST_QUOTE = 40

# Unlike `repr`, it is quick and safe on what is huge or deeply nested.
_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxother = 2, 2 * LONGEST_QUOTE

Detail: TypeAlias = "str | int | Phrase"


class Phrase(Struct, frozen=True):
    key: str
    details: dict[str, Detail] = {}

    def __str__(self) -> str:
        """In English. A `count` detail chooses between the key's `one` and `other` forms."""
        templates = catalogue("en")
        form = "one" if self.details.get("count") == 1 else "other"
        template = templates.get(self.key) or templates[f"{self.key}.{form}"]
        return template.format_map(self.details)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.details.items())))


def phrase(key: str, /, **details: Detail) -> Phrase:
    shown = {
        name: detail.face if isinstance(detail, Card) else detail
        for name, detail in details.items()
    }
    return Phrase(key, shown)


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every template of a language. `[refusal] x` in `speed.toml` is `speed.refusal.x`."""
    templates: dict[str, str] = {}
    for file in files("cardnight").joinpath("locales", language).iterdir():
        if file.name.endswith(".toml"):
            table = tomllib.loads(file.read_text(encoding="utf-8"))
            templates.update(_flattened(file.name.removesuffix(".toml"), table))
    return templates


def _flattened(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(f"{prefix}.{name}", value)
        else:
            yield f"{prefix}.{name}", value


def quoted(given: object) -> str:
    """Somebody's input, made short and harmless enough to repeat in a message."""
    text = given if isinstance(given, str) else _short_repr(given)
    shown = printable(text[:LONGEST_QUOTE])
    if len(text) > LONGEST_QUOTE:
        shown += "…"
    return f"“{shown}”" if isinstance(given, str) else shown


def _short_repr(given: object) -> str:
    try:
        return re.sub(r"\n\s*", " ", _SHORT.repr(given))  # NumPy writes a row a line
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "…"


def one_of(choices: Iterable[object]) -> Detail:
    """`2, 3 or 4`."""
    *others, last = (str(choice) for choice in choices)
    return phrase("core.one_of", others=", ".join(others), last=last) if others else last
