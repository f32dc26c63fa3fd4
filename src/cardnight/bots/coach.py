"""A bot's move, with what there is to say for it."""

from msgspec import Struct

from cardnight.bots.levels import BuiltInBot
from cardnight.core.contract import Move, View
from cardnight.core.phrases import Phrase
from cardnight.games import GAMES


class Advice(Struct, frozen=True):
    move: Move
    name: Phrase | None  # in a game that names its moves
    reason: Phrase
    level: str  # of the bot that chose


def reason_for(view: View, move: Move, instead_of: Move | None = None) -> Phrase:
    return GAMES[view.game].load_reasons().reason_for(view, move)


def advice_of(bot: BuiltInBot, view: View) -> Advice | None:
    """None if the bot would wait, as it may in a real-time game."""
    move, name_move = bot.choose(view), GAMES[view.game].name_move
    if move is None:
        return None
    return Advice(move, name_move(move) if name_move else None, reason_for(view, move), bot.level)
