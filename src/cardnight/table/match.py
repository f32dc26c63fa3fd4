"""A match: the score sheet of one game, where it ends, who leads next, and who played.

A `date` is in Unix time, which unlike a session's `now` means the same after a restart.
"""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.phrases import phrase
from cardnight.protocol.from_server import SheetLine
from cardnight.protocol.table_settings import SHEET_LINES, TableSettings
from cardnight.table.tokens import Key


class Identity(Struct, frozen=True, kw_only=True):
    """A person, who has a key, or a bot, which has a level."""

    name: str | None = None
    key: Key | None = None
    bot: str | None = None

    def name_in_record(self, seat: int) -> str:
        key = "web.seat.bot" if self.bot else "web.seat.player"
        return self.name or str(phrase(key, number=seat + 1))


class Standing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One seat's part in a match. It stays with the seat, whoever sits there or if nobody does."""

    score: int = 0
    played_by: Identity | None = None  # when the last deal ended
    leads: bool = False  # it won the last deal, and so may open the next
    champion: bool = False


class Match(Struct, frozen=True, omit_defaults=True):
    """Only the end of a deal adds points or decides it. Nothing is dropped before the next deal."""

    game: str
    target: int | None = None
    # By seat. Those past the table's last seat wait for it to grow again.
    standings: tuple[Standing, ...] = ()
    set_aside: "Match | None" = None  # while the lobby has another game chosen
    deals: int | None = None
    minutes: int | None = None
    started_at: int | None = None  # the date from which its minutes run
    played: int = 0  # deals
    sheet: tuple[SheetLine, ...] = ()  # the latest of them

    @property
    def has_end(self) -> bool:
        return bool(self.target or self.deals or self.minutes)

    @property
    def ends_at(self) -> int | None:
        if self.minutes is None or self.started_at is None:
            return None
        return self.started_at + 60 * self.minutes

    @property
    def is_won(self) -> bool:
        return any(each.champion for each in self.standings)

    def standing(self, seat: int) -> Standing:
        return self.standings[seat] if seat < len(self.standings) else Standing()

    def scores(self, players: int) -> tuple[int, ...]:
        return tuple(self.standing(seat).score for seat in range(players))

    def champions(self, players: int) -> tuple[int, ...]:
        return tuple(seat for seat, each in enumerate(self.standings[:players]) if each.champion)

    def leader(self) -> int | None:
        return next((seat for seat, each in enumerate(self.standings) if each.leads), None)

    def with_end(self, settings: TableSettings) -> Self:
        return replace(
            self,
            target=settings.target,
            deals=settings.deals,
            minutes=settings.minutes,
            started_at=self.started_at if settings.minutes else None,
        )

    def timed_from(self, date: float) -> Self:
        """With its minutes running, if it has any."""
        is_waiting = self.minutes and self.started_at is None
        return replace(self, started_at=round(date)) if is_waiting else self

    def for_game(self, game: str) -> "Match":
        if game == self.game:
            return self
        kept = self.set_aside or self
        return kept if game == kept.game else Match(game, set_aside=kept)

    def reseated(self, order: Sequence[int]) -> Self:
        """`order` has, for each seat, the seat that it was."""
        others = [seat for seat in range(len(self.standings)) if seat not in order]
        set_aside = self.set_aside and self.set_aside.reseated(order)
        return replace(self._with_seats([*order, *others]), set_aside=set_aside)

    def rekeyed(self, old: Key, new: Key) -> Self:
        """The same person has come back with another token."""
        return self._with_person(old, key=new)

    def without_name(self, key: Key) -> Self:
        return self._with_person(key, name=None)

    def reset(self) -> Self:
        standings = tuple(Standing(played_by=each.played_by) for each in self.standings)
        return replace(self, standings=standings, started_at=None, played=0, sheet=())

    def at_deal(self, players: int, date: float) -> Self:
        """As the next deal starts. If this match is won, that is a new one with the same end."""
        match = self.reset() if self.is_won else self
        if len(match.standings) > players:
            match = match._with_seats(range(players))
        standings = tuple(replace(each, played_by=None) for each in match.standings)
        return replace(match, standings=standings, set_aside=None).timed_from(date)

    def after_deal(
        self, line: SheetLine, leader: int | None, lineup: Sequence[Identity | None], date: float
    ) -> Self:
        standings = tuple(
            Standing(
                score=self.standing(seat).score + points, played_by=player, leads=seat == leader
            )
            for seat, (player, points) in enumerate(zip(lineup, line.points, strict=True))
        )
        sheet = (*self.sheet, line)[-SHEET_LINES:]
        return replace(self, standings=standings, played=self.played + 1, sheet=sheet).decided(date)

    def decided(self, date: float) -> Self:
        """With the seats in front as its champions, if it has come to its end."""
        best = max(each.score for each in self.standings)
        ends = ((best, self.target), (self.played, self.deals), (date, self.ends_at))
        if not any(end is not None and reached >= end for reached, end in ends):
            return self
        standings = tuple(replace(each, champion=each.score == best) for each in self.standings)
        return replace(self, standings=standings)

    def _with_person(self, person: Key, **changes: str | None) -> Self:
        standings = tuple(
            replace(each, played_by=replace(each.played_by, **changes))
            if each.played_by and each.played_by.key == person
            else each
            for each in self.standings
        )
        set_aside = self.set_aside and self.set_aside._with_person(person, **changes)
        return replace(self, standings=standings, set_aside=set_aside)

    def _with_seats(self, seats: Sequence[int]) -> Self:
        """Each takes its column of the sheet with it."""

        def moved(line: SheetLine) -> SheetLine:
            points = dict(enumerate(line.points))
            return SheetLine(line.deal, tuple(points.get(seat, 0) for seat in seats))

        standings = tuple(map(self.standing, seats))
        return replace(self, standings=standings, sheet=tuple(map(moved, self.sheet)))
