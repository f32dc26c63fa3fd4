"""The rules in force as English text, for a terminal."""

from collections.abc import Mapping
from typing import NamedTuple

from cardnight.core.phrases import phrase
from cardnight.rulebook.in_force import Rule, rules_in_force


class PlainSection(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]  # unwrapped; a paragraph's examples follow it, a line each


def plain_rules(
    game: str, players: int | None = None, options: Mapping[str, object] | None = None
) -> list[PlainSection]:
    return [
        PlainSection(str(section.title), tuple(map(_paragraph, section.rules)))
        for section in rules_in_force(game, players, options).sections
    ]


def _paragraph(rule: Rule) -> str:
    words = f"{rule.words} ({phrase('rulebook.ruling')})" if rule.ruling else str(rule.words)
    return "\n".join([words, *(f"  {sentence}" for _, sentence in rule.examples)])
