from collections import Counter
from random import Random
from statistics import mean, stdev

import numpy as np
import pytest

from cardnight import new_game
from cardnight.bots.simulation import simulate
from cardnight.core.cards import DECK
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import put_chip
from cardnight.games.sequence.kernel.encoding import move_number, seen_game, set_draw_pile, set_pile
from cardnight.games.sequence.kernel.moves import list_moves, random_move
from cardnight.games.sequence.kernel.turns import play
from cardnight.games.sequence.view import view
from tests.contract.playing import play_randomly
from tests.contract.variants import variant_cases
from tests.games.sequence.positions import crowded, position

pytestmark = pytest.mark.slow  # only entry points are cached, so these compile on every run
MOVES, DICE = np.zeros(at.MOST_MOVES, np.int64), np.zeros(1, np.int64)


def twin_of(state):
    twin, chips = seen_game(view(state, state.turn))
    for team, space in chips:
        put_chip(twin, team, space)
    for seat, hand in enumerate(state.hands):
        set_pile(twin, at.HANDS + 2 * seat, hand)
    set_draw_pile(twin, state.draw)
    twin[at.UNDEALT : at.LINES], twin[at.IDLE_TURNS] = 0, state.idle_turns
    return twin


def draw_pile(twin):
    return [DECK[card] for card in twin[at.DRAW : at.DRAW + twin[at.DRAW_SIZE]]][::-1]


def follow_reshuffle(twin, state, seat):
    """The two shuffle differently: check that it was the same cards, then take the rules' order."""
    once, twice = twin[at.HANDS + 2 * seat : at.HANDS + 2 * seat + 2]
    hand = [card for n, card in enumerate(DECK) for copies in (once, twice) if copies >> n & 1]
    assert len(hand) == len(state.hands[seat])
    assert Counter(hand + draw_pile(twin)) == Counter(state.hands[seat] + state.draw)
    set_pile(twin, at.HANDS + 2 * seat, state.hands[seat])
    set_draw_pile(twin, state.draw)


def play_both(game, *opening):
    """To the end, with the kernel's own random moves. Returns the game's last state."""
    twin, opening = twin_of(game._state), list(opening)
    while not game.result:
        assert twin[at.OUTCOME] == at.PLAYING
        seat, reshuffles = game.to_act[0], game._state.reshuffles
        legal = {move_number(move): move for move in game.legal_moves(seat)}
        assert sorted(MOVES[: list_moves(twin, MOVES)]) == sorted(legal)
        number = random_move(twin, MOVES, DICE)
        if opening:
            number = {str(move): number for number, move in legal.items()}[opening.pop(0)]
        game.play(seat, legal[number])
        play(twin, number, DICE)
        if game._state.reshuffles > reshuffles:
            follow_reshuffle(twin, game._state, seat)
        assert twin[at.TURN] == game._state.turn
    teams = len(game._state.chips)
    assert twin[at.OUTCOME] == min(game.result.winners, default=at.DRAWN)
    fresh = twin_of(game._state)
    for part in (slice(at.FREE, at.CHIPS + 2 * teams), slice(at.HANDS, at.DRAW)):
        assert list(twin[part]) == list(fresh[part])
    assert draw_pile(twin) == draw_pile(fresh)
    return game._state


@pytest.mark.parametrize("variant", variant_cases("sequence"))
def test_the_kernel_agrees_with_the_rules_move_by_move(variant):
    rng, DICE[0] = Random(str(variant)), 1
    for _ in range(4):
        play_both(variant.deal(rng))


def test_they_agree_through_reshuffles_and_full_boards():
    DICE[0] = 2
    ends = [play_both(new_game("sequence", 3, seed=n, sequences_to_win=2)) for n in range(30)]
    assert any(state.reshuffles for state in ends)
    assert any(state.result.reason == "board_full" for state in ends)


def test_they_agree_when_all_pass():
    game = position("JS", "JH", rules={"jacks": True})
    assert play_both(game).result.reason == "all_passed"


@pytest.mark.parametrize("ends", ["a1-e1", "b1-f1", "c1-g1"])
def test_they_agree_on_a_choice_of_five(ends):
    play_both(position("5S JD", "2H JS", blue="b1 c1 d1 f1 g1"), f"5S@e1 {ends}")


def test_nine_in_a_row_wins_whichever_five_was_locked():
    game = position("6S 2S 9S", "2H 3H", blue="c1 d1 e1 g1 h1 a2", draw="7C 7C")
    state = play_both(game, "6S@f1 c1-g1", "2H@e6", "2S@b1")
    assert state.result.winners == (0,)


@pytest.mark.parametrize(
    "game",
    [
        position("2S 2S 3S 4H", "AH", green="b1 g9"),
        position("JD JC JS JH 2S 5S", "AH", **crowded("e1", "e6", "h8")),
        position("5S JD 9H", "AH", blue="b1 c1 d1 f1 g1"),
    ],
    ids=["plain", "jacks", "choice"],
)
def test_every_legal_move_is_equally_likely(game):
    twin, legal, DICE[0] = twin_of(game._state), game.legal_moves(0), 3
    drawn = Counter(random_move(twin, MOVES, DICE) for _ in range(300 * len(legal)))
    assert set(drawn) == set(map(move_number, legal))
    assert all(220 < times < 380 for times in drawn.values())


@pytest.mark.parametrize("players", [2, 3])
def test_simulated_games_are_like_the_librarys(players):
    rng, games = Random(players), [new_game("sequence", players, seed=n) for n in range(120)]
    for game in games:
        play_randomly(game, rng)
    simulated = simulate("sequence", 20_000, players, seed=1)

    def agree(sample, total):
        return abs(mean(sample) - total / simulated.games) < 4 * stdev(sample) / len(sample) ** 0.5

    assert agree([len(game.history) for game in games], simulated.moves)
    for seat, wins in enumerate(simulated.wins):
        assert agree([int(seat in game.result.winners) for game in games], wins)
    assert max(simulated.wins) - min(simulated.wins) < 500
