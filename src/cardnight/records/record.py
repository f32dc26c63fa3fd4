"""`Record`, and the ways to come by one."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Self

from cardnight.core.errors import BadArgument
from cardnight.core.game import Game, source_of
from cardnight.core.phrases import phrase, quoted
from cardnight.core.proof import Proof
from cardnight.games import kind_named
from cardnight.records import playback, reader, verification, writer
from cardnight.records.contents import Contents, Race, checksum_of, clean_setup, stated_rules
from cardnight.records.playback import NotingShuffler
from cardnight.records.text import bytes_at, text_of

__all__ = ["Race", "Record", "read_record", "record_of"]


class Record(Contents):
    """One deal and its moves. `record_of`, `read_record` and `Record.parse` make one."""

    @classmethod
    def parse(cls, given: bytes | str) -> Self:
        """Raises a `ValueError` that names the line at fault. No move is played yet."""
        return cls(**reader.read_contents(text_of(given)))

    def to_toml(self) -> str:
        return writer.to_toml(self)

    def write(self, path: str | PathLike[str]) -> None:
        Path(path).write_bytes(self.to_toml().encode())

    def replay(self) -> Game[Any]:
        """The game after the last move. Raises `IllegalMove`, naming a move that is not legal."""
        *_, game = playback.positions(self)
        return game

    def verify(self) -> verification.Verdict:
        """Whether every shuffle follows from the commitment, and a stated result from the moves."""
        return verification.verify(self)


def read_record(path: str | PathLike[str]) -> Record:
    return Record.parse(bytes_at(path))


def record_of(
    game: Game[Any],
    players: Iterable[str] | None = None,
    *,
    times: Iterable[int] = (),
    races: Iterable[Race] = (),
    proof: Proof | None = None,
) -> Record:
    """The record of `game` so far. `players` are names, by seat."""
    if not isinstance(game, Game):
        raise BadArgument("record.refusal.not_a_game", given=quoted(game))
    source, setup = source_of(game)
    rules = stated_rules(game.view(None).rules)
    shuffler = NotingShuffler(source)
    again = Game(kind_named(game.name), shuffler, game.players, rules, setup)
    for seat, move in game.history:
        again.play(seat, move)
    moves = tuple((seat, str(move)) for seat, move in game.history)
    times = tuple(times)
    if times and len(times) != len(moves):
        raise BadArgument("record.refusal.wrong_time_count", given=len(times), moves=len(moves))
    return Record(
        game=game.name,
        players=_names(players, game.players),
        moves=moves,
        rules=rules,
        setup=clean_setup(setup or {}) or None,
        shuffles=shuffler.noted,
        times=times,
        races=tuple(races),
        proof=proof,
        checksum=checksum_of(moves) if proof else None,
    )


def _names(given: Iterable[str] | None, count: int) -> tuple[str, ...]:
    if given is None:
        return tuple(str(phrase("record.transcript.player", seat=seat)) for seat in range(count))
    names = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else ()
    if len(names) != count or not all(isinstance(name, str) for name in names):
        raise BadArgument("record.refusal.bad_names", players=count, given=quoted(given))
    # Half a surrogate pair has no spelling in TOML.
    return tuple(name.encode(errors="replace").decode() for name in names)
