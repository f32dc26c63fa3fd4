from collections import Counter

import pytest

from cardnight import new_game
from cardnight.core.cards import DECK, RANKS
from cardnight.games.sequence.board import SPACES
from tests.games.sequence.positions import position
from tests.games.sequence.probe import all_cards


def test_the_board_shows_every_card_but_the_jacks_twice():
    shown = Counter(space.card for space in SPACES.values() if space.card)
    assert shown == {card: 2 for card in DECK if card.rank != "J"}
    assert [name for name, space in SPACES.items() if not space.card] == ["a1", "j1", "a10", "j10"]
    assert " ".join(SPACES[f"{c}6"].card for c in "abcdefghij") == "TC TS 8C 7H 2H 3H KH TD 6H 2D"


@pytest.mark.parametrize(
    ("players", "teams", "hand", "to_win", "chips"),
    [
        (2, None, 7, 2, [50, 50]),
        (3, None, 6, 1, [50, 50, 35]),
        (4, None, 6, 2, [25, 25]),
        (6, None, 5, 2, [16, 16]),
        (6, 3, 5, 1, [25, 25, 17]),
        (8, None, 4, 2, [12, 12]),
        (9, None, 4, 1, [16, 16, 11]),
        (10, None, 3, 2, [10, 10]),
        (12, None, 3, 2, [8, 8]),
        (12, 3, 3, 1, [12, 12, 8]),
    ],
)
def test_teams_hands_and_chips_follow_from_the_players(players, teams, hand, to_win, chips):
    view = new_game("sequence", players=players, seed=1, teams=teams).view(0)
    rounds = players // len(chips)
    assert view.teams == ("blue", "green", "red")[: len(chips)] * rounds
    assert view.hand_sizes == (hand,) * players
    assert view.draw_size == 104 - hand * players
    assert view.rules.sequences_to_win == to_win
    assert view.events[0].chips == tuple(chips * rounds)


@pytest.mark.parametrize("players", [2, 9])
def test_the_lowest_cut_starts_and_those_tied_for_it_cut_again(players):
    ties, starters = 0, set()
    for seed in range(100):
        game = new_game("sequence", players=players, seed=seed)
        _shared, *cuts, started = game.events
        seats = list(range(game.view(0).rules.teams))
        for cut in cuts:
            assert list(cut.seats) == seats
            ranks = [RANKS.index(card.rank) for card in cut.cards]
            seats = [seat for seat, rank in zip(seats, ranks, strict=True) if rank == min(ranks)]
        assert seats == [started.seat] == list(game.to_act)
        ties += len(cuts) > 1
        starters.add(started.seat)
    assert ties
    assert len(starters) == game.view(0).rules.teams


def test_without_jacks_they_stay_in_the_box():
    cards = all_cards(new_game("sequence", seed=1, jacks=False)._state)
    assert Counter(cards) == {card: 2 for card in DECK if card.rank != "J"}


def test_a_setup_gives_the_top_of_the_pile_the_chips_and_the_start():
    game = position("2S", "3S", draw="KD", first=1, Blue="E5, f6")
    assert game.view(None).chips == {"e5": "blue", "f6": "blue"}
    game.play(1, "3S@c1")
    assert game.view(1).hand == ("KD",)
    assert len(all_cards(game._state)) == 104


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"players": 5}, "bad_player_count"),
        ({"players": 4, "teams": 3}, "uneven_teams"),
        ({"players": 9, "teams": 2}, "uneven_teams"),
        ({"sequences_to_win": 3}, "bad_option"),
        ({"setup": {"draw": "2S"}}, "missing_setup_key"),
        ({"setup": {"hands": ["2S 2S", "2S"]}}, "too_many_copies"),
        ({"setup": {"hands": ["JK", "2S"]}}, "card_not_in_game"),
        ({"setup": {"hands": ["JD", "2S"]}, "jacks": False}, "card_not_in_game"),
        ({"setup": {"hands": ["2S", "2S"], "first": 2}}, "bad_setup_seat"),
    ],
)
def test_bad_arguments(arguments, code):
    with pytest.raises(ValueError) as error:  # noqa: PT011
        new_game("sequence", **arguments)
    assert error.value.code == code


@pytest.mark.parametrize(
    ("chips", "code", "named"),
    [
        ("b1", "chips_not_a_table", "table"),
        ({"blue": ["b1"]}, "chips_not_a_table", "string"),
        ({"red": "b1"}, "unknown_colour", "blue or green"),
        ({"blue": "k1"}, "bad_setup_card", "k1"),
        ({"blue": "j10"}, "setup_chip_on_corner", "j10"),
        ({"blue": "b1", "green": "b1"}, "setup_space_twice", "b1"),
        ({"green": "b1 c1 d1 e1"}, "setup_has_sequence", "a1-e1"),
    ],
)
def test_bad_chips_in_a_setup(chips, code, named):
    with pytest.raises(ValueError, match=named) as error:
        new_game("sequence", setup={"hands": ["2S", "3S"], "chips": chips})
    assert error.value.code == code
