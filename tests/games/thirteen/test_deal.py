"""The draw for dealer, the first lead, instant wins and setups."""

import pytest

from cardnight import new_game
from cardnight.core.errors import BadArgument
from cardnight.games.thirteen.order import HEIGHT
from tests.games.thirteen.positions import legal, position, refusal

DRAGON = "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 3C"
FOUR_TWOS = "2S 2C 2D 2H 3D 4D 5D 6D 7D 8D 9D TD JD"
FIVE_PAIRS = "3D 3H 4D 4H 5D 5H 6D 6H 7D 7H 9D JD KD"
SIX_PAIRS = "8S 8C 8D 8H TS TC QS QC AS AC 2S 2C 3S"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(5))
def test_the_lowest_draw_deals_and_the_lowest_card_leads(players, seed):
    game = new_game("thirteen", players=players, seed=seed, instant_wins="off")
    drew, opened = game.events
    hands = [game.view(seat).hand for seat in range(players)]
    lowest = min((card for hand in hands for card in hand), key=HEIGHT.get)
    assert len(set(drew.cards)) == players
    assert drew.cards[drew.dealer] == min(drew.cards, key=HEIGHT.get)
    assert [len(hand) for hand in hands] == [13] * players
    assert game.view(opened.seat).must_include == lowest
    assert all(lowest in move.cards for move in game.legal_moves(opened.seat))


@pytest.mark.parametrize("name", ["tien-len", "Tiến Lên", "THIRTEEN"])
def test_other_names(name):
    assert new_game(name).name == "thirteen"


def test_the_first_play_includes_the_lowest_card():
    game = position("9S", "5C 5D 8H", first=None)
    assert legal(game) == ["5C", "5C 5D"]
    assert str(refusal(game, "8H")) == "The first play must include your 5♣."
    assert game.view(0).must_include is None


def test_a_free_first_play():
    assert "8H" in legal(position("9S", "5C 8H", first=None, open_with_lowest=False))
    assert "8H" in legal(position("9S", "5C 8H", first=1))


def test_first_alone_applies_to_a_normal_deal():
    game = new_game("thirteen", seed=1, setup={"first": 2})
    assert game.view(2).hand == new_game("thirteen", seed=1).view(2).hand
    assert set(game.view(2).hand) <= set(legal(game))


@pytest.mark.parametrize(
    ("hand", "classic", "southern"),
    [
        (DRAGON, "dragon", "dragon"),
        (FOUR_TWOS, "four_twos", "four_twos"),
        (FIVE_PAIRS, None, "five_pairs"),
        (SIX_PAIRS, None, "six_pairs"),
        ("JS JC QS QC KS KC AS AC 2S 2C 3S 5S 7S", None, None),
        ("2S 2C 2D 2H", None, None),
    ],
)
def test_instant_wins(hand, classic, southern):
    for choice, reason in {"classic": classic, "southern": southern, "off": None}.items():
        result = position("KH", hand, instant_wins=choice).result
        assert (result and result.reason) == reason


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        (FOUR_TWOS, DRAGON),
        (SIX_PAIRS, FIVE_PAIRS),
        (DRAGON, "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 3D"),
    ],
)
def test_the_better_instant_win_takes_it(loser, winner):
    assert position(loser, winner, instant_wins="southern").result.winners == (1,)


def test_an_instant_win_is_shown_and_paid_by_cards_even_with_play_out():
    game = position("KH QH", DRAGON, "JH", play_out=True)
    assert game.result.points == (-2, 3, -1)
    assert set(game.view(None).events[-1].cards) == set(DRAGON.split())


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"hands": ["3S", ""]}, "bad_hand_size"),
        ({"hands": [f"{DRAGON} 2H", "4H"]}, "bad_hand_size"),
        ({"hands": ["3S", "3S"]}, "too_many_copies"),
        ({"hands": ["3S", "JK"]}, "card_not_in_game"),
        ({"hands": ["3S", "1X"]}, "bad_setup_card"),
        ({"hands": ["3S"]}, "bad_player_count"),
        ({"hands": ["3S", "4S"], "first": 2}, "bad_setup_seat"),
        ({"draw": "3S"}, "unknown_setup_key"),
    ],
)
def test_a_bad_setup(setup, code):
    with pytest.raises(BadArgument) as raised:
        new_game("thirteen", setup=setup)
    assert raised.value.code == code
