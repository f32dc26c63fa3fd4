"""Reads `games/NAME/rulebook.toml`: for each section, a list of paragraphs.

A paragraph's words are the phrase `rulebook.NAME.SECTION.SAY`.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

from msgspec import Struct, convert

from cardnight.core.cards import faces
from cardnight.core.options import Value
from cardnight.core.phrases import Detail, Phrase, phrase
from cardnight.core.reading import read_cards

Claim = Literal["rising", "stands", "refused", "wins", "one_sequence", "two_sequences"]


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    """Cards and spaces are written as in a setup."""

    cards: str
    claim: Claim
    pile: str = ""
    passed: bool = False  # by the player, earlier on this pile

    # On a board
    at: str = ""
    spaces: str = ""  # those to picture
    ours: str = ""
    theirs: str = ""
    locked: bool = False  # their chips

    @property
    def sentence(self) -> Phrase:
        if self.at:
            form = "locked" if self.locked else "theirs" if self.theirs else "ours"
            form = form if self.ours or self.theirs else "free"
        else:
            form = "passed" if self.passed else "on_pile" if self.pile else "alone"
        return phrase(
            f"rulebook.example.{form}",
            cards=faces(read_cards(self.cards)),
            pile=faces(read_cards(self.pile)),
            at=self.at,
            chips=self.ours or self.theirs,
            claim=phrase(f"rulebook.claim.{self.claim}"),
        )


class Paragraph(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    when: dict[str, list[Value]] = {}  # for an option or `players`, the values it holds under
    ruling: bool = False  # Cardnight's own
    count: dict[int, int] = {}  # the phrase's `count`, by the number of players
    prices: dict[str, int] = {}  # more of its details, which the option `penalty` multiplies
    examples: tuple[Example, ...] = ()

    def holds(self, table: Mapping[str, Value]) -> bool:
        return all(table[name] in values for name, values in self.when.items())

    def words(self, game: str, section: str, count: "Detail | None", penalty: int = 1) -> Phrase:
        details: dict[str, Detail] = {name: price * penalty for name, price in self.prices.items()}
        if count is not None:
            details["count"] = count
        return Phrase(f"rulebook.{game}.{section}.{self.say}", details)


def title_of(game: str, section: str) -> Phrase:
    return phrase(f"rulebook.{game}.{section}.title")


@cache
def rulebook_of(game: str) -> dict[str, tuple[Paragraph, ...]]:
    text = files(f"cardnight.games.{game}").joinpath("rulebook.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), dict[str, tuple[Paragraph, ...]], str_keys=True)
