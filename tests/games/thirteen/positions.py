"""Short ways to reach a position of Thirteen."""

import pytest

from cardnight import MoveError, new_game
from cardnight.games.thirteen.order import PACK, RANK, TWO, ascending
from cardnight.games.thirteen.shapes import combination_of


def clumped_hands(players, rng):
    """Hands in which bombs and instant wins are common."""
    places = [rng.random() for _ in range(len(PACK) // 2)]
    pack = sorted(PACK, key=lambda card: places[PACK.index(card) // 2] + rng.gauss(0, 0.03))
    if rng.random() < 0.5:
        pack.sort(key=lambda card: rng.gauss(6 if RANK[card] == TWO else RANK[card], 2.5))
    return [ascending(pack[13 * seat : 13 * seat + 13]) for seat in range(players)]


def eventful_deal(players, rng, **rules):
    """A game rich in bombs. Hands of unequal sizes make frozen seats common too."""
    hands = [hand[: rng.choice((2, 8, 13, 13, 13))] for hand in clumped_hands(players, rng)]
    hands[rng.randrange(players)] = ()
    spare = [card for card in PACK if not any(card in hand for hand in hands)]
    hands = [hand or spare[-rng.randint(1, 6) :] for hand in hands]  # with the 2s to be chopped
    return position(*map(" ".join, hands), first=None, **rules)


def eventful_move(game, rng):
    """A random move, but mostly a chop if there is one, and a lead of the highest card."""
    view = game.view(game.to_act[0])
    bombs = [move for move in view.legal if move.cards and combination_of(move.cards).is_bomb]
    liked = bombs if view.pile else [move for move in view.legal if view.hand[-1] in move.cards]
    return rng.choice(liked if liked and rng.random() < 0.8 else view.legal)


def position(*hands, moves=(), first=0, **rules):
    """These hands after these moves. With `first=None` the lowest card leads."""
    setup = {"hands": list(hands)} if first is None else {"hands": list(hands), "first": first}
    return play(new_game("thirteen", setup=setup, **rules), *moves)


def play(game, *moves):
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves(game.to_act[0])]


def refusal(game, move, seat=None):
    with pytest.raises(MoveError) as raised:
        game.play(game.to_act[0] if seat is None else seat, move)
    return raised.value
