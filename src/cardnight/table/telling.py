"""What a table tells each person at it."""

from msgspec.structs import replace

from cardnight.core.options import read_rules
from cardnight.protocol.codec import in_notation
from cardnight.protocol.from_server import SeatInfo, TableInfo, ViewUpdate
from cardnight.table.deal import Deal
from cardnight.table.pace import Pace
from cardnight.table.table import Table
from cardnight.table.tokens import Key


def table_info(table: Table, key: Key | None) -> TableInfo:
    terms = table.party.terms
    return TableInfo(
        code=table.code,
        game=terms.game,
        players=terms.players,
        rules=read_rules(terms.kind.rules_type, terms.rules),
        from_setup=terms.setup is not None,
        phase=table.phase,
        deal=table.deal.origin.number if table.deal else 0,
        seats=tuple(SeatInfo(each.name, each.bot) if each else None for each in table.party.seats),
        seat=table.seat_of(key),
        hosting=table.is_host(key),
    )


def view_update(deal: Deal, seat: int | None, pace: Pace | None, now: float) -> ViewUpdate:
    view = deal.game.view(seat)
    starts_in = max(0, round((pace.opens_at - now) * 1000)) if pace else 0
    if pace and pace.counting_down:
        view, starts_in = replace(view, legal=()), max(starts_in, 1)
    return ViewUpdate(
        seq=deal.seq,
        deal=deal.origin.number,
        view=in_notation(view),
        result=deal.game.result,
        commitment=deal.commitment,
        starts_in=starts_in,
    )
