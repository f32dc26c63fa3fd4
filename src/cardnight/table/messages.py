"""What a table tells those at it: how it stands, each seat's view, and everyone's connection."""

from collections.abc import Iterator, Sequence

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from cardnight.core.contract import in_notation
from cardnight.core.phrases import Phrase
from cardnight.core.proof import commitment_to
from cardnight.protocol.codec import with_common_parts_encoded
from cardnight.protocol.from_server import (
    ClaimInfo,
    Connections,
    Departed,
    FixtureInfo,
    MatchInfo,
    Phase,
    SeatInfo,
    TableInfo,
    ViewUpdate,
)
from cardnight.table.deal import TAKE_BACK, Deal
from cardnight.table.seats import Claim, seat_wanted_by
from cardnight.table.session import TableSession
from cardnight.table.table import Player, Table
from cardnight.table.tokens import Key

# A smaller change in a round trip is not worth a message.
NOTICEABLE_MILLISECONDS = 10
NOTICEABLE_SHARE = 0.2


class InfoSource(Struct, frozen=True):
    """All that a `table` message is made from. Most moves leave it equal, and so cost none."""

    table: Table  # without its deal
    phase: Phase
    deal: int
    sockets: dict[Key | None, int]
    hosts: list[Key]
    deputy: Key | None
    minded: frozenset[int]
    ready: frozenset[Key]
    claims: tuple[Claim, ...]
    trouble: Phrase | None
    bot_notice: Phrase | None


def info_source(table: Table, session: TableSession) -> InfoSource:
    return InfoSource(
        Table(table.code, table.party),
        table.phase,
        table.deal.origin.number if table.deal else 0,
        dict(session.presence.sockets),
        session.hosts(table),
        session.deputy,
        frozenset(session.minded),
        frozenset(session.ready),
        tuple(session.claims.waiting),
        session.trouble,
        session.bot_notice,
    )


def table_info(source: InfoSource) -> TableInfo:
    """As a spectator sees it."""
    table, sockets = source.table, source.sockets
    config, people = table.party.config, table.people.values()
    return TableInfo(
        code=table.code,
        game=config.game,
        players=config.players,
        rules=asdict(config.all_rules),
        from_setup=config.is_arranged,
        rated=table.party.rated,
        fixture=_fixture_info(table),
        phase=source.phase,
        deal=source.deal,
        next_commitment=commitment_to(table.party.next_secret),
        seats=tuple(
            _seat_info(source, seat, player) if player else None
            for seat, player in enumerate(table.party.seats)
        ),
        settings=table.settings,
        scores=table.party.match.scores(config.players),
        champions=table.party.match.champions(config.players),
        match=_match_info(table),
        departed=_departed(table),
        host_present=any(key in sockets for key in source.hosts),
        watchers=sum(count for key, count in sockets.items() if key not in people),
        trouble=source.trouble,
        bot_notice=source.bot_notice,
        seat=None,
        hosting=False,
        claims=(),
        claiming=None,
    )


def personalise(info: TableInfo, source: InfoSource, key: Key | None) -> TableInfo:
    """A spectator's `info`, as the holder of `key` sees it."""
    if source.table.is_sealed and source.table.seat_of(key) is None:
        info = _without_scores(info)
    if key is None:
        return info
    hosting, present = key in source.hosts, source.sockets
    claims = [each for each in source.claims if hosting and each.key in present]
    return replace(
        info,
        seat=source.table.seat_of(key),
        hosting=hosting,
        claims=tuple([ClaimInfo(claim.id, claim.seat, claim.name) for claim in claims]),
        claiming=seat_wanted_by(key, source.claims),
    )


def _without_scores(info: TableInfo) -> TableInfo:
    """They would tell another table which seat has the good cards."""
    return replace(
        info,
        seats=tuple(each and replace(each, score=0) for each in info.seats),
        scores=(0,) * info.players,
        champions=(),
        match=replace(info.match, sheet=()),
    )


def _seat_info(source: InfoSource, seat: int, player: Player) -> SeatInfo:
    table, key = source.table, player.key
    return SeatInfo(
        name=player.name,
        bot=player.bot,
        score=table.party.match.standing(seat).score,
        host=key is not None and key == (source.deputy or table.party.host_player),
        away=key is not None and key not in source.sockets,
        minded=seat in source.minded,
        ready=key in source.ready,
        hints=player.hints,
        closed=seat in table.party.closed_seats,
    )


def _fixture_info(table: Table) -> FixtureInfo | None:
    if (fixture := table.party.fixture) is None:
        return None
    return FixtureInfo(
        fixture.kind,
        fixture.event,
        fixed_cards=bool(fixture.shuffles),
        sealed=fixture.sealed,
        paused=table.is_halted and not table.is_over,
        over=table.is_over,
    )


def _match_info(table: Table) -> MatchInfo:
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


class Viewpoint(Struct, frozen=True, gc=False):
    """What a `view` message is made from. Another is sent whenever a client's has changed."""

    deal: int
    seq: int
    seat: int | None
    counting_down: bool
    turn_ends_at: float | None
    narrated: bool
    paused: bool
    sealed: bool = False


def view_updates(
    deal: Deal, wanted: Sequence[tuple[Viewpoint, float]], now: float
) -> Iterator[ViewUpdate]:
    """One for each viewpoint, which comes with the seconds until its opening is over."""
    game, narrate = deal.game, deal.origin.config.kind.narrator.narrate
    result, commitment = game.result, deal.origin.commitment
    took_back = bool(deal.log) and deal.log[-1].move == TAKE_BACK
    views = [game.view(viewpoint.seat) for viewpoint, _ in wanted]
    encoded = with_common_parts_encoded(list(map(in_notation, views)))
    for (viewpoint, starts_in), view, sent in zip(wanted, views, encoded, strict=True):
        turn_ends_at = viewpoint.turn_ends_at
        yield ViewUpdate(
            seq=viewpoint.seq,
            deal=viewpoint.deal,
            view=replace(sent, legal=()) if viewpoint.counting_down else sent,
            result=result,
            commitment=commitment,
            ending=deal.ending if result and not viewpoint.sealed else None,
            took_back=took_back,
            starts_in=max(_milliseconds(starts_in), int(viewpoint.counting_down)),
            turn_ends_in=None if turn_ends_at is None else _milliseconds(turn_ends_at - now),
            paused=viewpoint.paused,
            narration=narrate(view, result) if viewpoint.narrated else UNSET,
        )


def _milliseconds(seconds: float) -> int:
    return round(seconds * 1000) if seconds > 0 else 0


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
