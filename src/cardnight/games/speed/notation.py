"""Reads a move as people type it: `7H@0`, `6h, 7s, 8d 1`, `7♥ on pile 1`, `Speed!`."""

import re

from cardnight.core.cards import CARDS
from cardnight.core.errors import UnreadableMove
from cardnight.core.phrases import quoted
from cardnight.core.reading import CARD_PATTERN, read_cards, tidy
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove

_CALLS = {"FLIP": FLIP, "LAT": FLIP, "CATCH": CATCH, "BAT": CATCH, "SPEED": SPEED}
_ON, _PILE = "(?: (?:ON|ONTO|TO|LEN|VAO))", "(?: (?:PILE|CHONG) ?)"
# In words, piles count from 1, as they do in a hint. So `on pile 0` and `on 1` name none for sure.
_NO_PILE = rf"(?:{CARD_PATTERN} ?)+(?:@|{_ON}(?: [0-9]+)?|{_ON}?{_PILE}0*)?"
_PLAY = rf"(?P<cards>[^@]*?[^@ ])(?:(?P<in_words>{_ON}?{_PILE})| ?@ ?| )(?P<pile>[0-9]+)"


def read_move(text: str) -> SpeedMove:
    cards, _, pile = text.partition("@")
    if cards[:2] in CARDS and pile.isdecimal():  # the notation, which every replay reads
        return Play(read_cards(cards), int(pile))
    if call := _CALLS.get(text.upper()) or _CALLS.get(tidy(text)):
        return call
    words = tidy(text)
    if re.fullmatch(_NO_PILE, words):
        raise UnreadableMove("speed.refusal.pile_missing")
    if play := re.fullmatch(_PLAY, words):
        return Play(read_cards(play["cards"], text), int(play["pile"]) - bool(play["in_words"]))
    raise UnreadableMove("speed.refusal.unknown_move", text=quoted(text))
