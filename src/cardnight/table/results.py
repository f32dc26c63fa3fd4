"""What is kept of a finished deal: who played it, and how each of them did."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cardnight.core.game import sides_of
from cardnight.review.pace import median_reactions
from cardnight.table.deal import Deal, Origin
from cardnight.table.match import Identity
from cardnight.table.table import Leaver, Party, Table
from cardnight.table.tokens import Key


class SeatResult(NamedTuple):
    """Its flags are 0 or 1, as both databases store them."""

    seat: int
    key: Key | None
    name: str | None
    bot: str | None
    side: int
    place: int  # from 1; seats that are level share one
    won: int
    points: int
    has_left: int
    reaction: int | None  # a person's median in a real-time game, in milliseconds


def seat_results(
    deal: Deal, at_end: Sequence[Identity | None], leavers: Sequence[Leaver] = ()
) -> list[SeatResult]:
    """A person who left keeps the seat that a bot played on, and is last. Of several `leavers`,
    the first to go is the lowest."""
    result, seats = deal.game.result, range(deal.game.players)
    assert result
    dealt = deal.origin.lineup or at_end
    ended = [each or Identity() for each in at_end]
    gone = {seat: was for seat in seats if (was := dealt[seat]) and was.key and not ended[seat].key}
    dates = {each.seat: each.date for each in leavers}
    merits = [
        (0, dates.get(seat, 0)) if seat in gone else (1, *result.merit(seat)) for seat in seats
    ]
    reactions = _reactions(deal, [seat for seat in seats if ended[seat].key])
    found = []
    for seat, side in enumerate(sides_of(deal.game)):
        who, place = gone.get(seat, ended[seat]), 1 + sum(each > merits[seat] for each in merits)
        # Whoever outstays everyone has walked out on nobody.
        outstayed = place == 1 and seat in dates and merits.count(merits[seat]) == 1
        has_left = seat in gone and not outstayed
        found.append(
            SeatResult(
                *(seat, who.key, who.name, who.bot, side, place),
                won=int(place == 1 and not has_left and bool(result.winners or gone)),
                points=result.score(seat),
                has_left=int(has_left),
                reaction=reactions.get(seat),
            )
        )
    return found


def _reactions(deal: Deal, seats: list[int]) -> dict[int, int | None]:
    is_timed = seats and deal.origin.config.kind.real_time
    return median_reactions(deal.record(), seats) if is_timed else {}


def dealt_in(origin: Origin, party: Party) -> tuple[Identity, ...]:
    """Of a deal that 0.1.0 stored, those who can be told by their names from who sits there now."""

    def named(name: str, seat: int) -> Identity:
        sitting = dict(enumerate(party.seats))
        namesakes = [each for each in party.seats if each and each.name == name]
        if (there := sitting.get(seat)) and there.name_in_record(seat) == name:
            namesakes = [there]
        if len(namesakes) != 1:
            return Identity(name=name)
        return Identity(name=namesakes[0].name, key=namesakes[0].key, bot=namesakes[0].bot)

    return origin.lineup or tuple(named(name, seat) for seat, name in enumerate(origin.names))


def origin_without_name(origin: Origin, party: Party, key: Key) -> Origin:
    dealt = dealt_in(origin, party)
    if key not in (each.key for each in dealt):
        return origin
    lineup = tuple(replace(each, name=None) if each.key == key else each for each in dealt)
    names = tuple(each.name_in_record(seat) for seat, each in enumerate(lineup))
    return replace(origin, lineup=lineup, names=names)


def without_name(table: Table, key: Key) -> Table:
    """Only its party is stored by this. The store rewrites the deals itself."""
    party, deal = table.party, table.deal
    if deal:
        table = replace(
            table, deal=replace(deal, origin=origin_without_name(deal.origin, party, key))
        )
    seats = [replace(each, name=None) if each and each.key == key else each for each in party.seats]
    return table.with_party(seats=tuple(seats), match=party.match.without_name(key))
