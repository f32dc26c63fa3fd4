"""Reads a move as people type it: `7H@0`, `6h, 7s, 8d 1`, `Speed!`."""

import re

from cardnight.core.errors import UnreadableMove
from cardnight.core.phrases import quoted
from cardnight.core.reading import CARD_PATTERN, read_cards, tidy
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove

_CALLS = {call.word.upper(): call for call in (FLIP, CATCH, SPEED)}
_PLAY = re.compile(r"(?P<cards>[^@]*[^@ ])(?: ?@ ?| )(?P<pile>[0-9]+)")
_CARDS_ALONE = re.compile(rf"(?:{CARD_PATTERN} ?)+@?")


def read_move(text: str) -> SpeedMove:
    words = tidy(text)
    if call := _CALLS.get(words.rstrip("!. ")):
        return call
    if play := _PLAY.fullmatch(words):
        return Play(read_cards(play["cards"]), int(play["pile"]))
    if _CARDS_ALONE.fullmatch(words):
        raise UnreadableMove("speed.refusal.pile_missing")
    raise UnreadableMove("speed.refusal.unknown_move", text=quoted(text))
