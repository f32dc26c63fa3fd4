"""A worker's task: one deal, played once for each rotation of the seats."""

import threading
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardnight.arena.entrants import factory_of, load_search_for, seed_globals
from cardnight.arena.match import Match
from cardnight.arena.outcomes import Forfeit, PlayedDeal, PlayedGame, Thinking
from cardnight.arena.seat import Fault, Seat
from cardnight.bots.reflexes import Reflexes
from cardnight.bots.simulated_time import play_on_simulated_time
from cardnight.core.game import Game
from cardnight.core.phrases import phrase
from cardnight.games import GAMES, new_game
from cardnight.records.record import record_of

# A Dask worker's threads share the global generators that each game seeds.
_one_game_at_a_time = threading.Lock()


def play_deal(match: Match, deal: int, recording: bool, crashes: Mapping[int, int]) -> PlayedDeal:
    """`crashes` holds, by game, the seat whose bot ended the process on an earlier try."""
    thinking = tuple(Thinking() for _ in match.entrants)
    outcomes = []
    for number, lineup in enumerate(match.lineups(deal), start=deal * match.sides + 1):
        seed, seated = match.seed_of(deal), [lineup[side] for side in match.side_of]
        names = [match.entrants[entrant].name for entrant in seated]
        game, forfeit = new_game(match.game, match.players, seed, None, **match.rules), None
        try:
            if number in crashes:
                raise Fault(crashes[number], phrase("arena.cause.crashed"))
            with _one_game_at_a_time:
                won = _play(match, number, game, seated, thinking) or range(match.players)
            winners = {match.side_of[seat] for seat in won}
        except Fault as fault:
            forfeit = Forfeit(number, seed, fault.seat, names[fault.seat], fault.cause)
            winners = set(match.side_of) - {match.side_of[fault.seat]}
        record = record_of(game, names).to_toml() if recording else None
        outcomes.append(PlayedGame(number, lineup, tuple(sorted(winners)), forfeit, record))
    return PlayedDeal(deal, tuple(outcomes), thinking)


def _play(
    match: Match, number: int, game: Game[Any], seated: Sequence[int], thinking: Sequence[Thinking]
) -> tuple[int, ...]:
    kind, random = GAMES[match.game], Random(f"bots {match.seed} {number}")
    bots = [each.bot for each in match.entrants]
    factories = [factory_of(bot, match.effort, match.folder) for bot in bots]
    load_search_for(bots, kind)  # now, so that loading it is not timed as thinking
    seed_globals(random.getrandbits(63))
    Seat.trail[0] = number
    seats = [
        Seat(game, seat, factories[entrant], random.getrandbits(32), thinking[entrant])
        for seat, entrant in enumerate(seated)
    ]
    if kind.real_time:
        play_on_simulated_time(game, seats, [Reflexes(seat.reaction, random) for seat in seats])
    while game.result is None:
        seat = game.to_act[0]
        move = seats[seat].choose(game.view(seat))
        assert move is not None
        game.play(seat, move)
    return game.result.winners
