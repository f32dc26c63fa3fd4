import pytest

from cardnight.core.cards import DECK
from cardnight.core.errors import BadArgument
from cardnight.core.reading import read_cards
from cardnight.core.setups import Setup, unnamed_cards


def read(given):
    setup = Setup(given, ("hands", "draw", "first"))
    setup.require("hands")
    return setup.piles("hands", 2), setup.pile("draw"), setup.seat("first", 2)


def test_piles_keep_their_order():
    given = {"hands": ["9h 3♠", ""], "draw": "10D, 2C", "first": 1}
    assert read(given) == ((("9H", "3S"), ()), ("TD", "2C"), 1)


def test_absent_keys_read_as_empty():
    setup = Setup({}, ("hands", "draw", "first"))
    assert setup.piles("hands", 2) == ((), ())
    assert setup.pile("draw") == ()
    assert setup.seat("first", 2) is None
    assert setup.players is None


@pytest.mark.parametrize(
    ("given", "code", "named"),
    [
        (["3S", "4S"], "setup_not_a_table", "hands, draw or first"),
        ({"hand": []}, "unknown_setup_key", "“hand”"),
        ({}, "missing_setup_key", "hands"),
        ({"hands": "3S"}, "piles_not_a_list", "hands"),
        ({"hands": ["3S"]}, "wrong_pile_count", "2 entries"),
        ({"hands": ["3S", 4]}, "pile_not_text", "hands"),
        ({"hands": ["3S", "4S " * 1000]}, "pile_not_text", "2000"),
        ({"hands": ["3S", "4X"]}, "bad_setup_card", "“4X”"),
        ({"hands": ["3S", "4S"], "first": 2}, "bad_setup_seat", "0 to 1"),
        ({"hands": ["3S", "4S"], "first": -1}, "bad_setup_seat", "0 to 1"),
        ({"hands": ["3S", "4S"], "first": True}, "bad_setup_seat", "0 to 1"),
    ],
)
def test_a_senseless_setup_is_refused_with_the_cause(given, code, named):
    with pytest.raises(BadArgument, match=named) as refusal:
        read(given)
    assert refusal.value.code == code


def test_unnamed_cards_are_the_rest_of_the_pack():
    rest = unnamed_cards(DECK * 2, [read_cards("3S 4S"), read_cards("3S")])
    assert (len(rest), rest.count("3S"), rest.count("4S")) == (101, 0, 1)


@pytest.mark.parametrize(
    ("piles", "cause"), [(["3S", "3S"], "3♠ 2 times"), (["JK"], "Joker, which these rules leave")]
)
def test_the_pack_must_be_able_to_supply_the_piles(piles, cause):
    with pytest.raises(BadArgument, match=cause):
        unnamed_cards(DECK, map(read_cards, piles))
