"""Par: what `strong` makes from the player's seat, with the same cards and the same opponents."""

from collections.abc import Iterator
from random import Random

from cardnight.bots.levels import STRONGEST, new_bot
from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.bots.simulated_time import play_on_simulated_time
from cardnight.daily.contests import Contest
from cardnight.daily.scores import Score, new_score, score_of
from cardnight.table.deal_lifecycle import make_move, start_deal
from cardnight.table.fixtures import bot_seed
from cardnight.table.table import Player, Table

EFFORT = 1.0  # however busy the server is


def par_in_steps(contest: Contest) -> Iterator[Score | None]:
    """None after each move, so that other work can take turns with it, and at last par."""
    table, deals = contest.table_for("", Player(bot=STRONGEST)), []
    if contest.config.kind.real_time:
        yield _race(start_deal(table, 0), contest.seat)
        return
    while not table.is_over:
        table = start_deal(table, 0)
        while table.phase == "playing":
            table = _after_next_move(table)
            yield None
        deals.append(table.require_deal())
    yield score_of(deals, contest.seat)


def _after_next_move(table: Table) -> Table:
    game = table.require_deal().game
    seat = game.to_act[0]
    move = new_bot(table.bots[seat], bot_seed(table, seat), EFFORT, "points").choose(
        game.view(seat)
    )
    assert move
    return make_move(table, seat, move, date=0)


def _race(table: Table, seat: int) -> Score:
    game = table.require_deal().game.copy()
    seeded = [(level, bot_seed(table, each)) for each, level in table.bots.items()]
    bots = [new_bot(level, seed) for level, seed in seeded]
    reflexes = [Reflexes(REACTION[level], Random(seed)) for level, seed in seeded]
    time = round(1000 * play_on_simulated_time(game, bots, reflexes))
    assert game.result
    return new_score(game.name, [game.result.score(seat)], game.result.winners, seat, 0, time)
