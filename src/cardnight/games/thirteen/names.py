"""What players call their plays."""

from functools import lru_cache

from cardnight.core.cards import rank_face
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.shapes import Combination, combination_of


def name_move(move: Play) -> Phrase:
    """The name of a legal move: "Pair of 9s", "Run of 5, 7 to J"."""
    play = combination_of(move.cards) if move.cards else None
    return name_of(play) if play else phrase("thirteen.name.pass")


@lru_cache(maxsize=2**9)
def name_of(play: Combination) -> Phrase:
    key = f"thirteen.name.{play.shape.kind}"
    lowest, highest = play.cards[0], play.cards[-1]
    if play.shape.length > 1:
        low, high = rank_face(lowest.rank), rank_face(highest.rank)
        return Phrase(key, {"length": play.shape.length, "low": low, "high": high})
    if play.shape.width > 1:
        return Phrase(key, {"ranks": Phrase(f"thirteen.ranks.{highest.rank}")})
    return Phrase(key, {"card": highest.face})
