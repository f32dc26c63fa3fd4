"""What is to be played. Every game follows from the match and its number, wherever it runs."""

import math
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from cardnight.arena.entrants import read_bot
from cardnight.arena.schedule import deals_for, table_of
from cardnight.bots.levels import new_bot
from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.game import Game, sides_of
from cardnight.core.phrases import quoted
from cardnight.games import kind_named, new_game

MOVES_TO_LOAD, LEAST_LOAD_TIME = 3, 5.0  # a bot has the longer of the two


class Entrant(Struct, frozen=True):
    name: str  # unlike `bot`, it is unique in the match
    bot: str  # as `read_bot` gives it
    sides: int


class Match(Struct, frozen=True):
    """A side is a seat or, where there are teams, a team."""

    game: str
    rules: dict[str, Any]
    side_of: tuple[int, ...]  # by seat
    entrants: tuple[Entrant, ...]
    deals: int
    seed: int
    effort: float
    folder: str  # where users' bots are imported from
    move_time: float  # seconds, for users' bots
    load_time: float

    @property
    def players(self) -> int:
        return len(self.side_of)

    @property
    def sides(self) -> int:
        return max(self.side_of) + 1

    @property
    def games(self) -> int:
        return self.deals * self.sides

    @property
    def is_league(self) -> bool:
        return len(self.entrants) > self.sides

    def games_of(self, deal: int) -> range:
        return range(deal * self.sides + 1, (deal + 1) * self.sides + 1)

    def seated(self, game: int) -> list[int]:
        """The entrant in each seat."""
        deal, turn = divmod(game - 1, self.sides)
        lineup = self.lineups(deal)[turn]
        return [lineup[side] for side in self.side_of]

    def seed_of(self, deal: int) -> int:
        """It is short enough for any reader of JSON to keep exact."""
        return Random(f"cards {self.seed} {deal}").getrandbits(48)

    def lineups(self, deal: int) -> list[tuple[int, ...]]:
        """The entrant on each side, for each game of a deal."""
        if self.is_league:
            order = list(table_of(len(self.entrants), self.sides, deal))
        else:
            order = [index for index, each in enumerate(self.entrants) for _ in range(each.sides)]
        # Rotation alone would always give a bot the same neighbours.
        Random(f"seats {self.seed} {deal}").shuffle(order)
        return [(*order[turn:], *order[:turn]) for turn in range(self.sides)]


def plan_match(
    game: str,
    bots: Sequence[str],
    games: int,
    players: int | None = None,
    seed: int | None = None,
    effort: float = 1.0,
    rules: Mapping[str, Any] | None = None,
    move_time: float = math.inf,
) -> Match:
    """The last bot takes the sides left over, and `games` is rounded up to an even schedule."""
    kind, named = kind_named(game), [read_bot(bot) for bot in bots]
    new_bot(effort=effort)  # it checks the effort
    if not move_time > 0:
        raise BadArgument("arena.refusal.bad_move_time", given=quoted(move_time))
    sample = _table_for(kind, len(named), players, rules or {})
    side_of = sides_of(sample)
    sides = max(side_of) + 1
    deals = -(-games // sides)
    entrants = []
    for count, bot in enumerate(named, start=1):
        copy = named[:count].count(bot)
        taken = 1 + max(0, sides - count) if count == len(named) else 1
        entrants.append(Entrant(bot if copy == 1 else f"{bot} #{copy}", bot, taken))
    return Match(
        game=kind.name,
        rules=asdict(sample.view(None).rules),
        side_of=side_of,
        entrants=tuple(entrants),
        deals=deals_for(len(named), sides, deals) if len(named) > sides else deals,
        seed=secrets.randbits(32) if seed is None else seed,
        effort=effort,
        folder=str(Path.cwd()),
        move_time=move_time,
        load_time=max(MOVES_TO_LOAD * move_time, LEAST_LOAD_TIME),
    )


def _table_for(
    kind: AnyKind, bots: int, players: int | None, rules: Mapping[str, Any]
) -> Game[Any]:
    """With no number of players: the usual one, or else the least that suits the bots and rules."""
    tables, refusals = [], []
    for count in (kind.default_players, *kind.player_counts) if players is None else (players,):
        try:
            tables.append(new_game(kind.name, count, 0, None, **rules))
        except BadArgument as refusal:
            refusals.append(refusal)
    if not tables:
        raise refusals[0]
    return next((table for table in tables if max(sides_of(table)) + 1 >= bots), tables[0])
