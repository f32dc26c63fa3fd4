"""Plays a record's moves again, with the shuffles that it noted."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from cardnight.core.cards import Card, Cards
from cardnight.core.errors import IllegalMove, MoveError
from cardnight.core.game import Game
from cardnight.core.phrases import quoted
from cardnight.core.shuffler import KeyedShuffler, Shuffler
from cardnight.games import kind_named
from cardnight.records.contents import Contents
from cardnight.records.errors import BadRecord, place


def dealt(record: Contents, shuffler: Shuffler) -> Game[Any]:
    return Game(kind_named(record.game), shuffler, len(record.players), record.rules, record.setup)


def play_move(record: Contents, index: int, game: Game[Any]) -> None:
    seat, move = record.moves[index]
    try:
        game.play(seat, move)
    except MoveError as cause:
        raise IllegalMove(
            "record.refusal.illegal_move",
            place=place(record.lines.get(index)),
            number=index + 1,
            move=quoted(f"{seat}: {move}"),
            cause=cause.phrase,
        ) from None


def positions(record: Contents) -> Iterator[Game[Any]]:
    """One game, yielded at the opening and again after each move.

    Only the record's own moves are held to its shuffles: another move may need one that it lacks.
    """
    spare = KeyedShuffler.from_seed(record.seed or 0)
    strict = bool(record.shuffles or record.proof)
    shuffler = RecordedShuffler(record.shuffles, record.lines, spare, strict)
    game = dealt(record, shuffler)
    for index in range(len(record.moves)):
        shuffler.strict = False
        yield game
        shuffler.strict = strict
        play_move(record, index, game)
    shuffler.strict = False
    yield game


@dataclass
class NotingShuffler:
    source: Shuffler
    noted: dict[str, Cards] = field(default_factory=dict)

    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        self.noted[label] = self.source.shuffled(cards, label)
        return self.noted[label]


@dataclass
class RecordedShuffler:
    """Gives the recorded order. Where none fits it refuses if `strict`, or else asks `spare`."""

    orders: dict[str, Cards]
    lines: dict[str | int, int]
    spare: Shuffler
    strict: bool

    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        needed, order = Counter(cards), self.orders.get(label)
        if order is not None and Counter(order) == needed:
            return order
        if not self.strict:
            return self.spare.shuffled(needed.elements(), label)
        if order is None:
            raise BadRecord("record.refusal.missing_shuffle", label=quoted(label))
        given = Counter(order)
        card = next(iter((given - needed) or (needed - given)))
        raise BadRecord(
            "record.refusal.wrong_cards",
            place=place(self.lines.get(label.replace(" ", "_"))),
            label=quoted(label),
            card=card,
            given=given[card],
            needed=needed[card],
        )
