"""What comes back from a worker."""

from collections.abc import Mapping

from msgspec import Struct

from cardnight.records.record import Record


class Lapse(Struct, frozen=True):
    """Why a stand-in has a bot's seat."""

    seat: int
    cause: str
    overran: bool = False


Absences = Mapping[tuple[int, int], Lapse]  # by game and entrant: known before the game starts


class Forfeit(Struct, frozen=True):
    game: int  # its number in the match, from 1
    seed: int  # for `new_game`
    seat: int
    bot: str
    cause: str
    move: int  # how many had been made when the stand-in took over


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
    winners: tuple[int, ...]  # sides: all of them in a draw, but never one that forfeited
    points: tuple[int, ...]  # by side, if the game has them
    forfeits: dict[int, Forfeit]  # by entrant
    overran: set[int]  # entrants
    record: Record | None


class PlayedDeal(Struct, frozen=True):
    deal: int
    outcomes: tuple[PlayedGame, ...]
    thinking: tuple[Thinking, ...]  # by entrant
