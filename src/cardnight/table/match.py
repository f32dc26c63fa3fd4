"""A match: the running score of one game, its target, who leads next, and who played."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.contract import Result
from cardnight.table.tokens import Key


class Identity(Struct, frozen=True, kw_only=True):
    """A person, who has a key, or a bot, which has a level."""

    name: str | None = None
    key: Key | None = None
    bot: str | None = None


class Standing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One seat's part in a match. It stays with the seat, whoever sits there or if nobody does."""

    score: int = 0
    played_by: Identity | None = None  # when the last deal ended
    leads: bool = False  # it won the last deal
    champion: bool = False


class Match(Struct, frozen=True, omit_defaults=True):
    """Only the end of a deal adds points or decides it. Nothing is dropped before the next deal."""

    game: str
    target: int | None = None
    # By seat. Those past the table's last seat wait for it to grow again.
    standings: tuple[Standing, ...] = ()
    set_aside: "Match | None" = None  # while the lobby has another game chosen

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

    def for_game(self, game: str) -> "Match":
        if game == self.game:
            return self
        kept = self.set_aside or self
        return kept if game == kept.game else Match(game, set_aside=kept)

    def reseated(self, order: Sequence[int]) -> Self:
        """`order` has, for each seat, the seat that it was."""
        others = [seat for seat in range(len(self.standings)) if seat not in order]
        return replace(
            self,
            standings=tuple(map(self.standing, [*order, *others])),
            set_aside=self.set_aside and self.set_aside.reseated(order),
        )

    def rekeyed(self, old: Key, new: Key) -> Self:
        """The same person has come back with another token."""
        standings = tuple(
            replace(each, played_by=replace(each.played_by, key=new))
            if each.played_by and each.played_by.key == old
            else each
            for each in self.standings
        )
        set_aside = self.set_aside and self.set_aside.rekeyed(old, new)
        return replace(self, standings=standings, set_aside=set_aside)

    def reset(self) -> Self:
        standings = tuple(Standing(played_by=each.played_by) for each in self.standings)
        return replace(self, standings=standings)

    def at_deal(self, players: int) -> Self:
        """As the next deal starts. If this match is won, that is a new one to the same target."""
        kept = () if self.is_won else self.standings[:players]
        standings = tuple(replace(each, played_by=None) for each in kept)
        return replace(self, standings=standings, set_aside=None)

    def after_deal(self, result: Result, lineup: Sequence[Identity | None]) -> Self:
        standings = tuple(
            Standing(
                score=self.standing(seat).score + result.score(seat),
                played_by=player,
                leads=seat in result.winners[:1],
            )
            for seat, player in enumerate(lineup)
        )
        return replace(self, standings=standings).decided()

    def decided(self) -> Self:
        """With the seats in front as its champions, if it has come to its end."""
        best = max(each.score for each in self.standings)
        if self.target is None or best < self.target:
            return self
        standings = tuple(replace(each, champion=each.score == best) for each in self.standings)
        return replace(self, standings=standings)
