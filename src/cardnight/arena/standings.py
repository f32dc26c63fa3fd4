"""A match's result. All but the thinking times follows from the seed."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from cardnight.arena.intervals import interval
from cardnight.arena.match import Match
from cardnight.arena.outcomes import Forfeit, PlayedDeal, Thinking
from cardnight.arena.ratings import Rating, ratings_after

FORMAT = 1
DIGITS = 6


class Standing(Struct, frozen=True):
    name: str
    seats: int
    wins: float  # a draw or a shared win is split
    share: float
    interval: tuple[float, float]
    par: float  # the share that it would take among equals
    rating: Rating
    forfeits: int


class Standings(Struct, frozen=True):
    format: int
    game: str
    players: int
    rules: dict[str, Any]
    seed: int
    effort: float
    games: int
    deals: int
    complete: bool
    bots: tuple[Standing, ...]  # in the order named
    forfeits: tuple[Forfeit, ...]


def standings_of(match: Match, played: Iterable[PlayedDeal]) -> Standings:
    deals = sorted(played, key=lambda each: each.deal)
    outcomes = [outcome for deal in deals for outcome in deal.outcomes]
    forfeits = tuple(outcome.forfeit for outcome in outcomes if outcome.forfeit)
    ratings = ratings_after(outcomes, len(match.entrants))
    bots = []
    for index, entrant in enumerate(match.entrants):
        wins = [_wins(deal, index) for deal in deals]
        low, high = interval([min(1.0, each / match.sides) for each in wins])
        bots.append(
            Standing(
                name=entrant.name,
                seats=entrant.sides * match.players // match.sides,
                wins=round(sum(wins), DIGITS),
                share=round(sum(wins) / max(len(outcomes), 1), DIGITS),
                interval=(round(low, DIGITS), round(high, DIGITS)),
                par=round(entrant.sides / match.sides, DIGITS),
                rating=ratings[index],
                forfeits=sum(forfeit.bot == entrant.name for forfeit in forfeits),
            )
        )
    return Standings(
        format=FORMAT,
        game=match.game,
        players=match.players,
        rules=match.rules,
        seed=match.seed,
        effort=match.effort,
        games=len(outcomes),
        deals=len(deals),
        complete=len(deals) == match.deals,
        bots=tuple(bots),
        forfeits=forfeits,
    )


def thinking_of(played: Iterable[PlayedDeal], entrant: int) -> Thinking:
    total = Thinking()
    for deal in played:
        total.add(deal.thinking[entrant])
    return total


def _wins(deal: PlayedDeal, entrant: int) -> float:
    return sum(
        sum(game.lineup[side] == entrant for side in game.winners) / len(game.winners)
        for game in deal.outcomes
    )
