"""Speed, Sequence and Thirteen (Tiến Lên): exact rules, and bots that play them."""

from cardnight.bots.levels import Bot, new_bot
from cardnight.core.errors import IllegalMove, MoveError, UnreadableMove
from cardnight.core.game import Game
from cardnight.games import new_game

__all__ = ["Bot", "Game", "IllegalMove", "MoveError", "UnreadableMove", "new_bot", "new_game"]
