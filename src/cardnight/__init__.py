"""Speed, Sequence and Thirteen (Tiến Lên): exact rules, and bots that play them."""

from cardnight.bots.levels import Bot, new_bot
from cardnight.bots.simulation import simulate
from cardnight.core.errors import IllegalMove, MoveError, UnreadableMove
from cardnight.core.game import Game
from cardnight.games import new_game
from cardnight.records.record import Record, read_record, record_of

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "MoveError",
    "Record",
    "UnreadableMove",
    "new_bot",
    "new_game",
    "read_record",
    "record_of",
    "simulate",
]
