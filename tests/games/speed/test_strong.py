from random import Random

import pytest

from cardnight import new_bot, new_game
from cardnight.games.speed.evidence import saw_foul
from cardnight.games.speed.moves import CATCH
from tests.games.speed.positions import position
from tests.games.speed.probe import reshuffle_hidden
from tests.games.speed.test_tactics import choices

LONG_DRAW = "2D 2S 3D 3S"


def after_plays(hand, draw, *plays, centre=("7D", "QC"), own_draw="2H", **rules):
    """Seat 1 has made `plays`, and seat 0 holds a card that goes on none of them."""
    game = position(["2C", hand], centre, [own_draw, draw], jokers=True, **rules)
    for play in plays:
        game.play(1, play)
    return game


def catches(game):
    return choices("strong", game) == {"catch"}


def test_it_flips_calls_and_waits():
    assert choices("strong", position(["2C", "2D"])) == {"flip"}
    assert choices("strong", position(["", "2D"])) == {"speed"}
    assert choices("strong", position(["2C", "8D"])) == {"None"}


def test_it_continues_its_own_hand():
    assert choices("strong", position(["6H 8H 9H TH 2C", "2D"])) == {"8H@0"}
    assert choices("strong", position(["8H 9H TH 2C", "2D"], sequences=True)) == {"8H 9H TH@0"}


def test_it_catches_a_card_that_cannot_have_been_drawn_since():
    assert catches(after_plays("JK 8D 4D", "", "JK@0", "8D@0"))


def test_it_waits_while_the_card_may_have_been_drawn_since():
    assert not catches(after_plays("JK 8D 4D 4H 4S", LONG_DRAW, "JK@0", "8D@0"))


def test_it_catches_more_fitting_cards_than_were_drawn():
    plays = "JK@0", "8D@0", "JD@1"
    assert catches(after_plays("JK 8D JD 4H 4S", "3D", *plays))
    assert not catches(after_plays("JK 8D JD 4H 4S", "3D 3S", *plays))


def test_it_catches_a_run_that_shows_a_card_that_fitted():
    assert catches(after_plays("8D JK TD 4H 4S", LONG_DRAW, "8D JK TD@0", sequences=True))


def test_it_catches_a_joker_played_while_a_joker_was_on_top():
    assert catches(after_plays("JK 4C 4D 4H 4S", LONG_DRAW, "JK@1", centre=("JK", "QC")))


def test_a_card_that_had_to_be_kept_for_last_is_no_evidence():
    assert not catches(after_plays("JK 8D", "", "JK@0", "8D@0"))


def test_it_spends_no_time_on_a_catch_that_would_shed_nothing():
    game = after_plays("JK 8D 4D", "", "JK@0", "8D@0", own_draw="")
    assert saw_foul(game.view(0))
    assert not catches(game)


def among_random_bots(players, games, **rules):
    """Each position at which seat 0 may act, with the strong bot's choice there."""
    rng = Random(players)
    for seed in range(games):
        game, bot = new_game("speed", players, seed, jokers=True, **rules), new_bot("strong", seed)
        while game.result is None:
            seat = rng.choice(game.to_act)
            legal = game.legal_moves(seat)
            if seat == 0:
                move = bot.choose(game.view(0))
                yield game, move
            else:  # they seldom catch, which leaves time for evidence to gather
                move = rng.choice([each for each in legal if each != CATCH] or [None] * 9 + [CATCH])
            if move:
                game.play(seat, move)


@pytest.mark.parametrize(("players", "sequences"), [(2, False), (2, True), (3, True), (6, True)])
@pytest.mark.slow
def test_it_catches_fouls_and_nothing_else_and_never_fouls(players, sequences):
    caught = jokers_played = 0
    for game, move in among_random_bots(players, 80 // players, sequences=sequences):
        if saw_foul(game.view(0)):
            assert game._state.catchable.foul
        if move == CATCH or "JK" in str(move):
            twin = game.copy()
            twin.play(0, move)
            assert twin.events[0].foul if move == CATCH else not twin._state.catchable.foul
            caught += move == CATCH
            jokers_played += move != CATCH
    assert caught
    assert jokers_played


def test_it_chooses_the_same_whatever_the_hidden_cards_are():
    rng = Random(0)
    for game, _ in among_random_bots(2, 4, sequences=True):
        twin = game.copy()
        twin._state = reshuffle_hidden(game._state, 0, rng)
        first, second = (new_bot("strong", seed=1).choose(each.view(0)) for each in (game, twin))
        assert first == second
