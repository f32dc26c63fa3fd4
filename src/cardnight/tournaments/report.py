"""What a tournament tells those who ask. It holds no card, key or secret."""

from msgspec import Struct
from msgspec.structs import replace

from cardnight.table.tokens import key_of
from cardnight.tournaments.plan import Plan
from cardnight.tournaments.standings import Standing, standings_of
from cardnight.tournaments.tournament import Tournament


class EntrantInfo(Struct, frozen=True):
    id: int
    name: str | None
    sits_out: bool
    partner: int | None
    correction: int
    reason: str | None


class RoundTableInfo(Struct, frozen=True):
    code: str
    seats: tuple[int | None, ...]  # entrants; None is a bot
    deals: int  # finished
    done: bool
    ended: bool


class Seat(Struct, frozen=True):
    code: str
    token: str


class Report(Struct, frozen=True, kw_only=True):
    code: str
    plan: Plan
    season: str | None  # its code
    round: int  # 0 before the first
    playing: bool
    paused: bool
    finished: bool
    entrants: list[EntrantInfo]
    tables: list[RoundTableInfo]  # of the latest round
    standings: list[Standing]

    # For the asker alone
    organising: bool = False
    entrant: int | None = None
    table: Seat | None = None  # theirs, for as long as the round lasts


def report_of(tournament: Tournament) -> Report:
    """As anyone sees it."""
    return Report(
        code=tournament.code,
        plan=tournament.plan,
        season=tournament.season,
        round=len(tournament.rounds),
        playing=tournament.is_playing,
        paused=tournament.paused and tournament.is_playing,
        finished=tournament.is_finished,
        entrants=[
            EntrantInfo(
                each.id, each.name, each.sits_out, each.partner, each.correction, each.reason
            )
            for each in tournament.entrants
        ],
        tables=[
            RoundTableInfo(each.code, each.seats, each.deals, each.done, each.ended)
            for each in tournament.tables
        ],
        standings=standings_of(tournament),
    )


def personalise(report: Report, tournament: Tournament, token: str | None) -> Report:
    if token is None:
        return report
    if (entrant := tournament.entrant_with(key_of(token))) is None:
        return replace(report, organising=key_of(token) == tournament.organiser)
    table = tournament.table_of(entrant.id) if report.playing else None
    return replace(report, entrant=entrant.id, table=Seat(table.code, token) if table else None)
