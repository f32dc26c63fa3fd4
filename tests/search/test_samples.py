import json
import pickle
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cardnight import BadArgument, IllegalMove, new_game, record_of, sample_game
from cardnight.core.game import hands_of, state_of
from cardnight.games.speed.evidence import saw_foul
from cardnight.games.thirteen.instant_wins import instant_win
from cardnight.games.thirteen.order import HEIGHT
from tests.contract.playing import as_sent, play_randomly
from tests.search.positions import ODD_POSITIONS, SOME_VARIANTS, positions_where

NAMES = ("speed", "sequence", "thirteen")


@pytest.mark.parametrize("variant", SOME_VARIANTS, ids=str)
def test_a_sample_gives_the_view_back_and_plays_to_its_end(variant):
    rng = Random(str(variant))
    for game in variant.some_positions(rng, 5)[:-1]:
        if game.result:
            continue
        cards = Counter(variant.probe.all_cards(state_of(game)))
        for seat in (None, game.to_act[0], rng.randrange(game.players)):
            view = game.view(seat)
            sample = sample_game(view, rng.getrandbits(32))
            assert sample.view(seat) == view
            assert hash(sample.view(seat)) == hash(view)
            assert Counter(variant.probe.all_cards(state_of(sample))) == cards
            assert json.loads(view.to_json()) == as_sent(view)
    if not game.result:
        play_randomly(sample, rng)
        assert sample.result


@pytest.mark.parametrize("label", ODD_POSITIONS)
def test_an_odd_position_is_sampled_from_every_seat(label):
    game = ODD_POSITIONS[label]()
    for seat in (None, *range(game.players)):
        for seed in range(3):
            sample = sample_game(game.view(seat), seed)
            assert sample.view(seat) == game.view(seat)
        play_randomly(sample, Random(0))
        assert sample.result


@pytest.mark.parametrize("variant", SOME_VARIANTS[::4], ids=str)
def test_a_sample_does_not_depend_on_the_hidden_cards(variant):
    rng = Random(str(variant))
    game = variant.some_positions(rng, 1)[1]
    twin = game.copy()
    twin._state = variant.probe.reshuffle_hidden(state_of(game), 0, rng)
    assert state_of(twin) != state_of(game)
    assert state_of(sample_game(twin.view(0), 5)) == state_of(sample_game(game.view(0), 5))


@pytest.mark.parametrize("name", NAMES)
def test_hidden_cards_are_uniform_where_nothing_is_known(name):
    known = {"setup": {"first": 0}, "instant_wins": "off"} if name == "thirteen" else {}
    game = new_game(name, 2, seed=3, **known)
    view, samples = game.view(0), 1500
    assert name != "speed" or view.legal[0].cards  # or it would know that the rival can play
    unseen = Counter(
        hands_of(new_game("thirteen", seed=0))[seat][n] for seat in range(4) for n in range(13)
    )
    if name == "sequence":
        unseen += unseen
    unseen -= Counter(view.hand + getattr(view, "tops", ()))
    held = Counter(card for n in range(samples) for card in hands_of(sample_game(view, n))[1])
    assert set(held) == set(unseen)
    expected = {card: held.total() * copies / unseen.total() for card, copies in unseen.items()}
    chi_square = sum((held[card] - mean) ** 2 / mean for card, mean in expected.items())
    assert chi_square < 1.6 * len(unseen)  # about the 99.5th percentile


@pytest.mark.parametrize("open_with_lowest", [True, False])
def test_the_leader_was_dealt_the_lowest_card_and_no_hand_won_as_dealt(open_with_lowest):
    game = new_game(
        "thirteen", 2, seed=4, instant_wins="southern", open_with_lowest=open_with_lowest
    )
    (leader,) = game.to_act
    for played in ((), game.legal_moves(leader)[-1].cards):
        if played:
            game.play(leader, " ".join(played))
        for seed in range(200):
            hands = list(hands_of(sample_game(game.view(None), seed)))
            hands[leader] += played
            assert min(hands[0] + hands[1], key=HEIGHT.get) in hands[leader]
            assert not instant_win(tuple(hands), game.view(None).rules)


def test_a_seat_that_has_just_passed_holds_nothing_playable():
    game = ODD_POSITIONS["a pass in sequence"]()
    hands = {hands_of(sample_game(game.view(1), seed))[0] for seed in range(30)}
    assert hands == {("JH",), ("JS",)}


def test_a_foul_that_the_seat_saw_is_a_foul_in_every_sample():
    seen = positions_where("speed", lambda game: saw_foul(game.view(0)), jokers=True)
    for _, game in zip(range(5), seen, strict=False):
        assert all(state_of(sample_game(game.view(0), n)).catchable.foul for n in range(10))


def test_a_seat_knows_whether_its_own_joker_was_a_foul():
    for hand, foul in (("JK 8H 2C 2D 2H", True), ("JK 4H 2C 2D 2H", False)):
        setup = {"hands": [hand, "5S"], "centre": ["7S", "KS"], "draw": ["8S 8C", ""]}
        game = new_game("speed", setup=setup, jokers=True, doubles=False)
        game.play(0, "JK@0")
        assert {state_of(sample_game(game.view(0), n)).catchable.foul for n in range(20)} == {foul}


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_has_no_past_and_no_record(name):
    game = new_game(name, seed=1)
    play_randomly(game, Random(0), 4)
    sample = sample_game(game.view(0))
    assert sample.history == []
    with pytest.raises(IllegalMove):
        sample.undo()
    for each in (sample, sample.copy(), pickle.loads(pickle.dumps(sample))):
        with pytest.raises(BadArgument, match="sampled game has no record"):
            record_of(each)


@pytest.mark.parametrize("name", NAMES)
def test_what_cannot_be_sampled_is_refused(name):
    game = new_game(name, seed=1)
    view = game.view(0)
    play_randomly(game, Random(0))
    for given, code in (
        (game, "needs_a_view"),
        (game.view(0), "view_of_finished_game"),
        (replace(view, hand=view.hand[:1] * 20), "impossible_view"),
    ):
        with pytest.raises(BadArgument) as refusal:
            sample_game(given)
        assert refusal.value.code == code
