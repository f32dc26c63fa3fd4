from functools import partial

import pytest

from tests.games.speed import positions
from tests.games.speed.positions import hand, legal, refusal

position = partial(positions.position, jokers=True)


def test_a_joker_goes_on_anything_and_takes_anything():
    game = position(["JK 2C 4C", "JK 5D 9D"])
    assert legal(game) == ["JK@0", "JK@1"]
    game.play(0, "jk@1")
    assert legal(game, 1) == ["5D@1", "9D@1", "JK@0", "JK@1", "catch"]


def test_a_playable_joker_stops_a_flip():
    assert refusal(position(["JK 2C", "2D"]), "flip", seat=1).code == "someone_can_play"


def test_a_joker_stands_for_any_rank_in_a_run():
    game = position(["8H JK TD 2C", "2D"], sequences=True)
    assert {"8H JK TD@0", "JK TD@1", "8H JK@0"} <= set(legal(game))


def test_a_run_on_a_joker_is_laid_as_given_or_must_be_put_in_order():
    game = position(["4H 5H 6H 9C", "2D"], centre=["JK", "QC"], sequences=True)
    assert refusal(game, "5H 4H 6H@0").code == "ambiguous_run"
    game.play(0, "6H 5H 4H@0")
    assert game.view(0).tops[0] == "4H"


@pytest.mark.parametrize(
    ("held", "draw", "move"),
    [("JK", "", "JK@0"), ("JK 8H", "", "8H@0"), ("8H", "JK JK", "8H@0"), ("8H JK", "", "8H JK@0")],
)
def test_a_joker_cannot_be_left_for_last(held, draw, move):
    game = position([held, "2D"], draw=[draw, ""], sequences=True)
    assert move not in legal(game)
    assert refusal(game, move).code == "joker_last"


def test_a_lone_joker_is_not_playable_so_the_table_may_flip():
    assert legal(position(["JK", "2D"], side=["3S", "9S"])) == ["flip"]


def test_a_right_catch_puts_two_cards_under_the_offenders_draw_pile():
    game = position(["JK 8H 2C 2H 2S", "2D"], draw=["3C 3H", "TS TH TD"])
    game.play(0, "JK@1")
    game.play(1, "catch")
    assert (game.events[0].foul, game.events[0].count) == (True, 2)
    assert game._state.draw == (("3H", "TS", "TH"), ("TD",))


def test_a_wrong_catch_costs_what_a_short_draw_pile_has():
    game = position(["JK 2C 2H 2S 3C", "2D"], draw=["4C 4H", ""])
    game.play(0, "JK@1")
    game.play(1, "catch")
    assert (game.events[0].foul, game.events[0].count) == (False, 1)
    assert (hand(game, 1), game.view(0).cards_left) == ("2D 4H", (5, 2))


def test_a_joker_is_caught_once_by_another_seat_even_when_covered():
    game = position(["JK 8H 2C", "2D 4D"])
    game.play(0, "JK@1")
    game.play(0, "2C@1")
    assert refusal(game, "catch").code == "own_joker"
    game.play(1, "catch")
    assert refusal(game, "catch", seat=1).code == "nothing_to_catch"


def test_the_next_joker_or_flip_ends_the_chance_to_catch():
    game = position(["JK 2C 4C", "JK TD 4D"], side=["5S", "9S"])
    game.play(0, "JK@1")
    game.play(1, "JK@1")
    assert ("catch" in legal(game, 0), "catch" in legal(game, 1)) == (True, False)
    game.play(1, "TD@1")
    game.play(1, "flip")
    assert refusal(game, "catch").code == "nothing_to_catch"


def test_a_foul_looks_like_a_fair_joker_until_it_is_caught():
    foul, fair = position(["JK 8H", "2D"]), position(["JK 4H", "2D"])
    for game in (foul, fair):
        game.play(0, "JK@1")
    assert (foul.view(1), foul.view(None)) == (fair.view(1), fair.view(None))
