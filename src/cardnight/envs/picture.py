"""A game as text."""

from typing import Any

from cardnight.core.cards import faces
from cardnight.core.encoding import Encoding
from cardnight.core.game import Game
from cardnight.core.phrases import phrase


def picture_of(game: Game[Any], encoding: Encoding, agents: list[str], in_turns: bool) -> str:
    """What a spectator sees and, in a turn game, the hand of the seat in turn."""
    lines = encoding.picture(game.view(None))
    if game.result:
        winners = ", ".join(agents[seat] for seat in game.result.winners)
        lines.append(
            phrase("envs.picture.winners", agents=winners)
            if winners
            else phrase("envs.picture.draw")
        )
    elif in_turns:
        seat = game.to_act[0]
        cards = faces(game.view(seat).hand)
        lines.append(phrase("envs.picture.hand", agent=agents[seat], cards=cards))
    return "\n".join(map(str, lines))
