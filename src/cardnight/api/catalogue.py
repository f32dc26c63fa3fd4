"""What the client needs to know of the games, and of what is on offer where it runs."""

from collections.abc import Sequence
from typing import Literal

from cardnight.api.languages import LANGUAGES
from cardnight.bots.levels import LEVELS, searches
from cardnight.bots.reflexes import REACTION
from cardnight.games import GAMES

Feature = Literal[
    "friends",  # other devices can join a table
    "players",  # with ratings, events and challenges
    "search",  # the strong bot's, and so reviews
    "app",  # the offline app is at `offline/`
]


def catalogue(features: Sequence[Feature], public_play: bool = False) -> dict[str, object]:
    kinds = [
        {
            "name": kind.name,
            "player_counts": kind.player_counts,
            "default_players": kind.default_players,
            "real_time": kind.real_time,
            "winner_may_lead": kind.winner_may_lead,
            "options": kind.options,
            "presets": kind.presets,
            "furniture": kind.static_data,
            "levels": [each for each in LEVELS if "search" in features or not searches(each, kind)],
        }
        for kind in GAMES.values()
    ]
    return {
        "games": kinds,
        "levels": LEVELS,
        "reactions": {level: round(seconds * 1000) for level, seconds in REACTION.items()},
        "languages": LANGUAGES,
        "public_play": public_play,
        "features": features,
    }
