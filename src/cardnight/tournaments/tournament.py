"""A tournament, as it is stored. Every change gives a new one."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.players.profile import NotFound
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.tokens import Key
from cardnight.tournaments.plan import Plan

CODE_LENGTH = 7  # one more than a table's, so that one box takes either


class Entrant(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str | None  # None once their player is deleted
    key: Key  # it also opens their seat at every table
    sits_out: bool = False
    partner: int | None = None
    correction: int = 0  # points, from the organiser
    reason: str | None = None  # for it


class Score(Struct, frozen=True, array_like=True):
    points: float = 0
    wins: int = 0


class RoundTable(Struct, frozen=True, omit_defaults=True):
    code: str
    seats: tuple[int | None, ...]  # entrants; None is a bot
    scores: tuple[Score, ...]  # by seat
    deals: int = 0  # finished, and counted
    done: bool = False
    ended: bool = False  # by the organiser, so no more of its deals count


Round = tuple[RoundTable, ...]
Competitor = tuple[Entrant, ...]  # one line of the standings: a person, or a pair


class Tournament(Struct, frozen=True, omit_defaults=True):
    code: str
    plan: Plan
    organiser: Key
    created: int  # in Unix time
    season: str | None = None  # its code
    version: int = 1  # it rises whenever the tournament is stored
    entrants: tuple[Entrant, ...] = ()
    entered: int = 0  # ever, so that no id is given twice
    rounds: tuple[Round, ...] = ()
    paused: bool = False

    @property
    def tables(self) -> Round:
        """Of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def is_playing(self) -> bool:
        return not all(table.done for table in self.tables)

    @property
    def has_rounds_left(self) -> bool:
        return len(self.rounds) < self.plan.rounds

    @property
    def is_finished(self) -> bool:
        return not (self.has_rounds_left or self.is_playing)

    @property
    def by_id(self) -> dict[int, Entrant]:
        return {each.id: each for each in self.entrants}

    @property
    def competitors(self) -> list[Competitor]:
        by_id = self.by_id
        return [
            (each,) if each.partner is None else (each, by_id[each.partner])
            for each in self.entrants
            if each.partner is None or each.id < each.partner
        ]

    def entrant_with(self, key: Key | None) -> Entrant | None:
        return next((each for each in self.entrants if each.key == key), None)

    def table_of(self, entrant: int) -> RoundTable | None:
        return next((table for table in self.tables if entrant in table.seats), None)

    def has_been_seated(self, entrant: int) -> bool:
        return any(entrant in table.seats for tables in self.rounds for table in tables)

    def require_entrant(self, id: int) -> Entrant:
        if (entrant := self.by_id.get(id)) is None:
            raise NotFound("tournaments.refusal.no_such_entrant")
        return entrant

    def require_organiser(self, key: Key | None) -> None:
        if key != self.organiser:
            raise NotAllowed("tournaments.refusal.not_organiser")

    def require_rounds_left(self) -> None:
        if not self.has_rounds_left:
            raise NotNow("tournaments.refusal.no_rounds_left")

    def with_entrant(self, id: int, **changes: Any) -> Self:
        entrants = (replace(each, **changes) if each.id == id else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_tables(self, tables: Round) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], tables))
