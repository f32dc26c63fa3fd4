"""What a table tells those at it: how it stands, each seat's view, and everyone's connection."""

from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict, replace

from cardnight.core.proof import commitment_to
from cardnight.protocol.codec import in_notation
from cardnight.protocol.from_server import (
    ClaimInfo,
    Connections,
    Departed,
    MatchInfo,
    SeatInfo,
    TableInfo,
    ViewUpdate,
)
from cardnight.table.deal import TAKE_BACK, Deal
from cardnight.table.session import TableSession
from cardnight.table.table import Player, Table
from cardnight.table.tokens import Key

# A smaller change in a round trip is not worth a message.
NOTICEABLE_MILLISECONDS = 10
NOTICEABLE_SHARE = 0.2


def table_info(table: Table, session: TableSession) -> TableInfo:
    """As a spectator sees it."""
    config, people = table.party.config, table.people.values()
    return TableInfo(
        code=table.code,
        game=config.game,
        players=config.players,
        rules=asdict(config.all_rules),
        from_setup=config.is_arranged,
        phase=table.phase,
        deal=table.deal.origin.number if table.deal else 0,
        next_commitment=commitment_to(table.party.next_secret),
        seats=tuple(
            _seat_info(table, session, seat, player) if player else None
            for seat, player in enumerate(table.party.seats)
        ),
        settings=table.settings,
        scores=table.party.match.scores(config.players),
        champions=table.party.match.champions(config.players),
        match=_match_info(table),
        departed=_departed(table),
        host_present=session.has_host_present(table),
        watchers=sum(count for key, count in session.presence.sockets.items() if key not in people),
        trouble=session.trouble,
        seat=None,
        hosting=False,
        claims=(),
        claiming=None,
    )


def personalise(info: TableInfo, table: Table, session: TableSession, key: Key | None) -> TableInfo:
    """A spectator's `info`, as the holder of `key` sees it."""
    if key is None:
        return info
    hosting, present = session.is_host(table, key), session.presence.sockets
    claims = [each for each in session.claims.waiting if hosting and each.key in present]
    return replace(
        info,
        seat=table.seat_of(key),
        hosting=hosting,
        claims=tuple([ClaimInfo(claim.id, claim.seat, claim.name) for claim in claims]),
        claiming=session.claims.seat_wanted_by(key),
    )


def _seat_info(table: Table, session: TableSession, seat: int, player: Player) -> SeatInfo:
    key = player.key
    return SeatInfo(
        name=player.name,
        bot=player.bot,
        score=table.party.match.standing(seat).score,
        host=key is not None and key == (session.deputy or table.party.host_player),
        away=key is not None and key not in session.presence.sockets,
        minded=seat in session.minded,
        ready=key in session.ready,
        hints=player.hints,
        closed=seat in table.party.closed_seats,
    )


def _match_info(table: Table) -> MatchInfo:
    """The sheet is the match's own, so a move neither copies it nor has to compare its lines."""
    match, config = table.party.match, table.party.config
    targets = config.kind.targets(config.all_rules, config.players)
    return MatchInfo(match.played, match.ends_at, match.sheet, targets)


def _departed(table: Table) -> tuple[Departed, ...]:
    played = (each.played_by for each in table.party.match.standings)
    return tuple(
        Departed(seat, was.name, was.bot)
        for seat, (was, now) in enumerate(zip(played, table.party.seats, strict=False))
        if was and not (now and now.key == was.key and (now.key or now.name == was.name))
    )


class Viewpoint(NamedTuple):
    """What a `view` message is made from. Another is sent whenever a client's has changed."""

    deal: int
    seq: int
    seat: int | None
    counting_down: bool
    turn_ends_at: float | None
    narrated: bool
    paused: bool


def view_update(deal: Deal, viewpoint: Viewpoint, starts_in: float, now: float) -> ViewUpdate:
    view, turn_ends_at = deal.game.view(viewpoint.seat), viewpoint.turn_ends_at
    narrate = deal.origin.config.kind.narrator.narrate
    return ViewUpdate(
        seq=viewpoint.seq,
        deal=viewpoint.deal,
        view=in_notation(replace(view, legal=()) if viewpoint.counting_down else view),
        result=deal.game.result,
        commitment=deal.commitment,
        ending=deal.ending if deal.game.result else None,
        took_back=bool(deal.log) and deal.log[-1].move == TAKE_BACK,
        starts_in=max(_milliseconds(starts_in), int(viewpoint.counting_down)),
        turn_ends_in=None if turn_ends_at is None else _milliseconds(turn_ends_at - now),
        paused=viewpoint.paused,
        narration=narrate(view, deal.game.result) if viewpoint.narrated else UNSET,
    )


def _milliseconds(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def connections(table: Table, session: TableSession) -> Connections:
    trips: list[int | None] = [None] * len(table.party.seats)
    for peer in session.holds.peers:
        seat = table.seat_of(peer.key)
        if seat is not None and peer.is_measured:
            trips[seat] = max(trips[seat] or 0, _milliseconds(peer.round_trip))
    measured = {seat: trip for seat, trip in enumerate(trips) if trip is not None}
    quickest = 0 if table.bots or session.minded else min(measured.values(), default=0)
    cap = _milliseconds(session.holds.cap)
    beyond = tuple(seat for seat, trip in measured.items() if trip - quickest > cap)
    return Connections(tuple(trips), beyond, cap)


def connections_differ(sent: Connections, now: Connections) -> bool:
    if sent.beyond_cap != now.beyond_cap or len(sent.round_trips) != len(now.round_trips):
        return True
    return any(map(_trips_differ, sent.round_trips, now.round_trips))


def _trips_differ(sent: int | None, now: int | None) -> bool:
    if sent is None or now is None:
        return sent != now
    return abs(now - sent) > max(NOTICEABLE_MILLISECONDS, NOTICEABLE_SHARE * sent)
