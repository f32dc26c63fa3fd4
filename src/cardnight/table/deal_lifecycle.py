"""A deal from its start to its end: `start_deal`, `make_move`, `end_deal`."""

from datetime import UTC, datetime
from itertools import chain

from msgspec.structs import replace

from cardnight.core.contract import Move
from cardnight.core.proof import commitment_to
from cardnight.protocol.from_server import SheetLine
from cardnight.protocol.requests import Contribute
from cardnight.table.clock import BETWEEN_DEALS
from cardnight.table.config import GameConfig
from cardnight.table.deal import Deal, Origin
from cardnight.table.errors import NotNow
from cardnight.table.seats import player_at
from cardnight.table.table import Shuffle, Table
from cardnight.table.tokens import new_secret


def contribute(table: Table, seat: int, given: Contribute) -> Table:
    """Take a player's randomness for the next deal.

    It names the commitment that its giver saw, which shows that the secret came first.
    """
    if given.commitment.lower() != commitment_to(table.party.next_secret):
        raise NotNow("table.refusal.already_dealt")
    player, contribution = player_at(table, seat), given.contribution.lower()
    if player is None or player.contribution == contribution or table.shuffles:
        return table
    if player.contribution:
        raise NotNow("table.refusal.already_contributed")
    return table.with_seat(seat, replace(player, contribution=contribution))


def start_deal(table: Table, date: float) -> Table:
    table.require_no_play()
    table.require_running()
    if free := table.party.seats.count(None):
        raise NotNow("table.refusal.seats_free", count=free)
    last, players = table.deal, [player for player in table.party.seats if player]
    match, config = table.party.match.at_deal(len(players), date), table.party.config
    if last and config.prelude and len(table.people) > 1:
        config = replace(config, prelude=None)  # the last deal's record shows its hands to all
    table = table.with_party(match=match, config=config)
    number = last.origin.number + 1 if last else 1
    drawn = Shuffle(table.party.next_secret)
    shuffle, *to_come = table.shuffles[number - 1 :] or [drawn]
    origin = Origin(
        number=number,
        first_seq=last.seq if last else 0,
        config=_next_config(table),
        secret=shuffle.secret,
        contributions=shuffle.contributions or tuple(player.contribution for player in players),
        names=tuple(player.name_in_record(seat) for seat, player in enumerate(players)),
        date=datetime.fromtimestamp(int(date), UTC) if date else None,
        in_match=match.has_end,
        lineup=tuple(filter(None, table.lineup)),
    )
    seats = tuple(replace(player, contribution="", hints=0) for player in players)
    table = table.with_party(
        seats=seats, next_secret=to_come[0].secret if to_come else new_secret()
    )
    table = replace(table.with_party(in_lobby=False), earlier_moves=last.log if last else ())
    return _with_deal(table, Deal.replay(origin), date)  # a hand can win as dealt


def make_move(
    table: Table, seat: int, move: Move | str, id: str | None = None, at: int = 0, *, date: float
) -> Table:
    return _with_deal(table, table.require_deal().after(seat, move, id, at), date)


def take_back(table: Table, seat: int, to_choice: bool = False) -> Table:
    deal = table.require_deal()
    if len(table.people) > 1 or deal.origin.config.kind.real_time:
        raise NotNow("table.refusal.no_taking_back")
    if deal.game.result:
        raise NotNow("core.refusal.game_over")
    while any(each.seat == seat for each in deal.moves):
        deal = deal.after_take_back(seat)
        if not to_choice or len(deal.game.legal_moves(seat)) > 1:
            return replace(table, deal=deal)
    raise NotNow("core.refusal.nothing_to_undo")


def end_deal(table: Table, deal: Deal, date: float) -> Table:
    """The one place where a deal ends. What it changes is stored with the last move."""
    result = deal.game.result
    assert result
    line = SheetLine(deal.origin.number, tuple(map(result.score, range(deal.game.players))))
    # Where it is the custom that the winner leads, a win as dealt does not earn that.
    earns_lead = result.winners and (deal.moves or not deal.origin.config.winner_leads)
    leader = result.winners[0] if earns_lead else None
    if table.is_in_tournament:  # a room must not wait for a deal that starts after its time
        date += BETWEEN_DEALS
    match = table.party.match.after_deal(line, leader, table.lineup, date)
    return replace(table, deal=deal).with_party(match=match, closed_seats=())


def was_made(table: Table, seat: int, id: str) -> bool:
    moves = chain(table.deal.log if table.deal else (), table.earlier_moves)
    return seat in [each.seat for each in moves if each.id == id]


def require_current(table: Table, seq: int) -> None:
    """In a real-time game a view is always a little old, so any of this deal will do."""
    deal = table.require_deal()
    if deal.game.result is None:
        table.require_running()
    stale = seq < deal.origin.first_seq if deal.origin.config.kind.real_time else seq != deal.seq
    if stale:
        raise NotNow("table.refusal.stale")


def _with_deal(table: Table, deal: Deal, date: float) -> Table:
    return end_deal(table, deal, date) if deal.game.result else replace(table, deal=deal)


def _next_config(table: Table) -> GameConfig:
    config, leader = table.party.config, table.party.match.leader()
    if leader is not None and table.settings.winner_leads and config.kind.winner_may_lead:
        return replace(config, setup={**(config.setup or {}), "first": leader})
    return config
