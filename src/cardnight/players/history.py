"""A player's finished deals, as My games lists them."""

from msgspec import Struct


class PlayedSeat(Struct, frozen=True):
    name: str | None
    bot: str | None
    place: int
    won: bool
    points: int
    left: bool
    reaction: int | None


class PlayedGame(Struct, frozen=True):
    code: str
    deal: int
    game: str
    seat: int
    winners: list[int]
    rated: bool
    finished_at: float
    seats: list[PlayedSeat]
    rating: int | None  # after it
    gain: int | None


class Page(Struct, frozen=True):
    games: list[PlayedGame]
    next: str | None  # to ask for as `before`
