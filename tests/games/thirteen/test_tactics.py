"""How the bots play."""

from random import Random

import pytest

from cardnight.games.thirteen.tactics import easy, lowest, normal
from tests.games.thirteen.positions import position

FULL_HAND = "3D 4D 6D 7D 9D TD QD KD 3H 6H 9H QH"


def choice(tactic, game):
    return str(tactic(game.view(game.to_act[0]), Random(0)))


def test_lowest_leads_the_longest_play_that_holds_its_lowest_card():
    assert choice(lowest, position("3S 3C 4S 5S 8S 9S TS JS QS", FULL_HAND)) == "3S 4S 5S"


@pytest.mark.parametrize("tactic", [lowest, easy])
@pytest.mark.parametrize(("pile", "answer"), [("4D", "5S"), ("KD", "2S"), ("QD QH", "pass")])
def test_the_cheapest_answer(tactic, pile, answer):
    assert choice(tactic, position(FULL_HAND, "5S 6S 7S 2S", moves=[pile])) == answer


def test_normal_keeps_a_run_whole():
    assert choice(normal, position(FULL_HAND, "5S 6S 7S 8S JC 3C", moves=["4D"])) == "JC"


def test_normal_does_not_spend_a_two_on_a_low_card():
    hand = "3S 3C 4S 5C 8S JC AS 2H"
    assert choice(normal, position(FULL_HAND, hand, moves=["6D"])) in ("8S", "JC")


def test_normal_keeps_its_twos_while_its_hand_is_far_from_done():
    hand = "3S 4C 6S 7C 9S TC QS 2D 2H"
    assert (
        choice(normal, position("3D 3H 4D 6D 7D 9D TD QD KD JH AH", hand, moves=["3D 3H"]))
        == "pass"
    )


def test_normal_keeps_a_bomb_for_a_two():
    hand = "8S 8C 8D 8H 3S 4C"
    assert choice(normal, position(FULL_HAND, hand, moves=["7D"])) == "pass"
    assert choice(normal, position(f"{FULL_HAND} 2S", hand, moves=["2S"])) == "8S 8C 8D 8H"


def test_normal_blocks_a_player_with_one_card():
    assert choice(normal, position("4S 7S 7C JS", "9H")) == "7S 7C"
    assert choice(normal, position("3S 5H 6H", "4S 8S AH", "9H", moves=["3S"])) == "AH"


def test_normal_spends_its_twos_once_it_is_far_behind():
    hand = "3S 4C 6S 7C 9S TC QS 2D 2H"
    assert choice(normal, position("3D 3H 4D 6D 7D 9D", hand, moves=["3D 3H"])) == "2D 2H"


def test_normal_takes_a_sure_way_out():
    assert choice(normal, position("3S 2H", FULL_HAND)) == "2H"


@pytest.mark.parametrize("play_out", [False, True])
@pytest.mark.parametrize(
    ("rival", "pile", "hand", "answer"),
    [
        (
            "3D 4D 6D 7D TD QD KD 3H",
            "2H",
            "3S 5C 6H 7S 7C 8S 8C 9S 9C TC JH AC",
            "7S 7C 8S 8C 9S 9C",
        ),
        ("4D 4H", "KD", "3S 5C 7S 9C JS 2H", "2H"),
        ("3H 7D 9D 9H", "KD", "4H 5S 6S 6C 8S 8H TH QS QH AD AH", "AD"),
    ],
    ids=["takes a chop", "saves a 2 from rot", "avoids being frozen"],
)
def test_normal_plays_for_southern_points_where_it_would_pass(
    rival, pile, hand, answer, play_out, monkeypatch
):
    def under(scoring):
        hands = f"{rival} {pile}", hand
        return choice(normal, position(*hands, moves=[pile], scoring=scoring, play_out=play_out))

    assert under("southern") == answer
    monkeypatch.setattr("cardnight.games.thirteen.tactics.SHED", 0)  # so that points alone decide
    assert (under("simple"), under("southern")) == ("pass", answer)
