from random import Random

import pytest
from rating_order import alone

import cardnight
from cardnight.bots.levels import LEVELS
from cardnight.games import GAMES
from cardnight.players.ratings import BOTS, Rating, after_deal, bot_rating, level_for


def test_every_level_of_every_game_has_a_rating_and_suits_its_equal():
    for game in GAMES:
        assert sorted(BOTS[game], key=BOTS[game].get) == list(LEVELS)
        assert [level_for(game, BOTS[game][level]) for level in LEVELS] == list(LEVELS)


def test_a_better_place_gains_more_and_each_game_makes_a_rating_surer():
    after = after_deal([Rating()] * 4, [3, 1, 4, 2])
    assert sorted(range(4), key=lambda seat: -after[seat].mu) == [1, 3, 0, 2]
    assert sum(each.mu for each in after) == pytest.approx(6000)
    assert all(each.sigma < Rating().sigma and each.games == 1 for each in after)


def test_a_draw_is_half_way_between_a_win_and_a_loss():
    seats = [Rating(1700, 100), bot_rating("sequence", "normal")]
    won, drawn, lost = (after_deal(seats, each)[0].mu for each in ([1, 2], [1, 1], [2, 1]))
    assert drawn == pytest.approx((won + lost) / 2)
    assert lost < drawn < 1700 < won


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("truth", [1250, 1600])
def test_someone_alone_with_bots_comes_to_their_true_rating(game, truth):
    trail = alone(game, truth, 400, Random(1))
    assert (trail[5].is_settled, trail[60].is_settled) == (False, True)
    assert sum(each.mu for each in trail[100:]) / 300 == pytest.approx(truth, abs=50)


@pytest.mark.slow
def test_in_real_games_ratings_find_the_order_of_known_players():
    """Each makes the normal bot's move so often, and otherwise a random one."""
    care, ratings, random = [0.0, 0.6, 1.0], [Rating()] * 3, Random(1)
    for seed in range(300):
        game, bot = cardnight.new_game("thirteen", 3, seed), cardnight.new_bot("normal", seed)
        while game.result is None:
            view = game.view(seat := game.to_act[0])
            is_careful = random.random() < care[seat]
            game.play(seat, bot.choose(view) if is_careful else random.choice(view.legal))
        merits = [game.result.merit(seat) for seat in range(3)]
        ratings = after_deal(ratings, [1 + sum(m > own for m in merits) for own in merits])
    assert ratings[0].mu < ratings[1].mu < ratings[2].mu
