"""Passing, clearing the pile, going out and scoring."""

import pytest

from tests.games.thirteen.positions import legal, play, position, refusal

THREE_PAIRS = "5S 5C 6S 6C 7S 7C"
FOUR_PAIRS = f"{THREE_PAIRS} 8S 8C"


def test_only_the_seat_to_play_may_move_and_a_leader_may_not_pass():
    game = position("3S 5S", "4S")
    assert refusal(game, "4S", seat=1).code == "not_your_turn"
    assert refusal(game, "pass").code == "leader_must_play"


def test_the_pile_clears_when_the_turn_comes_back():
    game = position("3S 5S 5C", "4S", "6S", moves=["3S", "pass", "pass"])
    view = game.view(0)
    assert (view.turn, view.pile, view.plays, view.passed) == (0, (), (), ())
    assert [event.kind for event in view.events] == ["passed", "cleared"]
    assert "5S 5C" in legal(game)


def test_a_pass_lasts_the_pile():
    game = position("3S 9S 4C", "KS 4S", "6S TS 4D", moves=["3S", "pass", "6S", "9S"])
    assert (game.to_act, game.view(None).passed) == ((2,), (1,))


def test_a_play_that_nobody_is_left_to_answer_wins_the_pile_at_once():
    game = position("3S 9S", "KS 4S", "6S TS 4D", moves=["3S", "pass", "6S", "pass"])
    assert (game.to_act, game.view(None).pile) == ((2,), ())
    game = position("3S 9S", "4S 5S", "6S", moves=["3S", "4S", "6S"], play_out=True)
    play(game, "pass", "pass")
    assert (game.to_act, game.view(None).pile) == ((0,), ())


def test_without_the_lock_out_a_seat_is_asked_again():
    moves = ["3S", "pass", "6S", "9S"]
    game = position("3S 9S 4C", "KS 4S", "6S TS 4D", moves=moves, pass_locks_out=False)
    assert legal(game) == ["KS", "pass"]


def after_a_two(hand, **rules):
    """Seat 1 has passed, and is asked again because of a 2."""
    return position("3S 4S", hand, "2S 4D", moves=["3S", "pass", "2S", "pass"], **rules)


def test_a_seat_that_passed_is_asked_about_a_two_whatever_it_holds():
    game = after_a_two("2H 9D")
    assert (game.to_act, legal(game)) == ((1,), ["pass"])
    assert refusal(game, "2H").code == "only_a_bomb"


def test_a_seat_that_bombs_is_back_in():
    game = play(after_a_two(f"{THREE_PAIRS} 9D"), THREE_PAIRS)
    assert (game.to_act, game.view(None).passed) == ((2,), (0,))


def test_southern_rules_take_four_pairs_to_come_back():
    game = after_a_two(FOUR_PAIRS, bombs="southern")
    assert legal(game) == [FOUR_PAIRS, "pass"]
    assert "four or more pairs" in str(refusal(game, THREE_PAIRS))


def test_a_run_up_to_a_two_asks_nobody_again():
    moves = ["3S 4S 5S", "pass", "KS AS 2S", "pass"]
    game = position("3S 4S 5S 9S", "9D", "KS AS 2S 4D", moves=moves, twos_in_runs=True)
    assert (game.to_act, game.view(None).pile) == ((2,), ())


def test_the_first_out_wins_a_point_for_every_card_held():
    game = position("3S", "4S 5S", "6S 7S 8S", moves=["3S"])
    result = game.result
    assert (result.winners, result.reason) == ((0,), "went_out")
    assert (result.places, result.points) == ((0,), (5, -2, -3))
    assert (game.to_act, game.view(0).turn) == ((), None)


@pytest.mark.parametrize("points", [(1, -1), (2, 0, -2), (3, 1, -1, -3)])
def test_play_out_scores_by_place(points):
    hands = ["3S", "4S", "5S", "6S"][: len(points)]
    result = position(*hands, moves=hands[:-1], play_out=True).result
    assert (result.winners, result.reason) == ((0,), "played_out")
    assert (result.places, result.points) == (tuple(range(len(points))), points)


def test_the_next_seat_with_cards_leads_after_an_unbeaten_last_play():
    moves = ["AS", "pass", "pass"]
    game = position("4S 5S", "AS", "6S 7S", first=1, moves=moves, play_out=True)
    assert (game.to_act, game.view(None).places) == ((2,), (1,))
    assert refusal(game, "pass", seat=1).code == "already_out"
