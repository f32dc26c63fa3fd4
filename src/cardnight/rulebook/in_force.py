"""The part of a rulebook that holds at one table, as phrases or as plain English."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct, structs

from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.game import Game
from cardnight.core.options import Value
from cardnight.core.phrases import Phrase, phrase
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import kind_named
from cardnight.rulebook.source import Example, rulebook_of, title_of


class Rule(Struct, frozen=True):
    words: Phrase
    ruling: bool
    examples: tuple[tuple[Example, Phrase], ...]  # each with the sentence that tells it


class Section(Struct, frozen=True):
    title: Phrase
    rules: tuple[Rule, ...]


class InForce(Struct, frozen=True):
    players: int
    options: dict[str, Value]  # all of them, with the defaults worked out
    sections: tuple[Section, ...]


def rules_in_force(
    game: str, players: int | None = None, options: Mapping[str, object] | None = None
) -> InForce:
    """Raises `BadArgument` for a table that could not be dealt."""
    kind = kind_named(game)
    dealt = _dealt(kind, players, options or {})
    settled = structs.asdict(dealt.view(None).rules)
    table = {**settled, "players": dealt.players}
    penalty, sections = settled.get("penalty", 1), []
    for name, paragraphs in rulebook_of(kind.name).items():
        rules = tuple(
            Rule(
                paragraph.words(kind.name, name, paragraph.count.get(dealt.players), penalty),
                paragraph.ruling,
                tuple((example, example.sentence) for example in paragraph.examples),
            )
            for paragraph in paragraphs
            if paragraph.holds(table)
        )
        if rules:
            sections.append(Section(title_of(kind.name, name), rules))
    return InForce(dealt.players, settled, tuple(sections))


def _dealt(kind: AnyKind, players: int | None, options: Mapping[str, object]) -> Game[Any]:
    """A deal settles the defaults. With no count given, it has the first that suits the options."""
    shuffler = KeyedShuffler.from_seed(0)
    if players is None:
        for count in (kind.default_players, *kind.player_counts):
            with suppress(BadArgument):
                return Game(kind, shuffler, count, options, None)
    return Game(kind, shuffler, players, options, None)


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
