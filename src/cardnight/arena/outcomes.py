"""What comes back from a worker."""

from msgspec import Struct


class Forfeit(Struct, frozen=True):
    game: int  # its number in the match, from 1
    seed: int  # for `new_game`
    seat: int
    bot: str
    cause: str


class Thinking(Struct):
    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    @property
    def mean(self) -> float:
        return self.seconds / max(self.moves, 1)

    def add(self, other: "Thinking") -> None:
        self.moves += other.moves
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)


class PlayedGame(Struct, frozen=True):
    number: int
    lineup: tuple[int, ...]  # the entrant on each side
    winners: tuple[int, ...]  # sides: all of them in a draw, and all the others after a forfeit
    forfeit: Forfeit | None
    record: str | None


class PlayedDeal(Struct, frozen=True):
    deal: int
    outcomes: tuple[PlayedGame, ...]
    thinking: tuple[Thinking, ...]  # by entrant
