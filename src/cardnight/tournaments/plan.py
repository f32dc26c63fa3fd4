"""What an organiser chooses for a tournament, and the table that follows from it."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardnight.core.errors import BadArgument
from cardnight.games import GAMES, kind_named
from cardnight.protocol import limits
from cardnight.protocol.requests import NewTable
from cardnight.protocol.table_settings import TableSettings
from cardnight.table.config import read_config
from cardnight.table.seats import read_name


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    rounds: int
    # A round ends, at each table, at whichever of these two comes first.
    deals: int | None = None
    minutes: Annotated[int, Meta(ge=1, le=240)] | None = None
    name: str | None = None
    rules: dict[str, Any] | None = None
    turn_clock: Annotated[int, Meta(ge=5, le=600)] = 30
    duplicate: bool = False  # every table gets the same cards
    pairs: bool = False  # partners stay together, and stand as one
    season: str | None = None  # its name

    @property
    def sides(self) -> int:
        """At a table."""
        return 2 if self.pairs else GAMES[self.game].default_players

    @property
    def seats(self) -> int:
        return 2 * self.sides if self.pairs else self.sides

    @property
    def table(self) -> NewTable:
        settings = TableSettings(turn_clock=self.turn_clock, deals=self.deals, minutes=self.minutes)
        return NewTable(self.game, self.seats, self.rules, settings=settings)


def read_plan(wanted: Plan) -> Plan:
    """Whatever would stop a round from being dealt is refused now."""
    game = kind_named(wanted.game).name
    require_rounds(wanted.rounds, least=1)
    if wanted.deals is None and wanted.minutes is None:
        raise BadArgument("tournaments.refusal.no_length")
    if wanted.deals is not None and not 1 <= wanted.deals <= limits.DEALS_A_ROUND:
        raise BadArgument("tournaments.refusal.bad_deals", limit=limits.DEALS_A_ROUND)
    if wanted.duplicate and (game != "thirteen" or wanted.minutes):
        raise BadArgument("tournaments.refusal.no_duplicate")
    if wanted.pairs and game != "sequence":
        raise BadArgument("tournaments.refusal.no_pairs")
    plan = replace(
        wanted, game=game, name=read_title(wanted.name), season=read_title(wanted.season)
    )
    return replace(plan, rules=read_config(plan.table).rules)


def require_rounds(rounds: int, least: int) -> None:
    if not least <= rounds <= limits.ROUNDS:
        raise BadArgument("tournaments.refusal.bad_rounds", least=least, limit=limits.ROUNDS)


def read_title(typed: str | None) -> str | None:
    return read_name(typed, limits.TITLE_CHARACTERS)
