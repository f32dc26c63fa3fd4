import pytest

from tests.games.speed.positions import hand, legal, position, refusal


def test_a_card_goes_one_rank_up_or_down_in_any_suit():
    game = position(["6S 7H 8C 9D KH", "2D"])
    assert legal(game) == ["6S@0", "8C@0", "KH@1"]


def test_the_ace_sits_between_the_king_and_the_two():
    assert legal(position(["AS", "5D"], centre=["KD", "2C"])) == ["AS@0", "AS@1"]
    assert legal(position(["KS 2S QS 3S", "5D"], centre=["AD", "8C"])) == ["2S@0", "KS@0"]


def test_the_hand_refills_to_five_at_once():
    game = position(["8H 2C 3C", "2D"], draw=["4C 5C 6C 9C", ""])
    game.play(0, "8H@0")
    assert hand(game) == "2C 3C 4C 5C 6C"
    assert game.view(1).cards_left == (6, 1)


def test_doubles_lets_a_card_go_on_its_own_rank():
    game = position(["7H 8H 9H", "2D"], doubles=True)
    assert legal(game) == ["7H@0", "8H@0"]
    assert game.view(0).fits["7"] == ("6", "7", "8")


def test_two_copies_of_a_card_are_one_move():
    game = position(["8H 8H", "2D", "2C"], centre=["7D", "QC", "4S"])
    assert legal(game) == ["8H@0"]
    game.play(0, "8H@0")
    assert hand(game) == "8H"


def test_a_run_steps_one_way_and_passes_through_the_ace():
    game = position(["KH AS 2C QH", "5D"], centre=["QC", "8D"], sequences=True)
    assert legal(game) == ["KH AS 2C@0", "KH AS@0", "KH@0"]


def test_a_run_never_repeats_a_rank_even_with_doubles():
    game = position(["7H 8H 8S", "2D"], sequences=True, doubles=True)
    assert legal(game) == ["7H@0", "8H@0", "8S@0"]


@pytest.mark.parametrize("typed", ["8H 9S TD@0", "TD 9S 8H@0", "9s, 10♦, 8♥ 0"])
def test_a_run_is_laid_in_order_however_it_is_typed(typed):
    game = position(["8H 9S TD 2C", "2D"], sequences=True)
    game.play(0, typed)
    assert game.events[0].cards == ("8H", "9S", "TD")
    assert game.view(0).tops == ("TD", "QC")


@pytest.mark.parametrize("typed", ["th@0", " 10h @ 0 ", "10♥ 0", "T♡@0", "10♥️@0"])
def test_a_play_is_read_as_people_type_it(typed):
    game = position(["TH 2C", "2D"], centre=["9D", "QC"])
    game.play(0, typed)
    assert str(game.history[0][1]) == "TH@0"


@pytest.mark.parametrize(
    ("move", "rules", "code"),
    [
        ("snap", {}, "unknown_move"),
        ("", {}, "unknown_move"),
        ("8H", {}, "pile_missing"),
        ("8H@", {}, "pile_missing"),
        ("8H on 1", {}, "pile_missing"),
        ("8H on pile 0", {}, "pile_missing"),
        ("8H@-1", {}, "unknown_move"),
        ("8H@0.1", {}, "unknown_move"),
        ("8X@0", {}, "unknown_card"),
        ("8H@2", {}, "no_such_pile"),
        ("8S@0", {}, "card_not_held"),
        ("8H 8H@0", {"sequences": True}, "card_repeated"),
        ("8H@1", {}, "does_not_fit"),
        ("8H 9H@0", {}, "one_card_at_a_time"),
        ("8H 2C@0", {"sequences": True}, "not_a_run"),
        ("8H 9H@1", {"sequences": True}, "does_not_fit"),
        ("flip", {}, "you_can_play"),
        ("catch", {}, "nothing_to_catch"),
        ("speed", {}, "cards_left"),
    ],
)
def test_a_refusal_has_a_code_and_a_sentence(move, rules, code):
    refused = refusal(position(["8H 9H 2C", "2D"], **rules), move)
    assert refused.code == code
    assert str(refused).endswith(".")


def test_a_card_that_does_not_fit_is_told_what_would():
    refused = refusal(position(["2C", "8D"]), "2C@1")
    assert str(refused) == "2♣ doesn't go on Q♣. That pile takes J or K."


@pytest.mark.parametrize("call", ["speed", "Speed!", " SPEED "])
def test_the_first_call_wins_and_until_then_the_others_play_on(call):
    game = position(["8H", "9S"])
    game.play(0, "8H@0")
    assert (game.result, legal(game)) == (None, ["speed"])
    game.play(1, "9S@0")
    game.play(1, call)
    assert (game.result.winners, game.result.reason, game.to_act) == ((1,), "speed", ())
