"""What comes of each action that people ask of a table."""

import math

from cardnight.protocol import actions
from cardnight.table import playing, seating, terms
from cardnight.table.errors import NotNow
from cardnight.table.floor import Floor
from cardnight.table.table import Table
from cardnight.table.tokens import Key


def acted(
    table: Table, floor: Floor, key: Key | None, action: actions.AnyAction, now: float
) -> Table:
    """The table after `action`. What is not stored changes on `floor`."""
    if isinstance(action, actions.AnyHostAction):
        floor.require_host(table, key)
        return _host_acted(table, floor, action)
    if isinstance(action, actions.Rematch):
        return _rematch(table, floor, key)
    seat = table.require_seat(key)
    match action:
        case actions.Leave():
            return seating.without_player(table, seat)
        case actions.Rename(name=name):
            return seating.renamed(table, seat, name)
        case actions.TakeBack():
            return playing.taken_back(table, seat)
        case actions.Back():
            floor.handed_over.discard(table.people[seat])
        case actions.React():
            if now - floor.reacted_at.get(seat, -math.inf) < floor.timing.between_reactions:
                raise NotNow("table.refusal.too_many_reactions")
            floor.reacted_at[seat] = now
    return table


def _host_acted(table: Table, floor: Floor, action: actions.AnyHostAction) -> Table:
    match action:
        case actions.Start():
            return playing.started(table)
        case actions.ToLobby():
            playing.require_no_play(table)
            return table.with_party(in_lobby=True)
        case actions.Configure():
            return terms.configured(table, action)
        case actions.SetHouse(house=house):
            return table.with_party(house=house)
        case actions.AddBot(level=level, seat=seat):
            return seating.with_bot(table, level, seat=seat)
        case actions.Swap(seat=seat, other=other):
            return seating.swapped(table, seat, other)
        case actions.Remove(seat=seat):
            return seating.without_player(table, seat)
        case actions.HandOver(seat=seat):
            return _hand_over(table, floor, seat)
        case actions.Admit():
            return _admit(table, floor, action)


def _hand_over(table: Table, floor: Floor, seat: int) -> Table:
    player = seating.player_at(table, seat)
    if player is None or player.key is None:
        raise NotNow("table.refusal.no_person_there")
    floor.handed_over.add(player.key)
    return table


def require_claimable(table: Table, floor: Floor, seat: int) -> None:
    player = seating.player_at(table, seat)
    if player and player.key and player.key in floor.presence.sockets:
        raise NotNow("table.refusal.seat_taken")


def _admit(table: Table, floor: Floor, answer: actions.Admit) -> Table:
    claim = floor.claims.take(answer.claim)
    if not answer.allow:
        return table
    require_claimable(table, floor, claim.seat)
    return seating.taken_over(table, claim.seat, claim.name, claim.key)


def _rematch(table: Table, floor: Floor, key: Key | None) -> Table:
    """A host deals at once. Otherwise it takes everyone who is present."""
    playing.require_no_play(table)
    playing.deal_of(table)
    if not floor.is_host(table, key):
        floor.ready.add(table.people[table.require_seat(key)])
        present = {each for each in table.people.values() if each in floor.presence.sockets}
        if present - floor.ready - floor.handed_over:
            return table
    return playing.started(table)
