"""A match's result: shares of wins, points, ratings and a cross-table. It follows from the seed."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from statistics import fmean
from typing import Any

from msgspec import Struct
from openskill.models import BradleyTerryFull

from cardnight.arena.match import Match
from cardnight.arena.outcomes import Forfeit, PlayedDeal, PlayedGame, Thinking

FORMAT = 1
DIGITS = 6

Z_95 = 1.96
FEWEST_FOR_A_VARIANCE = 10


class Rating(Struct, frozen=True):
    mu: float
    sigma: float


class Meeting(Struct, frozen=True):
    bot: str
    games: int
    ahead: float  # the share of those games in which it did better than `bot`; a tie is half


class BotStanding(Struct, frozen=True):
    name: str
    seats: int
    wins: float  # a draw or a shared win is split
    share: float
    interval: tuple[float, float]
    par: float  # the share that it would take among equals
    rating: Rating
    forfeits: int
    games: int
    points: float | None  # a game and a seat, if the game has them
    against: tuple[Meeting, ...]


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
    bots: tuple[BotStanding, ...]  # in the order named
    forfeits: tuple[Forfeit, ...]


def standings_of(match: Match, played: Iterable[PlayedDeal]) -> Standings:
    deals = sorted(played, key=lambda each: each.deal)
    outcomes = [outcome for deal in deals for outcome in deal.outcomes]
    forfeits = tuple(each for outcome in outcomes for each in outcome.forfeits.values())
    ratings = ratings_after(outcomes, len(match.entrants))
    bots, meetings = [], _meetings(match, outcomes)
    for index, entrant in enumerate(match.entrants):
        own = [deal for deal in deals if index in deal.outcomes[0].lineup]
        wins, games = [_wins(deal, index) for deal in own], len(own) * match.sides
        points = [each for deal in own for each in _points(deal, index)]
        low, high = interval([min(1.0, each / match.sides) for each in wins])
        bots.append(
            BotStanding(
                name=entrant.name,
                seats=entrant.sides * match.players // match.sides,
                wins=round(sum(wins), DIGITS),
                share=round(sum(wins) / max(games, 1), DIGITS),
                interval=(round(low, DIGITS), round(high, DIGITS)),
                par=round(entrant.sides / match.sides, DIGITS),
                rating=ratings[index],
                forfeits=sum(forfeit.bot == entrant.name for forfeit in forfeits),
                games=games,
                points=round(fmean(points), DIGITS) if points else None,
                against=tuple(meetings[index]),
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
        if game.winners
    )


def _points(deal: PlayedDeal, entrant: int) -> list[int]:
    scored = (
        (game.lineup[side], points)
        for game in deal.outcomes
        for side, points in enumerate(game.points)
    )
    return [points for each, points in scored if each == entrant]


def _meetings(match: Match, outcomes: Iterable[PlayedGame]) -> dict[int, list[Meeting]]:
    """A win is ahead of a loss, and that of a forfeit. Between two losses, the points decide."""
    ahead: dict[tuple[int, int], float] = defaultdict(float)
    compared: Counter[tuple[int, int]] = Counter()
    for game in outcomes:
        merits = [
            (bot not in game.forfeits, side in game.winners, game.points[side : side + 1])
            for side, bot in enumerate(game.lineup)
        ]
        for (bot, own), (rival, other) in permutations(zip(game.lineup, merits, strict=True), 2):
            compared[bot, rival] += 1
            ahead[bot, rival] += (own > other) + (own == other) / 2
    meetings = defaultdict(list)
    for (bot, rival), count in sorted(compared.items()):
        if bot != rival:
            games = count // (match.entrants[bot].sides * match.entrants[rival].sides)
            share = round(ahead[bot, rival] / count, DIGITS)
            meetings[bot].append(Meeting(match.entrants[rival].name, games, share))
    return meetings


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """The 95% interval of the mean of one share for each deal.

    Games on the same cards are not independent. So this is Wilson's interval, for the number of
    independent games that would vary as much as these deals do. Where the deals cannot show how
    they vary, each counts as one game, which errs on the wide side.
    """
    if not shares:
        return 0.0, 1.0
    deals, mean = len(shares), statistics.fmean(shares)
    games, z = float(deals), Z_95
    if deals >= FEWEST_FOR_A_VARIANCE and (variance := statistics.variance(shares)) > 1e-12:
        games = deals * mean * (1 - mean) / variance
        z += (z**3 + z) / (4 * (deals - 1))  # Student's t, to first order
    pull = z * z / games
    centre = (mean + pull / 2) / (1 + pull)
    margin = z * math.sqrt((mean * (1 - mean) + pull / 4) / games) / (1 + pull)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def ratings_after(outcomes: Iterable[PlayedGame], entrants: int) -> list[Rating]:
    """A bot on several sides moves by the mean of what each of them would."""
    model = BradleyTerryFull(tau=0)  # a bot's skill does not drift
    ratings = [Rating(model.mu, model.sigma)] * entrants
    for outcome in outcomes:
        sides = [[model.rating(ratings[each].mu, ratings[each].sigma)] for each in outcome.lineup]
        ranks = [float(side not in outcome.winners) for side in range(len(sides))]
        rated = list(zip(outcome.lineup, model.rate(sides, ranks=ranks), strict=True))
        for entrant in set(outcome.lineup):
            own = [side[0] for each, side in rated if each == entrant]
            ratings[entrant] = Rating(fmean(r.mu for r in own), fmean(r.sigma for r in own))
    return [Rating(round(each.mu, 2), round(each.sigma, 2)) for each in ratings]
