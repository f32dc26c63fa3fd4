from collections import Counter

import pytest

from cardnight import new_game
from tests.games.speed.positions import position
from tests.games.speed.probe import all_cards


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize(("players", "decks"), [(2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_every_seat_gets_a_hand_and_three_piles(players, decks, jokers):
    game = new_game("speed", players=players, seed=3, jokers=jokers)
    view = game.view(players - 1)
    assert len(view.hand) == 5
    assert view.draw == (16 if jokers else 15,) * players
    assert view.cards_left == (21 if jokers else 20,) * players
    assert view.side == (5,) * players
    assert len(view.tops) == sum(view.face_up.values()) == players
    copies = Counter(all_cards(game._state))
    assert copies.pop("JK", 0) == (2 * decks if jokers else 0)
    assert list(copies.values()) == [decks] * 52


def test_the_default_is_two_players_and_no_options():
    view = new_game("speed").view(None)
    assert (len(view.tops), view.hand, view.legal) == (2, (), ())
    assert (view.rules.doubles, view.rules.sequences, view.rules.jokers) == (False, False, False)


@pytest.mark.parametrize("players", [1, 7])
def test_other_player_counts_are_refused(players):
    with pytest.raises(ValueError, match="2, 3, 4, 5 or 6"):
        new_game("speed", players=players)


def test_a_setup_gives_piles_top_first_and_sets_the_players():
    game = position(["2C", "2D", "2H"], centre=["7D 8D", "QC", "4S"], side=["9S TS", "", ""])
    assert game.players == 3
    assert game.view(0).tops == ("7D", "QC", "4S")
    assert game.view(0).side == (2, 0, 0)


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"hands": ["2C 3C 4C 5C 6C 7C", "2D"]}, "hand_too_large"),
        ({"hands": ["", "2D"], "draw": ["3C", ""]}, "draw_without_hand"),
        ({"hands": ["2C", "2D"], "centre": ["7D", ""]}, "empty_centre_pile"),
        ({"hands": ["2C", "2D"], "centre": ["7D"]}, "wrong_pile_count"),
        ({"hands": ["2C", "2D"], "centre": None}, "missing_setup_key"),
        ({"hands": ["2C", "2C"]}, "too_many_copies"),
        ({"hands": ["JK", "2C"]}, "card_not_in_game"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(setup, code):
    with pytest.raises(ValueError, match=r"\w") as caught:
        position(**setup)
    assert caught.value.code == code
