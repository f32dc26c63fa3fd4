from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from cardnight import new_bot
from cardnight.games.thirteen.legality import legal_moves
from cardnight.games.thirteen.odds import unseen_cards
from cardnight.games.thirteen.order import PACK, ascending
from cardnight.games.thirteen.rules import apply
from cardnight.games.thirteen.search import estimate
from cardnight.games.thirteen.solver import winning_moves
from cardnight.games.thirteen.state import Turn
from cardnight.games.thirteen.view import view
from tests.contract.playing import play_randomly
from tests.contract.variants import variant_cases
from tests.games.thirteen.positions import play, position
from tests.games.thirteen.probe import reshuffle_hidden

AMPLE = 10**6


def proved(game):
    return {str(move) for move in winning_moves(game.view(game.to_act[0]))}


def ending(*hands, spare="", **rules):
    """Every card but these, and the `spare` ones that were not dealt, went on an earlier pile."""
    game = position(*hands, **rules)
    held = " ".join((*hands, spare)).split()
    gone = tuple(card for card in PACK if card not in held)
    earlier = tuple(Turn(seat, gone[seat :: len(hands)]) for seat in range(len(hands)))
    game._state = replace(game._state, cleared=(earlier,))
    return game


def every_deal(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for others in every_deal([card for card in cards if card not in hand], sizes[1:]):
            yield (hand, *others)


def wins_them_all(states, seat):
    """`seat` cannot tell the `states` apart, so it must make the same move in each."""
    state = states[0]
    if state.places:
        return state.places[0] == seat
    following = {}
    for each in states:
        for move in legal_moves(each, each.turn):
            following.setdefault(move, []).append(each)
    return (any if state.turn == seat else all)(
        wins_them_all([apply(each, each.turn, move) for each in alike], seat)
        for move, alike in following.items()
    )


def by_brute_force(state):
    seat, seen = state.turn, view(state, state.turn)
    sizes = [size for other, size in enumerate(seen.cards_left) if other != seat]
    states = [
        replace(state, hands=(*hands[:seat], seen.hand, *hands[seat:]))
        for hands in every_deal(unseen_cards(seen), sizes)
    ]
    return {
        move for move in seen.legal if wins_them_all([apply(s, seat, move) for s in states], seat)
    }


def small_ending(variant, rng):
    """Of a few ranks, so that pairs, runs and bombs are common."""
    ranks = rng.choice(("KA2", "QKA2", "A2", "JQKA2"))
    sizes = {2: (5, rng.randint(2, 4)), 3: (4, 2, rng.randint(1, 3)), 4: (4, 2, 2, 1)}
    sizes = sizes[variant.players]
    cards = [card for card in PACK if card.rank in ranks or (ranks == "A2" and card.rank == "5")]
    rng.shuffle(cards)
    hands = [" ".join(ascending(cards.pop() for _ in range(size))) for size in sizes]
    spare = " ".join(cards[: rng.randint(0, 4 - variant.players)])
    game = ending(*hands, spare=spare, first=rng.randrange(len(hands)), **variant.rules)
    play_randomly(game, rng, moves=rng.randrange(4))
    return game


@pytest.mark.parametrize("variant", variant_cases("thirteen")[::3])
def test_it_agrees_with_brute_force(variant):
    rng, wins = Random(str(variant)), 0
    while wins < 2:
        state = small_ending(variant, rng)._state
        if not state.places:
            found = winning_moves(view(state, state.turn), AMPLE)
            assert set(found) == by_brute_force(state)
            wins += bool(found)


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        (ending("4S 2H", "AS KS", spare="9D"), {"2H", "4S"}),
        (ending("4S 2H", "AS", spare="9D"), {"2H"}),
    ],
    ids=["a 2 takes the lead back", "a rival has one card"],
)
def test_planted_endings(game, moves):
    assert proved(game) == moves


def test_a_long_hand_runs_out_in_plays_that_a_short_one_cannot_answer():
    found = proved(position("3S 3H 4S 5S 6S 7S 9C 9D 9H JS JD KS KD", "5D"))
    assert "3S 4S 5S 6S 7S" in found
    assert "3S 3H" in found
    assert not found & {"3S", "KD"}


@pytest.mark.parametrize(
    ("bombs", "moves"), [("classic", {"2D 2H"}), ("southern", set())], ids=["classic", "southern"]
)
def test_four_of_a_kind_may_chop_a_pair_of_twos(bombs, moves):
    hands = ("3S 2D 2H", "9S 9C 9D 9H", "4S")
    game = ending(*hands, bombs=bombs)
    assert proved(game) == moves


@pytest.mark.parametrize(("comes_back", "moves"), [(False, {"2H"}), (True, set())])
def test_a_seat_that_has_passed_may_come_back_with_a_bomb(comes_back, moves):
    hands = ("3S 2H", "5S 6S", "9S 9C 9D 9H")
    game = play(ending(*hands, first=1, bomb_after_pass=comes_back), "5S", "pass")
    assert proved(game) == moves


def test_nothing_wins_once_first_place_is_taken():
    assert not proved(position("3S", "2H", "4S 5S", moves=["3S"], play_out=True))


def test_with_no_budget_it_proves_only_a_move_that_goes_out():
    assert winning_moves(ending("4S 2H", "AS").view(0), budget=0) == ()
    assert list(map(str, winning_moves(ending("4S 4H", "AS").view(0), budget=0))) == ["4S 4H"]


@pytest.mark.parametrize("points", [False, True], ids=["win", "points"])
@pytest.mark.parametrize("variant", variant_cases("thirteen")[::19])
def test_the_bot_never_lets_a_proved_win_go(variant, points):
    rng, rival = Random(str(variant)), new_bot("normal", seed=1)
    game = variant.deal(rng)
    while game.result or not winning_moves(seen := game.view(game.to_act[0])):
        if game.result:
            game = variant.deal(rng)
        else:
            game.play(seen.seat, rival.choose(seen))
    state, seat = game._state, seen.seat
    while not state.places:
        state = reshuffle_hidden(state, seat, rng)
        seen = view(state, state.turn)
        if state.turn == seat:
            best = estimate(seen, 1, 1e-9, points=points)[0]
            assert (best.certain, best.chance) == (True, 1)
        state = apply(state, state.turn, best.move if state.turn == seat else rival.choose(seen))
    assert state.places[0] == seat
