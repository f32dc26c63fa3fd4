"""Starting a deal, and making moves in it."""

from itertools import chain

from msgspec.structs import replace

from cardnight.core.contract import Move
from cardnight.core.phrases import Phrase, phrase
from cardnight.table.deal import Deal, Origin, Terms
from cardnight.table.errors import NotNow
from cardnight.table.scores import champions, with_result_scored, without_scores
from cardnight.table.table import Player, Table
from cardnight.table.tokens import new_secret


def started(table: Table) -> Table:
    """`table` with a fresh deal."""
    require_no_play(table)
    if free := table.party.seats.count(None):
        raise NotNow("table.refusal.seats_free", count=free)
    last, players = table.deal, [player for player in table.party.seats if player]
    origin = Origin(
        number=last.origin.number + 1 if last else 1,
        first_seq=last.seq if last else 0,
        terms=_next_terms(table),
        secret=table.party.next_secret,
        contributions=tuple(player.contribution for player in players),
        names=tuple(_name_in_record(player, seat) for seat, player in enumerate(players)),
    )
    seats = tuple(replace(player, contribution="", hints=0) for player in players)
    table = table.with_party(seats=seats, next_secret=new_secret())
    if champions(table):
        table = without_scores(table)
    table = replace(table, deal=Deal.replayed(origin), earlier_moves=last.log if last else ())
    return with_result_scored(table.with_party(in_lobby=False))  # a hand can win as dealt


def _name_in_record(player: Player, seat: int) -> str:
    key = "web.seat.bot" if player.bot else "web.seat.player"
    return player.name or str(phrase(key, number=seat + 1))


def _next_terms(table: Table) -> Terms:
    terms = table.party.terms
    result = deal_of(table).game.result if table.phase == "finished" else None
    winner_leads = table.party.house.winner_leads and terms.kind.winner_may_lead
    if result and winner_leads and not champions(table):
        return replace(terms, setup={**(terms.setup or {}), "first": result.winners[0]})
    return terms


def require_no_play(table: Table) -> None:
    if table.phase == "playing":
        raise NotNow("table.refusal.already_playing")


def deal_of(table: Table) -> Deal:
    if table.deal is None or table.party.in_lobby:
        raise NotNow("table.refusal.not_started")
    return table.deal


def was_made(table: Table, seat: int, id: str) -> bool:
    moves = chain(table.deal.log if table.deal else (), table.earlier_moves)
    return seat in [made.seat for made in moves if made.id == id]


def require_current(table: Table, seq: int) -> None:
    """In a real-time game a view is always a little old, so any of this deal will do."""
    deal = deal_of(table)
    stale = seq < deal.origin.first_seq if deal.origin.terms.kind.real_time else seq != deal.seq
    if stale:
        raise NotNow("table.refusal.stale")


def moved(table: Table, seat: int, move: Move | str, id: str | None = None, at: int = 0) -> Table:
    return with_result_scored(replace(table, deal=deal_of(table).after(seat, move, id, at)))


def taken_back(table: Table, seat: int) -> Table:
    deal = deal_of(table)
    if len(table.people) > 1 or deal.origin.terms.kind.real_time:
        raise NotNow("table.refusal.no_taking_back")
    if deal.game.result:
        raise NotNow("core.refusal.game_over")
    if all(made.seat != seat for made in deal.moves):
        raise NotNow("core.refusal.nothing_to_undo")
    return replace(table, deal=deal.taken_back(seat))


def name_of_move(table: Table, seat: int, text: str) -> Phrase | None:
    """What the move is called, if its game names moves. Raises if it would not stand."""
    deal = deal_of(table)
    _, move = deal.trial(seat, text)
    name_move = deal.origin.terms.kind.name_move
    return name_move(move) if name_move else None
