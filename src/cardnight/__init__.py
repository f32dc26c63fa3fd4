"""Speed, Sequence and Thirteen (Tiến Lên): exact rules, and bots that play them.

The names in `__all__` are the public library. The modules behind them are private.
"""

from typing import TYPE_CHECKING, Any

from cardnight import envs
from cardnight.bots.analysis import analyse, rollout, sample_game
from cardnight.bots.bot import Bot
from cardnight.bots.levels import new_bot
from cardnight.bots.simulation import simulate
from cardnight.core.contract import Move, Result, View
from cardnight.core.errors import BadArgument, IllegalMove, MoveError, Refusal, UnreadableMove
from cardnight.core.game import Game
from cardnight.games import new_game
from cardnight.records.json_lines import read_games, write_games
from cardnight.records.record import Record, read_record, record_of

if TYPE_CHECKING:
    from cardnight.client.remote_bot import seat_bot

__all__ = [
    "BadArgument",
    "Bot",
    "Game",
    "IllegalMove",
    "Move",
    "MoveError",
    "Record",
    "Refusal",
    "Result",
    "UnreadableMove",
    "View",
    "analyse",
    "envs",
    "new_bot",
    "new_game",
    "read_games",
    "read_record",
    "record_of",
    "rollout",
    "sample_game",
    "seat_bot",
    "simulate",
    "write_games",
]


def __getattr__(name: str) -> Any:
    if name == "seat_bot":  # its networking is slow to import, and few programs need it
        from cardnight.client.remote_bot import seat_bot

        return seat_bot
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
