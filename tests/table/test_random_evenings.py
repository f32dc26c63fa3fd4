"""Seeded runs of whatever people may do at a table, against a ledger kept apart from `Match`."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import msgspec
import pytest

from cardnight.core.errors import Refusal
from cardnight.protocol import from_client as asked
from cardnight.protocol.codec import encode
from cardnight.protocol.requests import ClaimSeat, SeatTaken, TakeSeat
from cardnight.protocol.table_settings import TableSettings
from cardnight.rooms.clients import Client, Clients
from cardnight.table import deal_lifecycle
from cardnight.table.clock import Timing
from cardnight.table.commands import apply_command
from cardnight.table.messages import info_source, table_info
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.session import TableSession
from cardnight.table.table import Party
from cardnight.table.tokens import key_of
from tests.table.tables import HOST, lobby

NAMES = ["Ann", "Bo", "Cy", None]


@dataclass(eq=False)
class Chair:
    """Follows a seat through swaps and changes of size."""

    points: int = 0
    column: dict = field(default_factory=dict)  # its points, by deal
    won_last: bool = False
    played_by: tuple | None = None  # a key and a name


class Inbox:
    def __init__(self):
        self.views = []

    def send(self, frame):
        if frame.type == "view":
            self.views.append(msgspec.json.decode(frame.text))


class Evening:
    def __init__(self, seed):
        self.random, self.now, self.seen = Random(seed), 0.0, Counter()
        self.table, self.session = lobby("thirteen", [], players=3), TableSession(Timing())
        self.clients, self.keys = Clients(), []
        self.chairs, self.game, self.is_won = [Chair(), Chair(), Chair()], "thirteen", False
        self.deals, self.began = [], None  # of this match
        self.holders = {}  # by seat: who has this deal's hand, and has not given it up
        self.connect(HOST)

    @property
    def date(self):
        return 1_800_000_000 + int(self.now)

    def connect(self, key):
        client = Client(Inbox(), Peer(key))
        self.clients.add(client)
        self.session.arrive(client.peer)

    def step(self):
        self.now += self.random.choice([0.1, 1, 30])
        before, roll = self.table, self.random.random()
        if roll < 0.1 and self.keys:
            self.come_or_go(self.random.choice(self.keys))
        elif roll < 0.25 and before.phase == "playing":
            self.play_out()
        else:
            self.ask(*self.any_command())
        self.session.update(self.table, self.now)
        if self.session.take_due_deal(self.now):
            self.table = deal_lifecycle.start_deal(self.table, self.date)
        self.note_deals(before)
        self.check_points()
        self.check_hands()

    def come_or_go(self, key):
        client = next((each for each in self.clients if each.key == key), None)
        if client is None:
            return self.connect(key)
        self.clients.remove(client)
        return self.session.depart(client.peer)

    def play_out(self):
        while self.table.phase == "playing":
            game = self.table.deal.game
            seat = game.to_act[0]
            move = self.random.choice(game.legal_moves(seat))
            self.table = deal_lifecycle.make_move(self.table, seat, move, date=self.date)

    def any_command(self):
        pick, players = self.random.choice, len(self.table.party.seats)
        seat, other = pick(range(players)), pick(range(players))
        person, claims = pick([None, *self.table.people.values()]), self.session.claims.waiting
        settings = TableSettings(
            target=pick([None, None, 1, 5, 30]),
            deals=pick([None, None, 1, 3]),
            minutes=pick([None, 1, 9]),
            winner_leads=pick([True, False]),
        )
        return pick(
            [
                *[(HOST, asked.Start(0)), (None, TakeSeat(pick(NAMES)))] * 3,
                *[(HOST, asked.ToLobby(0)), (person, asked.Rematch(0))] * 2,
                (HOST, asked.Configure(0, "thirteen", pick([2, 3, 4]))),
                (HOST, asked.Configure(0, pick(["thirteen", "sequence"]), players)),
                (HOST, asked.ChangeSettings(0, settings)),
                (HOST, asked.AddBot(0, "easy", seat)),
                (HOST, asked.Swap(0, seat, other)),
                (HOST, asked.Remove(0, seat)),
                (HOST, pick([asked.HandOver(0, seat), asked.ResetScores(0)])),
                (HOST, asked.Admit(0, claims[-1].id if claims else 0)),
                (HOST, ClaimSeat(seat, pick(NAMES), admit=True)),
                (None, ClaimSeat(seat, pick(NAMES))),
                (person, asked.Leave(0)),
            ]
        )

    def ask(self, key, command):
        before = self.table
        try:
            self.table, reply, _ = apply_command(
                before, self.session, Peer(key), command, self.now, self.date
            )
        except Refusal as refusal:
            self.seen[refusal.code] += 1
            return
        if isinstance(reply, SeatTaken):
            self.keys.append(key_of(reply.token))
            self.connect(self.keys[-1])
        self.note_command(before, key, command)

    def note_settings(self, settings):
        if not settings.minutes:
            self.began = None
        elif self.table.phase == "playing":
            self.began = self.began or self.date

    def note_command(self, before, key, command):
        match command:
            case asked.Swap(seat=seat, other=other):
                self.chairs[seat], self.chairs[other] = self.chairs[other], self.chairs[seat]
            case asked.Configure():
                self.note_resize(before)
            case asked.ResetScores() if self.table.party.config.game == self.game:
                self.is_won, self.deals, self.began = False, [], None
                for chair in self.chairs:
                    chair.points, chair.won_last, chair.column = 0, False, {}
            case asked.ChangeSettings(settings=new) if before.party.config.game == self.game:
                self.note_settings(new)
            case asked.Leave():
                self.holders.pop(before.seat_of(key), None)
            case asked.Remove(seat=seat) if before.people.get(seat) not in self.present:
                if seat in before.people:
                    self.holders.pop(seat, None)

    @property
    def present(self):
        return {client.key for client in self.clients}

    def note_resize(self, before):
        """Which seats go is the table's choice. Every chair must still be there, whole."""
        was, now = before.party.seats, self.table.party.seats
        self.chairs += [Chair() for _ in range(len(now) - len(self.chairs))]
        if len(now) >= len(was):
            return
        match = self.table.party.match.for_game(self.game)
        scores, kept, start = match.scores(len(now)), [], 0
        for player, score in zip(now, scores, strict=True):
            at = next(
                at
                for at in range(start, len(was))
                if was[at] is player and self.chairs[at].points == score
            )
            kept.append(self.chairs[at])
            start = at + 1
        self.chairs = kept + [chair for chair in self.chairs if chair not in kept]

    def note_deals(self, before):
        table, deal = self.table, self.table.deal
        is_new = deal and (before.deal is None or deal.origin is not before.deal.origin)
        if is_new:
            self.note_start()
        if table.phase == "finished" and (is_new or before.phase == "playing"):
            result, house = deal.game.result, table.settings
            self.deals.append(deal.origin.number)
            for seat, (chair, player) in enumerate(zip(self.chairs, table.lineup, strict=True)):
                chair.points += result.score(seat)
                chair.column[deal.origin.number] = result.score(seat)
                chair.won_last, chair.played_by = (
                    seat in result.winners[:1],
                    (player.key, player.name),
                )
            ends = {
                "target": house.target and max(c.points for c in self.chairs) >= house.target,
                "deals": house.deals and len(self.deals) >= house.deals,
                "minutes": house.minutes and self.date - self.began >= 60 * house.minutes,
            }
            self.is_won = any(ends.values())
            self.seen.update(end for end, reached in ends.items() if reached)
            self.seen["won" if self.is_won else "scored"] += 1

    def note_start(self):
        config = self.table.party.config
        if self.is_won or config.game != self.game:
            self.chairs = [Chair() for _ in range(config.players)]
            self.deals, self.began = [], None
        if self.table.settings.minutes:
            self.began = self.began or self.date
        self.chairs, self.game, self.is_won = self.chairs[: config.players], config.game, False
        self.holders = dict(self.table.people)
        leaders = [seat for seat, chair in enumerate(self.chairs) if chair.won_last]
        if leaders and self.table.settings.winner_leads and self.game == "thirteen":
            assert self.table.deal.origin.config.setup["first"] == leaders[0]
            self.seen["led"] += 1

    def check_points(self):
        party, info = self.table.party, table_info(info_source(self.table, self.session))
        assert msgspec.json.decode(encode(party), type=Party) == party
        chairs = self.chairs[: info.players]
        if info.game != self.game:
            chairs = [Chair() for _ in chairs]
        assert list(info.scores) == [chair.points for chair in chairs]
        deals = self.deals if info.game == self.game else []
        assert ([line.deal for line in info.match.sheet], info.match.played) == (deals, len(deals))
        for line in info.match.sheet:
            written = [*line.points, *[0] * len(chairs)][: len(chairs)]
            assert written == [chair.column.get(line.deal, 0) for chair in chairs]
        assert all(each.score == info.scores[at] for at, each in enumerate(info.seats) if each)
        assert not info.champions or (self.is_won and info.game == self.game)
        if info.phase == "finished":
            assert bool(info.champions) == self.is_won
            departed = {each.seat: each.name for each in info.departed}
            for seat, (chair, player) in enumerate(zip(chairs, party.seats, strict=True)):
                key, name = chair.played_by
                assert departed.get(seat, player.name) == name
                assert seat in departed or bool(player.key) == bool(key)
            self.seen["departed"] += bool(departed)

    def check_hands(self):
        self.clients.send_updates(self.table, self.session, self.now)
        for client in self.clients:
            while client.link.views:
                update = client.link.views.pop()
                seat = update["view"]["seat"]
                if seat is not None and update["result"] is None:
                    holder = self.holders.get(seat)
                    assert holder == client.key or holder not in self.present
                    self.seen["taken over"] += holder != client.key
                    self.holders[seat] = client.key


@pytest.mark.slow
def test_points_stay_where_they_were_won_and_no_present_players_hand_is_sent():
    seen = Counter()
    for seed in range(12):
        evening = Evening(seed)
        for _ in range(400):
            evening.step()
        seen += evening.seen
    assert {"won", "scored", "led", "departed", "taken over", "seat_closed"} <= set(seen)
    assert {"target", "deals", "minutes"} <= set(seen)
