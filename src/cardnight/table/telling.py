"""What a table tells each person at it."""

from msgspec.structs import replace

from cardnight.core.options import read_rules
from cardnight.core.proof import commitment_to
from cardnight.protocol.codec import in_notation
from cardnight.protocol.from_server import ClaimInfo, SeatInfo, TableInfo, ViewUpdate
from cardnight.table.deal import TAKE_BACK, Deal
from cardnight.table.endings import ending_of
from cardnight.table.floor import Floor
from cardnight.table.pace import Pace
from cardnight.table.scores import champions
from cardnight.table.table import Player, Table
from cardnight.table.tokens import Key


def table_info(table: Table, floor: Floor, key: Key | None) -> TableInfo:
    terms, sockets = table.party.terms, floor.presence.sockets
    hosting, people = floor.is_host(table, key), table.people.values()
    claims = [claim for claim in floor.claims.waiting if hosting and claim.key in sockets]
    return TableInfo(
        code=table.code,
        game=terms.game,
        players=terms.players,
        rules=read_rules(terms.kind.rules_type, terms.rules),
        from_setup=terms.is_arranged,
        phase=table.phase,
        deal=table.deal.origin.number if table.deal else 0,
        next_commitment=commitment_to(table.party.next_secret),
        seats=tuple(
            _seat_info(table, floor, seat, player) if player else None
            for seat, player in enumerate(table.party.seats)
        ),
        house=table.party.house,
        champions=champions(table),
        watchers=sum(count for each, count in sockets.items() if each not in people),
        trouble=floor.trouble,
        seat=table.seat_of(key),
        hosting=hosting,
        claims=tuple(ClaimInfo(claim.id, claim.seat, claim.name) for claim in claims),
        claiming=floor.claims.seat_wanted_by(key),
    )


def _seat_info(table: Table, floor: Floor, seat: int, player: Player) -> SeatInfo:
    key = player.key
    return SeatInfo(
        name=player.name,
        bot=player.bot,
        score=player.score,
        host=key is not None and key == (floor.deputy or table.party.founder),
        away=key is not None and key not in floor.presence.sockets,
        minded=seat in floor.minded,
        ready=key in floor.ready,
        hints=player.hints,
    )


def basis_of_info(table: Table, floor: Floor) -> object:
    """All that `table_info` follows from, which is far cheaper to compare than to build."""
    return (
        table.party,
        table.phase,
        table.deal.origin.number if table.deal else 0,
        dict(floor.presence.sockets),
        floor.deputy,
        floor.minded,
        floor.ready.copy(),
        floor.claims.waiting.copy(),
        floor.trouble,
    )


def view_update(
    deal: Deal, seat: int | None, pace: Pace | None, countdown: float | None, now: float
) -> ViewUpdate:
    view = deal.game.view(seat)
    starts_in = _milliseconds(pace.opens_at - now) if pace else 0
    turn_ends_at = pace.turn_ends_at if pace else None
    if countdown is not None:
        view, starts_in = replace(view, legal=()), max(_milliseconds(countdown), 1)
    return ViewUpdate(
        seq=deal.seq,
        deal=deal.origin.number,
        view=in_notation(view),
        result=deal.game.result,
        commitment=deal.commitment,
        ending=ending_of(deal) if deal.game.result else None,
        took_back=bool(deal.log) and deal.log[-1].move == TAKE_BACK,
        starts_in=starts_in,
        turn_ends_in=None if turn_ends_at is None else _milliseconds(turn_ends_at - now),
    )


def basis_of_view(
    deal: Deal, seat: int | None, pace: Pace | None, countdown: float | None
) -> object:
    """All that `view_update` follows from, but for the time."""
    turn_ends_at = pace.turn_ends_at if pace else None
    return deal.origin.number, deal.seq, seat, countdown is None, turn_ends_at


def _milliseconds(seconds: float) -> int:
    return max(0, round(seconds * 1000))
