"""A screen for each game."""

from cardnight.games import kind_named
from cardnight.terminal.games.sequence import SequenceScreen
from cardnight.terminal.games.speed import SpeedScreen
from cardnight.terminal.games.thirteen import ThirteenScreen
from cardnight.terminal.screen import AnyScreen

_SCREENS: dict[str, type[AnyScreen]] = {
    "speed": SpeedScreen,
    "sequence": SequenceScreen,
    "thirteen": ThirteenScreen,
}


def screen_for(game: str) -> type[AnyScreen]:
    return _SCREENS[kind_named(game).name]
