"""What a table plays: the game, its players and rules, and any position to start from."""

import dataclasses
from functools import cached_property
from typing import Any

from msgspec import Struct

from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.game import Game
from cardnight.core.options import expand_preset, read_rules
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import GAMES, kind_named
from cardnight.protocol.limits import PRELUDE_MOVES
from cardnight.protocol.requests import NewTable
from cardnight.records.record import Record, record_of


class GameConfig(Struct, frozen=True, dict=True):
    game: str
    players: int
    rules: dict[str, Any]
    setup: dict[str, Any] | None
    prelude: str | None = None  # a record, from whose last position play goes on

    @property
    def kind(self) -> AnyKind:
        return GAMES[self.game]

    @cached_property
    def all_rules(self) -> Struct:
        return read_rules(self.kind.rules_type, self.rules)

    @property
    def winner_leads(self) -> bool:
        """By the custom of these rules, which a table's settings may overrule."""
        return self.kind.winner_leads(self.all_rules)

    @property
    def is_arranged(self) -> bool:
        return self.setup is not None or self.prelude is not None

    def new_game(self, key: bytes) -> Game[Any]:
        if self.prelude:
            return Record.parse(self.prelude).replay()
        return Game(self.kind, KeyedShuffler(key), self.players, self.rules, self.setup)


def read_config(wanted: NewTable) -> GameConfig:
    """A trial deal finds whatever the rules would object to."""
    if wanted.record is not None:
        return _from_record(Record.parse(wanted.record), wanted)
    kind = kind_named(wanted.game)
    rules = expand_preset(kind.rules_type, wanted.rules or {})
    trial = Game(kind, KeyedShuffler.from_seed(0), wanted.players, rules, wanted.setup)
    return GameConfig(kind.name, trial.players, rules, wanted.setup)


def _from_record(record: Record, wanted: NewTable) -> GameConfig:
    if record.game != kind_named(wanted.game).name:
        raise BadArgument("table.refusal.record_of_another_game", game=record.game.title())
    if (wanted.after or 0) > len(record.moves):
        raise BadArgument("table.refusal.past_the_record", moves=len(record.moves))
    moves = record.moves[: wanted.after]
    if len(moves) > PRELUDE_MOVES:
        raise BadArgument("limits.refusal.prelude_too_long", limit=PRELUDE_MOVES, moves=len(moves))
    game = dataclasses.replace(record, moves=moves).replay()
    if game.result:
        raise BadArgument("core.refusal.game_over")
    return GameConfig(record.game, game.players, record.rules, None, record_of(game).to_toml())
