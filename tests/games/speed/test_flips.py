from collections import Counter

from cardnight import new_game
from tests.games.speed.positions import legal, position, refusal
from tests.games.speed.probe import all_cards


def test_anyone_may_flip_when_nobody_can_play():
    game = position(["2C", "2D"], side=["3S 4S", "9S TS"])
    assert (game.to_act, legal(game, 0), legal(game, 1)) == ((0, 1), ["flip"], ["flip"])
    assert game.view(None).stuck
    game.play(1, "flip")
    assert (game.view(0).tops, game.view(0).side) == (("3S", "9S"), (1, 1))


def test_no_flip_while_someone_can_play_or_is_out():
    game = position(["2C", "8H"], side=["3S", "9S"])
    assert refusal(game, "flip").code == "someone_can_play"
    game.play(1, "8H@0")
    assert refusal(game, "flip").code == "someone_is_out"
    assert game.to_act == (1,)


def test_a_pile_with_no_side_card_keeps_its_top():
    game = position(["2C", "2D"], side=["3S", ""])
    game.play(0, "flip")
    assert (game.events[0].piles, game.view(0).tops) == ((0,), ("3S", "QC"))


def test_a_reshuffle_deals_equal_side_piles_and_keeps_the_odd_card():
    game = position(["2C", "2D"], centre=["7D 3S 3H 9C", "QC 3D 3C"])
    game.play(0, "flip")
    view = game.view(0)
    assert [event.kind for event in game.events] == ["reshuffled", "flipped"]
    assert view.side == (2, 2)
    assert Counter(view.face_up) + Counter(view.reshuffled) == Counter("73339Q3")


def test_play_goes_on_with_every_card_after_the_side_piles_run_out_twice():
    # Only the ace helps, so a game lasts through a reshuffle whenever the ace is the odd card.
    setup = {"hands": ["2C", "2D"], "centre": ["7D AS", "QC"]}
    lasted = 0
    for seed in range(30):
        game = new_game("speed", seed=seed, setup=setup)
        pack, reshuffles = Counter(all_cards(game._state)), 0
        while game.result is None:
            game.play(0, game.legal_moves(0)[0])
            reshuffles += game.events[0].kind == "reshuffled"
            assert Counter(all_cards(game._state)) == pack
        assert game.result.reason == "speed"
        lasted += reshuffles >= 2
    assert lasted


def test_a_blocked_game_goes_to_the_fewest_cards_in_hand_and_draw_pile():
    game = position(["2C", "2D 2H"], draw=["4C 4D", ""], side=["8D", "8C"])
    game.play(0, "flip")
    assert (game.result.winners, game.result.reason) == ((1,), "blocked")


def test_a_tie_in_a_blocked_game_is_shared():
    game = position(["2C", "2D"], side=["8D", "8C"])
    game.play(0, "flip")
    assert game.result.winners == (0, 1)


def test_a_covered_card_that_would_help_keeps_the_game_going():
    game = position(["2C", "2D"], centre=["7D 3S", "QC"], side=["8D", "8C"])
    game.play(0, "flip")
    assert game.result is None
