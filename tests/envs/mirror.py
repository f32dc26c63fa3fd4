"""The library's game with the cards of one of a batch's, to be played beside it."""

from collections import Counter

from msgspec.structs import replace

from cardnight import new_game
from cardnight.core.cards import DECK
from cardnight.core.game import Game
from cardnight.games import GAMES
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.thirteen.order import PACK
from tests.games.sequence.test_kernel import draw_pile
from tests.games.speed.test_kernel import KernelOrder


def mirror_of(variant, row):
    """`row` is a game that has just been dealt."""
    name, players, rules = variant.name, variant.players, variant.rules
    if name == "speed":
        return Game(GAMES[name], KernelOrder(row), players, rules, None)
    if name == "thirteen":
        hands = [" ".join(_cards_in(hand, PACK)) for hand in row[:players]]
        return new_game(name, setup={"hands": hands}, **rules)
    game = new_game(name, players, 0, **rules)
    game._state = replace(game._state, turn=int(row[at.TURN]))
    _take_order_of_cards(game, row)
    return game


def follow_reshuffle(game, row):
    """Sequence's kernel shuffles in its own way."""
    if game.name == "sequence" and any(event.kind == "reshuffled" for event in game.events):
        _take_order_of_cards(game, row)


def _take_order_of_cards(game, row):
    state, words = game._state, row[at.HANDS : at.HANDS + 2 * game.players].reshape(-1, 2)
    hands = tuple((*_cards_in(once, DECK), *_cards_in(twice, DECK)) for once, twice in words)
    draw = tuple(draw_pile(row))
    assert Counter(sum(hands, draw)) == Counter(sum(state.hands, state.draw))
    game._state = replace(state, hands=hands, draw=draw)


def _cards_in(mask, pack):
    return [card for bit, card in enumerate(pack) if mask >> bit & 1]
