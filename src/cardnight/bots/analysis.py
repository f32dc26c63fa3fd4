"""What a search is built from: guesses at the hidden cards, random games, and estimates."""

from random import Random
from typing import Any

from cardnight.bots.levels import STRONGEST, new_bot
from cardnight.bots.simulation import GAMES_A_BATCH, MOST_GAMES, Simulated, read_count
from cardnight.core.contract import Estimate, State, View, ViewT
from cardnight.core.errors import BadArgument
from cardnight.core.game import Game, game_at, state_of
from cardnight.core.phrases import quoted
from cardnight.core.shuffler import KEY_BYTES, KeyedShuffler
from cardnight.games import GAMES, read_seed


def sample_game(view: ViewT, seed: int | None = None) -> Game[ViewT]:
    """A game at the position of `view`, with the cards that it hides dealt at random.

    The game has no history before that position, and so no record.
    """
    _require_view(view)
    return game_at(GAMES[view.game], _sample(view, Random(read_seed(seed))))


def rollout(game: Game[Any] | View, games: int = 1000, seed: int | None = None) -> Simulated:
    """Play random games on from a position. Given a view, each has a deal of its own."""
    games, random = read_count("games", games, 0, MOST_GAMES), Random(read_seed(seed))
    if isinstance(game, Game):
        name, view, state = game.name, None, state_of(game)
    elif isinstance(game, View):
        name, view, state = game.game, game, _sample(game, random)
    else:
        raise BadArgument("core.refusal.needs_a_position", given=quoted(game))
    seats = range(len(state.hands))
    if result := state.result:
        return Simulated(games, 0, tuple(games * (seat in result.winners) for seat in seats))
    kernel, key = GAMES[name].load_rollouts(), random.getrandbits(63)
    moves, wins = 0, [0] * len(seats)
    for first in range(0, games, GAMES_A_BATCH):
        made, won = kernel.play_on(state, view, key, first, min(GAMES_A_BATCH, games - first))
        moves, wins = moves + made, [wins[seat] + won[seat] for seat in seats]
    return Simulated(games, moves, tuple(wins))


def analyse(view: View, seed: int | None = None, effort: float = 1.0) -> tuple[Estimate, ...]:
    """The strong bot's estimates of the moves that it looked at, best first."""
    _require_view(view)
    bot, kind = new_bot(STRONGEST, seed, effort), GAMES[view.game]
    if not bot.needs_worker(kind):
        raise BadArgument("core.refusal.no_analysis", game=kind.name.title())
    if not view.legal:
        raise BadArgument("core.refusal.nothing_to_analyse")
    return bot.estimates(view)


def _require_view(given: object) -> None:
    if not isinstance(given, View):
        raise BadArgument("core.refusal.needs_a_view", given=quoted(given))


def _sample(view: View, random: Random) -> State:
    kind = GAMES[view.game]
    sampling = kind.load_sampling()
    if sampling.is_over(view):
        raise BadArgument("core.refusal.view_of_finished_game")
    state = sampling.sample(view, random, KeyedShuffler(random.randbytes(KEY_BYTES)))
    # Compiled code checks no index, and a view may have come from another program.
    if (
        not state
        or len(state.hands) not in kind.player_counts
        or kind.view(state, view.seat) != view
    ):
        raise BadArgument("core.refusal.impossible_view")
    return state
