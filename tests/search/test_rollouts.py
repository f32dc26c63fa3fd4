from random import Random
from statistics import fmean, pvariance

import pytest

from cardnight import BadArgument, analyse, new_bot, new_game, rollout, sample_game
from tests.contract.playing import play_randomly
from tests.search.positions import ODD_POSITIONS, SOME_VARIANTS

GAMES = 4000  # on the kernel


def assert_alike(result, games):
    """The kernel's wins and lengths are within chance of those of games played on the rules."""
    rng, lengths = Random(0), []
    for game in games:
        before = len(game.history)
        play_randomly(game, rng)
        lengths.append(len(game.history) - before)
    error = ((pvariance(lengths) + 0.1) / len(games)) ** 0.5
    assert result.moves / GAMES == pytest.approx(fmean(lengths), abs=4.5 * error)
    for seat, wins in enumerate(result.wins):
        chance, share = wins / GAMES, fmean(seat in game.result.winners for game in games)
        error = (chance * (1 - chance) / len(games)) ** 0.5
        assert share == pytest.approx(chance, abs=4 * error + 1 / len(games))


@pytest.mark.slow
@pytest.mark.parametrize("label", ODD_POSITIONS)
def test_rollouts_from_an_odd_position_go_as_games_on_the_rules_do(label):
    game, count = ODD_POSITIONS[label](), 60
    view = game.view(1)
    assert_alike(rollout(view, GAMES, 1), [sample_game(view, seed) for seed in range(count)])
    if game.name == "thirteen":  # in the others, copies would share their reshuffles too
        assert_alike(rollout(game, GAMES, 1), [game.copy() for _ in range(count)])


@pytest.mark.parametrize("variant", SOME_VARIANTS, ids=str)
def test_a_seed_repeats_a_rollout_from_any_position(variant):
    for game in variant.some_positions(Random(str(variant)), 2)[:-1]:
        for start in (game, game.view(0), game.view(None)):
            result = rollout(start, 20, seed=1)
            assert result == rollout(start, 20, seed=1)
            assert (result.games, len(result.wins)) == (20, game.players)
            assert result.moves >= 20


@pytest.mark.parametrize(
    ("name", "setup", "rules"),
    [
        ("thirteen", {"hands": ["3S 2H", "4S 5D"], "first": 1}, {}),
        ("speed", {"hands": ["5S", "9S"], "centre": ["KS", "KH"], "side": ["2C 8C", "2D"]}, {}),
        (
            "sequence",
            {"hands": ["9H", "2S"], "chips": {"green": "c1 d1 e1", "blue": "g9"}},
            {"sequences_to_win": 1},
        ),
    ],
)
def test_a_game_keeps_its_real_cards_and_a_view_does_not(name, setup, rules):
    game = new_game(name, seed=0, setup=setup, **rules)
    if name == "thirteen":
        game.play(1, "4S")
        game.play(0, "pass")
    before = game.history
    assert rollout(game, 200, seed=0).wins == (0, 200)
    assert game.history == before
    if name != "thirteen":
        assert 0 < rollout(game.view(0), 200, seed=0).wins[0] < 200


def test_a_finished_game_keeps_its_winners():
    game = new_game("thirteen", setup={"hands": ["3S", "4S"]})
    game.play(0, "3S")
    result = rollout(game, 7)
    assert (result.games, result.moves, result.wins) == (7, 0, (7, 0))


@pytest.mark.parametrize("name", ["sequence", "thirteen"])
def test_analyse_puts_the_strong_bots_move_first(name):
    game = new_game(name, seed=2)
    view = game.view(game.to_act[0])
    estimates = analyse(view, seed=1, effort=0.05)
    assert estimates[0].move == new_bot("strong", seed=1, effort=0.05).choose(view)
    assert [each.value for each in estimates] == sorted((e.value for e in estimates), reverse=True)
    assert all(each.move in view.legal and 0 <= each.chance <= 1 for each in estimates)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: rollout("thirteen"), "needs_a_position"),
        (lambda: rollout(new_game("speed"), -1), "bad_count"),
        (lambda: rollout(new_game("speed"), seed="1"), "bad_seed"),
        (lambda: analyse(new_game("thirteen")), "needs_a_view"),
        (lambda: analyse(new_game("thirteen").view(None)), "nothing_to_analyse"),
        (lambda: analyse(new_game("sequence").view(0), effort=0), "bad_effort"),
        (lambda: analyse(new_game("speed").view(0)), "no_analysis"),
    ],
)
def test_bad_arguments_are_refused(call, code):
    with pytest.raises(BadArgument) as refusal:
        call()
    assert refusal.value.code == code
