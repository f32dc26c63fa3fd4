from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cardnight import new_bot
from cardnight.core.cards import CARDS, without
from cardnight.core.seats import with_item
from cardnight.games.sequence.board import CORNERS, SPACES, mask_of
from cardnight.games.sequence.cards import JACKS, pack
from cardnight.games.sequence.fives import winning_fives
from cardnight.games.sequence.moves import Exchange, Play
from cardnight.games.sequence.rules import legal_moves
from cardnight.games.sequence.search import estimate
from cardnight.games.sequence.solver import TURNS, winning_moves
from cardnight.games.sequence.turns import apply
from cardnight.games.sequence.view import view
from tests.contract.variants import variant_cases
from tests.games.sequence.positions import crowded, position
from tests.games.sequence.probe import reshuffle_hidden

ONE = {"sequences_to_win": 1}
NO_JACKS = {**ONE, "jacks": False}
OPEN_THREE = "d7 e7 f7"  # c7 is 9C and g7 is QH; beyond them are 9S on b7, and QD on h7


def proved(state):
    return [str(move) for move in winning_moves(view(state, state.turn))]


def with_discarded(game, cards):
    state, cards = game._state, tuple(CARDS[card] for card in cards.split())
    draw = tuple((Counter(state.draw) - Counter(cards)).elements())
    return replace(state, draw=draw, discards=cards)


def test_a_fork_wins_unless_a_one_eyed_jack_is_unseen():
    game = position("9C 9S QH", "2H", blue=OPEN_THREE, rules=ONE)
    assert proved(game._state) == []
    assert proved(with_discarded(game, "JH JH JS")) == []
    assert proved(with_discarded(game, "JH JH JS JS")) == ["9C@c7"]


def test_a_fork_is_too_slow_if_a_rival_might_win_first():
    game = position("9C 9S QH", "2H", blue=OPEN_THREE, green="b1 c1 d1", rules=NO_JACKS)
    assert proved(game._state) == []
    assert proved(with_discarded(game, "5S 5S")) == ["9C@c7"]


def test_two_rivals_can_block_both_ends():
    game = position("9C 9S QH", "2H", "3H", blue=OPEN_THREE, rules=NO_JACKS)
    assert proved(game._state) == []
    assert "9C@c7" in proved(with_discarded(game, "QH"))


def test_a_reshuffle_may_bring_the_jacks_back():
    game = position("9C 9S QH", "2H", blue=OPEN_THREE, rules=ONE)
    state = with_discarded(game, "JH JH JS JS")

    def drawn_down(left):
        return replace(state, draw=state.draw[:left], discards=state.discards + state.draw[left:])

    assert proved(drawn_down(1)) == []
    assert "9C@c7" in proved(drawn_down(2))


def test_the_quickest_win_comes_first():
    game = position("2C 9S QH 2S", "2H", blue=f"c7 {OPEN_THREE}", green="b1 g9", rules=NO_JACKS)
    found = proved(game._state)
    assert set(found[:2]) == {"9S@b7", "QH@g7"}
    assert {"dead 2S", "2C@e2"} < set(found[2:])


def forced(state, seat, hand, unseen, turns):
    """Every legal move of the cards in `hand`, against every one of any unseen card, or none."""
    if state.result or not turns:
        return bool(state.result) and seat in state.result.winners
    mover, cards = state.turn, hand if state.turn == seat else unseen

    def wins_after(move):
        held = replace(state, hands=with_item(state.hands, mover, cards))
        after, rest = apply(held, mover, move), without(cards, move.card)
        if mover == seat:
            return forced(after, seat, rest, unseen, turns - 1)
        return forced(after, seat, hand, rest, turns)

    legal = legal_moves(replace(state, hands=with_item(state.hands, mover, cards)), mover)
    outcomes = (wins_after(move) for move in legal if isinstance(move, Play))
    if mover == seat:
        return any(outcomes)
    idle = replace(state, turn=(mover + 1) % len(state.hands))
    return forced(idle, seat, hand, unseen, turns) and all(outcomes)


def by_brute_force(state, unseen):
    seat, hand = state.turn, state.hands[state.turn]
    return {
        move
        for move in legal_moves(state, seat)
        if hasattr(move, "card")
        and forced(
            apply(state, seat, move),
            seat,
            without(hand, move.card),
            unseen,
            TURNS - (not isinstance(move, Exchange)),
        )
    }


def small_ending(players, rules, rng):
    """Two crossing lines and two far spaces are in play, on a board that is otherwise locked."""
    lines = [[f"{column}7" for column in "bcdefgh"], [f"e{row}" for row in range(3, 10)]]
    spaces = [SPACES[name] for name in dict.fromkeys([*lines[0], *lines[1], "i2", "j4"])]
    state = position(*["2S", "3S", "4S", "5S"][:players], rules=rules, **crowded(*spaces))._state
    chips, locked = list(state.chips), sum(state.chips)
    if state.rules.sequences_to_win == 2:
        for team, row in enumerate(("1", "10")):
            first = mask_of(SPACES[column + row] for column in "bcde")
            chips[team], chips[1 - team] = chips[team] | first, chips[1 - team] & ~first
    for line, team in zip(lines, (0, rng.choice((0, 1))), strict=True):
        for name in rng.sample(line[1:-1], rng.choice((2, 3))):
            if not SPACES[name].bit & sum(chips):
                chips[team if rng.random() < 0.9 else -1] |= SPACES[name].bit
    near = [space.card for space in spaces if not space.bit & sum(chips)]
    cards = rng.sample(near, 3) + rng.sample(near + sorted(JACKS) * state.rules.jacks, 3)
    won = any(winning_fives(held | CORNERS, state.rules.sequences_to_win) for held in chips)
    if won or max(Counter(cards).values()) > 2:
        return small_ending(players, rules, rng)
    discards = tuple((Counter(pack(state.rules)) - Counter(cards)).elements())
    hands = with_item(state.hands, 0, tuple(cards[:4]))
    state = replace(state, hands=hands, chips=tuple(chips), locked=locked, discards=discards)
    return state, tuple(cards[4:])


@pytest.mark.slow
@pytest.mark.parametrize("jacks", [True, False])
@pytest.mark.parametrize("to_win", [1, 2])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_agrees_with_brute_force(players, to_win, jacks):
    rng, slow_wins = Random(f"{players} {to_win} {jacks}"), 0
    for _ in range(60):
        state, unseen = small_ending(players, {"sequences_to_win": to_win, "jacks": jacks}, rng)
        found = winning_moves(view(state, 0), budget=10**6)
        assert set(found) == by_brute_force(state, unseen)
        slow_wins += bool(found) and not apply(state, 0, found[0]).result
    assert slow_wins


@pytest.mark.parametrize("variant", variant_cases("sequence")[::7])
def test_a_proved_move_wins_whatever_the_others_hold(variant):
    rng, rival = Random(str(variant)), new_bot("normal", seed=1)
    game = variant.deal(rng)
    while game.result or not winning_moves(seen := game.view(game.to_act[0])):
        if game.result:
            game = variant.deal(rng)
        else:
            game.play(seen.seat, rival.choose(seen))
    seat = seen.seat
    state = apply(game._state, seat, winning_moves(seen)[-1])
    while not state.result:
        state = reshuffle_hidden(state, seat, rng)
        seen = view(state, state.turn)
        move = winning_moves(seen)[0] if state.turn == seat else rival.choose(seen)
        state = apply(state, state.turn, move)
    assert seat in state.result.winners


@pytest.mark.parametrize("effort", [0, 1e-9, 0.05])
def test_the_bot_takes_a_proved_win_and_calls_it_certain(effort):
    game = position("9C 9S QH 2S", "2H", blue=OPEN_THREE, green="b1 c1 d1", rules=NO_JACKS)
    seen = view(with_discarded(game, "5S 5S"), 0)
    missed = next(move for move in seen.legal if str(move) == "9S@i1")
    found = estimate(seen, 1, effort, keep=missed)
    assert (str(found[0].move), found[0].chance, found[0].certain) == ("9C@c7", 1, True)
    assert {each.move for each in found if each.certain} == set(winning_moves(seen))
    assert missed in [each.move for each in found if not each.certain]
