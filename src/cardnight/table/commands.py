"""What comes of all that is asked of a table, over HTTP or a socket, but for moves and hints."""

import math
from typing import NamedTuple

from msgspec import UNSET, Struct

from cardnight.games import kind_named
from cardnight.protocol import from_client as asked
from cardnight.protocol.from_server import Checked, History, Reacted
from cardnight.protocol.requests import (
    ClaimSeat,
    Contribute,
    Describe,
    Direct,
    EraseName,
    NewTable,
    SeatTaken,
    TakeSeat,
)
from cardnight.protocol.table_settings import TableSettings
from cardnight.table import seats
from cardnight.table.config import read_config
from cardnight.table.deal_lifecycle import contribute, start_deal, take_back
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.fixtures import directed
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.results import without_name
from cardnight.table.session import TableSession
from cardnight.table.table import Table
from cardnight.table.tokens import Key, key_of, new_token

_Request = Describe | Direct | EraseName | TakeSeat | ClaimSeat
HttpCommand = _Request | Contribute | asked.Start
Command = HttpCommand | asked.AnyAction | asked.Check | asked.AskHistory
_Arrangement = asked.AddBot | asked.Swap | asked.Remove | asked.HandOver | asked.Admit
_SeatCommand = Contribute | asked.Leave | asked.Rename | asked.TakeBack | asked.Pause | asked.Back
_Casual = TakeSeat | ClaimSeat | asked.Rename | asked.TakeBack | asked.Pause


class Outcome(NamedTuple):
    table: Table
    reply: Struct | None = None  # where there is more to say than that it is done
    announcement: Struct | None = None  # to everyone at the table


def apply_command(
    table: Table, session: TableSession, peer: Peer, command: Command, now: float, date: float
) -> Outcome:
    """What is not stored changes on `session`. A `Refusal` leaves the table as it was."""
    key = peer.key
    if isinstance(command, _Casual):
        table.require_casual()
    if isinstance(command, asked.AnyHostAction):
        session.require_host(table, key)
        return Outcome(_apply_as_host(table, session, command, date))
    if isinstance(command, _SeatCommand):
        return Outcome(_apply_as_seat(table, session, peer, command, date))
    if isinstance(command, _Request):
        return _answer_request(table, session, key, command, date)
    match command:
        case asked.Rematch():
            return Outcome(_rematch(table, session, key, date))
        case asked.React():
            return Outcome(table, None, _react(session, table.require_seat(key), command, now))
        case asked.Check():
            return Outcome(table, _check(table, session, peer, command, now))
        case asked.AskHistory():
            return Outcome(table, _history(table, peer, command))


def _answer_request(
    table: Table, session: TableSession, key: Key | None, request: _Request, date: float
) -> Outcome:
    match request:
        case Describe():
            return Outcome(table)
        case Direct():
            return Outcome(directed(table, request, date))
        case EraseName():
            return Outcome(without_name(table, key) if key else table)
        case TakeSeat():
            return _take_seat(table, session, key, request)
        case ClaimSeat():
            return _claim_seat(table, session, key, request)


def _apply_as_host(
    table: Table, session: TableSession, action: asked.AnyHostAction, date: float
) -> Table:
    match action:
        case asked.Start():
            return start_deal(table, date)
        case asked.ToLobby():
            table.require_no_play()
            return table.with_party(in_lobby=True)
        case asked.Configure():
            return configure(table, action)
        case asked.ChangeSettings():
            return _change_settings(table, action.settings, date)
        case asked.ResetScores():
            table.require_no_play()
            return table.with_party(match=table.party.match.reset())
        case _:
            return _arrange_seats(table, session, action)


def _arrange_seats(table: Table, session: TableSession, action: _Arrangement) -> Table:
    match action:
        case asked.AddBot():
            return seats.add_bot(table, action.level, seat=action.seat)
        case asked.Swap():
            return seats.swap(table, action.seat, action.other)
        case asked.Remove():
            return _remove(table, session, action.seat)
        case asked.HandOver():
            return _hand_over(table, session, action.seat)
        case asked.Admit():
            return _admit(table, session, action)


def _apply_as_seat(
    table: Table, session: TableSession, peer: Peer, command: _SeatCommand, date: float
) -> Table:
    seat = table.require_seat(peer.key)
    match command:
        case Contribute():
            table = contribute(table, seat, command)
            all_came = all(each.contribution for each in table.party.seats if each and each.key)
            return _dealt_if_rated(table, date) if all_came else table
        case asked.Leave() if table.party.fixture:  # the seat is kept, to come back to
            return _hand_over(table, session, seat) if table.is_in_tournament else table
        case asked.Leave():
            return seats.leave(_dealt_if_rated(table, date), seat, date)
        case asked.Rename():
            return seats.rename(table, seat, command.name)
        case asked.TakeBack():
            return take_back(table, seat, command.to_choice)
        case asked.Pause():
            session.pause(table, peer, command.paused)
            return table
        case asked.Back():
            session.take_back_seat(table, seat)
            return table


def _dealt_if_rated(table: Table, date: float) -> Table:
    return start_deal(table, date) if table.party.rated and table.phase == "lobby" else table


def configure(table: Table, wanted: asked.Configure) -> Table:
    """Another game drops the setup, and sets the match aside until it is dealt."""
    table.require_lobby()
    before = table.party.config
    same_game = kind_named(wanted.game) is before.kind
    setup = before.setup if same_game else None
    config = read_config(NewTable(wanted.game, wanted.players, wanted.rules, setup))
    table = table.with_party(match=table.party.match.for_game(config.game))
    return seats.resize(table, config.players).with_party(config=config)


def _change_settings(table: Table, settings: TableSettings, date: float) -> Table:
    """Minutes that are set during a deal run at once, and otherwise from the next."""
    table = table.with_settings(settings)
    if table.phase != "playing":
        return table
    return table.with_party(match=table.party.match.timed_from(date))


def _take_seat(table: Table, session: TableSession, key: Key | None, wanted: TakeSeat) -> Outcome:
    if wanted.bot is not None:
        session.require_host(table, key)
        seated = seats.add_bot(table, wanted.bot, wanted.name)
        return Outcome(seated, SeatTaken(seats.free_seat(table)))
    token = new_token()
    seated = seats.add_person(table, wanted.name, key_of(token), key)
    return Outcome(seated, SeatTaken(seated.require_seat(key_of(token)), token))


def _claim_seat(table: Table, session: TableSession, key: Key | None, claim: ClaimSeat) -> Outcome:
    _require_claimable(table, session, claim.seat)
    token = new_token()
    if claim.admit:
        session.require_host(table, key)
        table = seats.take_over(table, claim.seat, seats.read_name(claim.name), key_of(token))
        table = seats.seated_by(table, key_of(token), key)
    else:
        session.claims.add(claim.seat, claim.name, key_of(token))
    return Outcome(table, SeatTaken(claim.seat, token))


def _require_claimable(table: Table, session: TableSession, seat: int) -> None:
    if _is_attended(table, session, seat):
        raise NotNow("table.refusal.seat_taken")
    if seat in table.party.closed_seats:
        raise NotNow("table.refusal.seat_closed")


def _is_attended(table: Table, session: TableSession, seat: int) -> bool:
    player = seats.player_at(table, seat)
    return bool(player and player.key and player.key in session.presence.sockets)


def _remove(table: Table, session: TableSession, seat: int) -> Table:
    """Removing a player who is present must not be a way to see their hand."""
    if table.phase == "playing" and _is_attended(table, session, seat):
        table = table.with_party(closed_seats=(*table.party.closed_seats, seat))
    return seats.remove_player(table, seat)


def _admit(table: Table, session: TableSession, answer: asked.Admit) -> Table:
    claim = session.claims.take(answer.claim)
    if not answer.allow:
        return table
    _require_claimable(table, session, claim.seat)
    return seats.take_over(table, claim.seat, claim.name, claim.key)


def _hand_over(table: Table, session: TableSession, seat: int) -> Table:
    player = seats.player_at(table, seat)
    if player is None or player.key is None:
        raise NotNow("table.refusal.no_person_there")
    session.handed_over.add(player.key)
    return table


def _rematch(table: Table, session: TableSession, key: Key | None, date: float) -> Table:
    """A host deals at once. Otherwise it takes everyone who is present."""
    table.require_unrated()
    table.require_no_play()
    table.require_running()
    table.require_deal()
    if not session.is_host(table, key):
        session.ready.add(table.people[table.require_seat(key)])
        if not session.all_are_ready(table):
            return table
    return start_deal(table, date)


def _react(session: TableSession, seat: int, react: asked.React, now: float) -> Reacted:
    if now - session.reacted_at.get(seat, -math.inf) < session.timing.between_reactions:
        raise NotNow("table.refusal.too_many_reactions")
    session.reacted_at[seat] = now
    return Reacted(seat, react.reaction)


def _history(table: Table, peer: Peer, question: asked.AskHistory) -> History:
    if table.is_sealed and table.seat_of(peer.key) is None:
        raise NotAllowed("table.refusal.sealed")
    deal = table.require_deal()
    events, narrator = deal.events(), deal.origin.config.kind.narrator
    news = [narrator.news(each) for each in events] if peer.wants_narration else UNSET
    return History(question.id, deal.origin.number, deal.seq, events, news)


def _check(
    table: Table, session: TableSession, peer: Peer, check: asked.Check, now: float
) -> Checked:
    """Raises if the move would not stand."""
    seat = table.require_seat(peer.key)
    session.require_open(peer, now)
    deal = table.require_deal()
    move, name_move = deal.try_move(seat, check.move).last_move, deal.origin.config.kind.name_move
    return Checked(check.id, name_move(move) if name_move else None)
