"""Plays a record's moves again."""

from collections.abc import Iterator
from typing import Any

from cardnight.core.errors import IllegalMove, MoveError
from cardnight.core.game import Game
from cardnight.core.phrases import quoted
from cardnight.core.shuffler import KeyedShuffler, Shuffler
from cardnight.games import kind_named
from cardnight.records.contents import Contents
from cardnight.records.errors import place
from cardnight.records.shufflers import RecordedShuffler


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
    """One game, yielded at the opening and again after each move."""
    spare = KeyedShuffler.from_seed(record.seed or 0)
    strict = bool(record.shuffles or record.proof)
    shuffler = RecordedShuffler(record.shuffles, record.lines, spare, strict)
    game = dealt(record, shuffler)
    yield game
    for index in range(len(record.moves)):
        play_move(record, index, game)
        yield game
    shuffler.strict = False  # whoever plays on may need shuffles that the record never did
