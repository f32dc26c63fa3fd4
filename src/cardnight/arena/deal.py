"""A worker's task: one deal, played once for each rotation of the seats."""

from collections.abc import Collection
from contextlib import ExitStack, closing
from random import Random
from typing import Any

from cardnight.arena.entrants import load_search_for, seed_globals
from cardnight.arena.match import Match
from cardnight.arena.outcomes import Absences, Forfeit, PlayedDeal, PlayedGame, Thinking
from cardnight.arena.seat import Seat
from cardnight.bots.simulated_time import play_on_simulated_time
from cardnight.core.contract import Result
from cardnight.core.game import Game
from cardnight.games import GAMES, new_game
from cardnight.records.record import record_of


def play_deal(match: Match, deal: int, recording: bool, absences: Absences) -> PlayedDeal:
    thinking = tuple(Thinking() for _ in match.entrants)
    outcomes, seed = [], match.seed_of(deal)
    for number, lineup in zip(match.games_of(deal), match.lineups(deal), strict=True):
        seated = [lineup[side] for side in match.side_of]
        names = [match.entrants[entrant].name for entrant in seated]
        game = new_game(match.game, match.players, seed, None, **match.rules)
        seats = [
            Seat(match, number, game, seat, absences.get((number, entrant)))
            for seat, entrant in enumerate(seated)
        ]
        result = _play(match, number, game, seats, seated)
        forfeits: dict[int, Forfeit] = {}  # each bot's first
        for entrant, seat in sorted(
            zip(seated, seats, strict=True), key=lambda each: each[1].taken_over_at
        ):
            thinking[entrant].add(seat.thinking)
            if (lapse := seat.lapse) and entrant not in forfeits:
                where = number, seed, lapse.seat, names[lapse.seat]
                forfeits[entrant] = Forfeit(*where, lapse.cause, seat.taken_over_at)
        out = {side for side, entrant in enumerate(lineup) if entrant in forfeits}
        outcomes.append(
            PlayedGame(
                number=number,
                lineup=lineup,
                winners=_winners(match, result, out),
                points=_points(match, result, out),
                forfeits=forfeits,
                overran={
                    each
                    for each, s in zip(seated, seats, strict=True)
                    if s.lapse and s.lapse.overran
                },
                record=record_of(game, names) if recording else None,
            )
        )
    return PlayedDeal(deal, tuple(outcomes), thinking)


def _play(
    match: Match, number: int, game: Game[Any], seats: list[Seat], seated: list[int]
) -> Result:
    kind, random = GAMES[match.game], Random(f"bots {match.seed} {number}")
    bots = [match.entrants[entrant].bot for entrant in seated]
    load_search_for(bots, kind)  # now, so that loading it is not timed as thinking
    for seat, bot in zip(seats, bots, strict=True):
        seat.load(bot)
    seed_globals(random.getrandbits(63))
    with ExitStack() as stack:
        for seat in seats:
            stack.enter_context(closing(seat)).sit(random.getrandbits(32), random)
        if kind.real_time:
            play_on_simulated_time(game, seats, [seat.reflexes for seat in seats])
        while game.result is None:
            acting = game.to_act[0]
            move = seats[acting].choose(game.view(acting))
            assert move is not None
            game.play(acting, move)
    return game.result


def _winners(match: Match, result: Result, out: Collection[int]) -> tuple[int, ...]:
    """A stand-in's win passes to the best of the sides that did not forfeit."""
    seats = [seat for seat, side in enumerate(match.side_of) if side not in out]
    won = [seat for seat in seats if seat in (result.winners or seats)]
    if not won:
        won = [seat for seat in seats if result.score(seat) == max(map(result.score, seats))]
    return tuple(sorted({match.side_of[seat] for seat in won}))


def _points(match: Match, result: Result, out: Collection[int]) -> tuple[int, ...]:
    """A forfeit scores as the worst at the table, so that it never pays."""
    points: tuple[int, ...] = getattr(result, "points", ())
    seats = map(match.side_of.index, range(match.sides) if points else ())
    return tuple(min(points) if side in out else points[seat] for side, seat in enumerate(seats))
