"""A round from its start to its end: its tables, and the scores that their deals give."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardnight.players.profile import NotFound
from cardnight.protocol import limits
from cardnight.protocol.requests import Direct
from cardnight.table.errors import NotNow
from cardnight.table.fixtures import fixture_table
from cardnight.table.seats import STAND_IN
from cardnight.table.table import Fixture, Player, Shuffle, Table
from cardnight.table.tokens import Key, new_code, new_secret
from cardnight.tournaments.entrants import pair_off
from cardnight.tournaments.plan import require_rounds
from cardnight.tournaments.seating import BOT, seat
from cardnight.tournaments.standings import standings_of
from cardnight.tournaments.tournament import Round, RoundTable, Score, Tournament

Seats = tuple[int | None, ...]
DealScores = Sequence[Score]  # by seat


class Played(NamedTuple):
    """What the results say of one table."""

    deals: Sequence[DealScores]
    is_over: bool


class Steering(Struct, frozen=True, forbid_unknown_fields=True):
    paused: bool | None = None
    rounds: int | None = None  # in all: more, or fewer to finish early


def draw_round(
    tournament: Tournament, asker: Key | None, random: Random
) -> tuple[Tournament, list[Table]]:
    """The tables of the next round, not yet dealt. `with_round` then puts them in play."""
    tournament.require_organiser(asker)
    if tournament.is_playing:
        raise NotNow("tournaments.refusal.round_in_play", round=len(tournament.rounds))
    tournament.require_rounds_left()
    if sum(not each.sits_out for each in tournament.entrants) < 2:
        raise NotNow("tournaments.refusal.too_few_entrants")
    plan = tournament.plan
    tournament = pair_off(tournament) if plan.pairs else tournament
    shuffles = tuple(Shuffle(new_secret()) for _ in range(plan.deals or 0) if plan.duplicate)
    fixture = Fixture(
        kind="tournament", event=tournament.code, shuffles=shuffles, sealed=plan.duplicate
    )
    players: dict[int | None, Player] = {
        each.id: Player(name=each.name, key=each.key) for each in tournament.entrants
    }
    players[None] = Player(bot=STAND_IN)
    return tournament, [
        fixture_table(new_code(), plan.table, [players[each] for each in seats], fixture)
        for seats in _seating(tournament, random)
    ]


def with_round(tournament: Tournament, tables: Sequence[Table]) -> Tournament:
    ids: dict[Key | None, int] = {each.key: each.id for each in tournament.entrants}
    blank = (Score(),) * tournament.plan.seats
    started = tuple(
        RoundTable(
            table.code, tuple(ids.get(each.key) for each in table.party.seats if each), blank
        )
        for table in tables
    )
    return replace(tournament, rounds=(*tournament.rounds, started), paused=False)


def _seating(tournament: Tournament, random: Random) -> list[Seats]:
    """A competitor goes by the id of its first entrant. Those who are level are drawn."""
    plan, by_id = tournament.plan, tournament.by_id
    lines = sorted(standings_of(tournament), key=lambda line: (line.place, random.random()))
    competitor = {each: line.entrants[0] for line in lines for each in line.entrants}
    present = {
        line.entrants[0]: ids
        for line in lines
        if (ids := [each for each in line.entrants if not by_id[each].sits_out])
    }
    earlier = [
        [BOT if each is None else competitor[each] for each in table.seats]
        for tables in tournament.rounds
        for table in tables
    ]
    seating = []
    for sides in seat(list(present), plan.sides, earlier):
        random.shuffle(sides)
        seats: list[int | None] = [None] * plan.seats
        for side, each in enumerate(sides):
            for turn, entrant in enumerate(present.get(each, ())):
                seats[side + turn * plan.sides] = entrant
        seating.append(tuple(seats))
    return seating


def with_results(tournament: Tournament, played: Mapping[str, Played]) -> Tournament:
    """With the scores of the round in play brought up to date."""
    tables = tournament.tables
    counted = [played[each.code].deals[: each.deals if each.ended else None] for each in tables]
    tournament = tournament.with_tables(
        tuple(
            replace(table, deals=len(deals), done=table.ended or played[table.code].is_over)
            for table, deals in zip(tables, counted, strict=True)
        )
    )
    if tournament.plan.duplicate:  # an early score would tell which seat has the good cards
        counted = _against_same_cards([deals[: _released(tournament)] for deals in counted])
    return tournament.with_tables(
        tuple(
            replace(table, scores=tuple(_total(deals, seat) for seat in range(len(table.seats))))
            for table, deals in zip(tournament.tables, counted, strict=True)
        )
    )


def _total(deals: Sequence[DealScores], seat: int) -> Score:
    return Score(sum(each[seat].points for each in deals), sum(each[seat].wins for each in deals))


def _against_same_cards(tables: list[Sequence[DealScores]]) -> list[Sequence[DealScores]]:
    """Each score, less the mean of the others who held those cards, bots included.

    A deal that no other table finished is set against its own table's mean.
    """

    def compared(table: int, deal: int, seat: int) -> Score:
        own = tables[table][deal]
        same = [each[deal][seat] for at, each in enumerate(tables) if at != table and each[deal:]]
        return Score(own[seat].points - fmean(each.points for each in same or own), own[seat].wins)

    return [
        [
            [compared(table, deal, seat) for seat in range(len(scores))]
            for deal, scores in enumerate(deals)
        ]
        for table, deals in enumerate(tables)
    ]


def is_released(tournament: Tournament, table: str, deal: int) -> bool:
    """Whether every table that was to play the same cards has finished them."""
    return deal <= _released(tournament) or table not in (each.code for each in tournament.tables)


def _released(tournament: Tournament) -> int:
    in_play = (table.deals for table in tournament.tables if not table.done)
    return min(in_play, default=limits.DEALS_A_ROUND)


def steer(tournament: Tournament, asker: Key | None, wanted: Steering) -> Tournament:
    tournament.require_organiser(asker)
    if wanted.rounds is not None:
        require_rounds(wanted.rounds, least=max(1, len(tournament.rounds)))
        tournament = replace(tournament, plan=replace(tournament.plan, rounds=wanted.rounds))
    if wanted.paused and not tournament.is_playing:
        raise NotNow("tournaments.refusal.no_round_in_play")
    return tournament if wanted.paused is None else replace(tournament, paused=wanted.paused)


def end_table(tournament: Tournament, asker: Key | None, code: str) -> Tournament:
    """Its finished deals count, and the one in play does not."""
    tournament.require_organiser(asker)
    if code not in (each.code for each in tournament.tables):
        raise NotFound("tournaments.refusal.table_not_in_round")
    tables: Round = tuple(
        replace(each, ended=True, done=True) if each.code == code and not each.done else each
        for each in tournament.tables
    )
    return tournament.with_tables(tables)


def directions(tournament: Tournament) -> dict[str, Direct]:
    """What each table of the round is to be told, by its code."""
    keys = {each.id: each.key for each in tournament.entrants}
    return {
        table.code: Direct(
            tournament.version,
            paused=tournament.paused,
            ended=table.ended,
            keys=tuple(None if each is None else keys[each] for each in table.seats),
        )
        for table in tournament.tables
    }
