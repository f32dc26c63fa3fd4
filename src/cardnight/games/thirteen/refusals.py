"""Says why a play will not do, from the player's own cards and what is on the table."""

from cardnight.core.cards import Cards
from cardnight.core.errors import IllegalMove
from cardnight.games.thirteen.beating import can_be_bombed
from cardnight.games.thirteen.shapes import SHORTEST_RUN, Combination
from cardnight.games.thirteen.state import ThirteenState

_KEY = "thirteen.refusal"


def no_shape(cards: Cards) -> IllegalMove:
    """The key's last part is the code, so one code can have a sentence for each case."""
    ranks = {card.rank for card in cards}
    if len(cards) == 2:
        case = "two_cards"
    elif len(ranks) == len(cards):
        case = "gap"
    elif len(ranks) < SHORTEST_RUN and len(cards) == 2 * len(ranks):
        case = "two_pairs"
    else:
        case = "mixed"
    return IllegalMove(f"{_KEY}.{case}.no_shape")


def refusal(fault: str, play: Combination, state: ThirteenState) -> IllegalMove:
    if fault == "passed":
        return IllegalMove(f"{_KEY}.{state.rules.bombs}.only_a_bomb")
    if fault == "does_not_beat" and state.pile:
        return does_not_beat(play, state.pile)
    if fault == "must_include_lowest" and state.opening_card:
        return IllegalMove(f"{_KEY}.{fault}", card=state.opening_card)
    return IllegalMove(f"{_KEY}.{fault}")


def does_not_beat(play: Combination, pile: Combination) -> IllegalMove:
    if play.shape == pile.shape:
        return IllegalMove(f"{_KEY}.too_low", card=play.cards[-1], top=pile.cards[-1])
    if play.is_bomb and can_be_bombed(pile):
        return IllegalMove(f"{_KEY}.bomb_too_weak")
    if play.is_bomb:
        return IllegalMove(f"{_KEY}.nothing_to_bomb")
    return IllegalMove(f"{_KEY}.{pile.shape.kind}.wrong_shape", length=pile.shape.length)
