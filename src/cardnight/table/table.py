"""A table: who sits where, and what they play. Every change gives a new one."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from msgspec import Struct, field
from msgspec.structs import replace

from cardnight.core.seats import with_item
from cardnight.protocol.from_server import FixtureKind, Phase
from cardnight.protocol.requests import NewTable
from cardnight.protocol.table_settings import TableSettings
from cardnight.table.config import GameConfig, read_config
from cardnight.table.deal import Deal, LoggedMove
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.match import Identity, Match
from cardnight.table.tokens import Key, new_secret


class Player(Identity, frozen=True, kw_only=True):
    """Whoever is in a seat."""

    hints: int = 0  # taken in the latest deal
    contribution: str = ""  # to the next deal


class Leaver(Struct, frozen=True):
    seat: int
    key: Key
    date: float  # from which they were gone


class Shuffle(Struct, frozen=True, omit_defaults=True):
    """What settles a deal's cards."""

    secret: bytes
    contributions: tuple[str, ...] = ()  # by seat; by default, none


class Fixture(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What makes a table part of an event: it has no host, fixed seats, and one match."""

    kind: FixtureKind
    event: str
    shuffles: tuple[Shuffle, ...] = ()  # one for each deal, if the cards are fixed
    sealed: bool = False  # other tables may still be playing the same cards
    version: int = 0  # of the last `Direct`
    paused_at: float | None = None  # a date
    ended: bool = False  # before its match did


class Party(Struct, frozen=True, kw_only=True, dict=True):
    """The part of a table that lasts from deal to deal."""

    config: GameConfig = field(name="terms")
    seats: tuple[Player | None, ...]
    host_key: Key = field(name="maker")  # of the token given to whoever made the table
    next_secret: bytes  # committed to before any contribution is taken
    host_player: Key | None = field(default=None, name="founder")  # whom that token seated
    settings: TableSettings = field(default=TableSettings(), name="house")  # see with_settings
    match: Match = Match(game="")  # so it reads where an older schema stored none
    closed_seats: tuple[int, ...] = ()  # to people, until this deal ends
    in_lobby: bool = True
    receipts: tuple[str, ...] = ()  # of the latest actions: see rooms/receipts.py
    rated: bool = False  # the server arranged it: it has no host, and one deal
    leavers: tuple[Leaver, ...] = ()  # during that deal
    fixture: Fixture | None = None

    @cached_property
    def people(self) -> Mapping[int, Key]:
        return {seat: each.key for seat, each in enumerate(self.seats) if each and each.key}

    @cached_property
    def bots(self) -> Mapping[int, str]:
        """The level of each seat that belongs to a bot."""
        return {seat: each.bot for seat, each in enumerate(self.seats) if each and each.bot}


class Table(Struct, frozen=True):
    """All that is stored of a table."""

    code: str
    party: Party
    deal: Deal | None = None  # the latest, even back in the lobby
    earlier_moves: tuple[LoggedMove, ...] = ()  # of the deal before; its last may be sent again

    @property
    def phase(self) -> Phase:
        if self.deal is None or self.party.in_lobby:
            return "lobby"
        return "finished" if self.deal.game.result else "playing"

    @property
    def is_rated_play(self) -> bool:
        """It runs on with nobody there, or else closing the page would save a rating."""
        return self.party.rated and self.phase == "playing"

    @property
    def is_hosted(self) -> bool:
        return not (self.party.rated or self.party.fixture)

    @property
    def is_in_tournament(self) -> bool:
        return self.party.fixture is not None and self.party.fixture.kind == "tournament"

    @property
    def waits_for_nobody(self) -> bool:
        return self.party.rated or self.is_in_tournament

    @property
    def is_over(self) -> bool:
        fixture = self.party.fixture
        return fixture is not None and (fixture.ended or self.party.match.is_won)

    @property
    def is_halted(self) -> bool:
        """By the organiser of its event."""
        fixture = self.party.fixture
        return fixture is not None and (fixture.ended or fixture.paused_at is not None)

    @property
    def is_sealed(self) -> bool:
        return self.party.fixture is not None and self.party.fixture.sealed

    @property
    def shuffles(self) -> tuple[Shuffle, ...]:
        return self.party.fixture.shuffles if self.party.fixture else ()

    @property
    def people(self) -> Mapping[int, Key]:
        return self.party.people

    @property
    def bots(self) -> Mapping[int, str]:
        return self.party.bots

    @property
    def lineup(self) -> tuple[Identity | None, ...]:
        return tuple(
            each and Identity(name=each.name, key=each.key, bot=each.bot)
            for each in self.party.seats
        )

    @property
    def settings(self) -> TableSettings:
        """As a host sets them, with the match's end."""
        own, match = self.party.settings, self.party.match
        leads = self.party.config.winner_leads if own.winner_leads is None else own.winner_leads
        return replace(
            own, target=match.target, deals=match.deals, minutes=match.minutes, winner_leads=leads
        )

    def seat_of(self, key: Key | None) -> int | None:
        for seat, sitting in self.party.people.items():
            if sitting == key:
                return seat
        return None

    def require_seat(self, key: Key | None) -> int:
        seat = self.seat_of(key)
        if seat is None:
            raise NotAllowed("table.refusal.not_seated")
        return seat

    def require_deal(self) -> Deal:
        if self.deal is None or self.party.in_lobby:
            raise NotNow("table.refusal.not_started")
        return self.deal

    def require_unrated(self) -> None:
        if self.party.rated:
            raise NotAllowed("table.refusal.rated")

    def require_casual(self) -> None:
        self.require_unrated()
        if self.party.fixture:
            raise NotAllowed("table.refusal.part_of_an_event")

    def require_running(self) -> None:
        if self.is_over:
            raise NotNow("table.refusal.table_over")
        if self.is_halted:
            raise NotNow("table.refusal.event_paused")

    def require_lobby(self) -> None:
        if self.phase != "lobby":
            raise NotNow("table.refusal.not_in_lobby")

    def require_no_play(self) -> None:
        if self.phase == "playing":
            raise NotNow("table.refusal.already_playing")

    def with_party(self, **changes: Any) -> Self:
        return replace(self, party=replace(self.party, **changes))

    def with_settings(self, settings: TableSettings) -> Self:
        """The match keeps its own end. Who leads follows the rules, unless set against them."""
        leads = settings.winner_leads
        if leads == self.party.config.winner_leads:
            leads = None
        own = replace(settings, target=None, deals=None, minutes=None, winner_leads=leads)
        return self.with_party(settings=own, match=self.party.match.with_end(settings))

    def with_seat(self, seat: int, player: Player | None) -> Self:
        return self.with_party(seats=with_item(self.party.seats, seat, player))


def new_table(code: str, wanted: NewTable, host_key: Key) -> Table:
    config = read_config(wanted)
    party = Party(
        config=config,
        seats=(None,) * config.players,
        host_key=host_key,
        next_secret=new_secret(),
        match=Match(config.game),
    )
    return Table(code, party).with_settings(wanted.settings or TableSettings())
