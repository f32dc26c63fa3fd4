"""What is revealed of a deal once it is over."""

import re

from cardnight.core.reading import CARD_PATTERN
from cardnight.protocol.from_server import Ending
from cardnight.records.record import Record, record_of
from cardnight.table.deal import Deal

_CARD = re.compile(CARD_PATTERN)


def ending_of(deal: Deal) -> Ending:
    seats, moves = range(deal.game.players), deal.moves
    first_moves = {made.seat: deal.seq - back for back, made in enumerate(deal.log[::-1], 1)}
    winners = [moves[index].seat for index in {race.move for race in deal.races}]
    return Ending(
        proof=deal.origin.proof,
        first_moves=tuple(map(first_moves.get, seats)),
        milliseconds=moves[-1].at if moves else 0,
        cards_played=tuple(
            sum(len(_CARD.findall(made.move)) for made in moves if made.seat == seat)
            for seat in seats
        ),
        races_won=tuple(map(winners.count, seats)),
    )


def record_of_deal(deal: Deal) -> Record:
    times = tuple(made.at for made in deal.moves)
    origin = deal.origin
    if origin.terms.prelude:  # its cards and its first moves are not this table's
        return record_of(deal.game, origin.names)
    return record_of(deal.game, origin.names, times=times, races=deal.races, proof=origin.proof)
