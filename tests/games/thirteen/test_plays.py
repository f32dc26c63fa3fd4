"""Shapes, their names, and what beats what."""

import itertools

import pytest

from tests.games.thirteen.positions import legal, play, position, refusal


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("TH", "Single 10♥"),
        ("9S 9D", "Pair of 9s"),
        ("QS QC QH", "Three queens"),
        ("2S 2C 2D 2H", "Four 2s"),
        ("7S 8H 9C TD JD", "Run of 5, 7 to J"),
        ("8S 8H 9C 9D TD TH", "3 pairs, 8 to 10"),
    ],
)
def test_each_shape_can_be_led_and_has_a_name(cards, name):
    game = position(f"{cards} 3S", "4S", moves=[cards])
    assert str(game.events[0].name) == name


def test_every_lead_is_listed_once():
    assert sorted(legal(position("3S 3C 4D 5H 2S", "4S"))) == sorted(
        ["3S", "3C", "4D", "5H", "2S", "3S 3C", "3S 4D 5H", "3C 4D 5H"]
    )


@pytest.mark.parametrize(
    ("cards", "code", "words"),
    [
        ("3S 4S", "no_shape", "must be a pair"),
        ("3S 4S 6S", "no_shape", "can't skip"),
        ("AS 2S 3S", "no_shape", "past the 2"),
        ("3S 3C 4S 4C", "no_shape", "Two pairs"),
        ("3S 3C 3D 4S 4C", "no_shape", "don't go together"),
        ("3S 3C 3D 4S 4C 4D 5S 5C 5D", "no_shape", "don't go together"),
        ("KS AS 2S", "two_in_run", "Stop at the ace"),
        ("KS KC AS AC 2S 2C", "two_in_run", "Stop at the ace"),
    ],
)
def test_cards_that_make_no_play(cards, code, words):
    error = refusal(position(cards, "9H"), cards)
    assert error.code == code
    assert words in str(error)


@pytest.mark.parametrize("cards", ["KS AS 2S", "KS KC AS AC 2S 2C"])
def test_twos_in_runs_lets_a_two_top_a_run(cards):
    assert cards in legal(position(cards, "9H", twos_in_runs=True))


def test_runs_never_wrap():
    assert refusal(position("AS 2S 3S", "9H", twos_in_runs=True), "AS 2S 3S").code == "no_shape"


def test_cards_rise_by_rank_and_then_by_suit():
    pack = [rank + suit for rank in "3456789TJQKA2" for suit in "SCDH"]
    for lower, higher in itertools.pairwise(pack):
        spare = next(card for card in pack if card not in (lower, higher))
        assert legal(position(f"{lower} {spare}", higher, moves=[lower])) == [higher, "pass"]
        assert legal(position(f"{higher} {spare}", lower, moves=[higher])) == ["pass"]


@pytest.mark.parametrize(("low", "high"), [("9C 9D", "9S 9H"), ("5H 6H 7C", "5S 6S 7D")])
def test_the_highest_card_decides(low, high):
    assert high in legal(position(f"{low} 3S", high, moves=[low]))
    assert refusal(position(f"{high} 3S", low, moves=[high]), low).code == "too_low"


@pytest.mark.parametrize(
    ("pile", "answer", "words"),
    [
        ("4S", "9S 9H", "a single card"),
        ("4S 4C", "2H", "a pair"),
        ("4S 4C 4D", "9S TS JS", "three of a kind"),
        ("4S 4C 4D 4H", "9S 9H", "four of a kind"),
        ("4S 5S 6S", "9S TS JS QS", "a run of 3"),
        ("4S 4C 5S 5C 6S 6C", "8S 9S TS JS QS KS", "3 pairs"),
    ],
)
def test_the_wrong_shape_is_told_the_right_one(pile, answer, words):
    error = refusal(position(f"{pile} 3S", answer, moves=[pile]), answer)
    assert error.code == "wrong_shape"
    assert f"The pile is {words}" in str(error)


def sets(ranks, suits):
    return " ".join(rank + suit for rank in ranks for suit in suits)


PILES = {
    "ace": "AH",
    "run": "3S 4S 5S",
    "2": "2S",
    "22": "2S 2C",
    "222": "2S 2C 2D",
    "four": sets("3", "SCDH"),
    **{f"{n}p": sets("345678"[:n], "SC") for n in (3, 4, 5, 6)},
}
BOMBS = {"four": sets("K", "SCDH"), **{f"{n}p": sets("89TJQK"[:n], "DH") for n in (3, 4, 5, 6)}}
BEATEN = {
    ("classic", "3p"): "2 3p",
    ("classic", "four"): "2 four",
    ("classic", "4p"): "2 22 4p",
    ("classic", "5p"): "2 22 222 5p",
    ("classic", "6p"): "2 22 222 6p",
    ("southern", "3p"): "2 3p",
    ("southern", "four"): "2 22 four 3p",
    ("southern", "4p"): "2 22 four 3p 4p",
    ("southern", "5p"): "2 22 222 four 3p 4p 5p",
    ("southern", "6p"): "2 22 222 four 3p 4p 5p 6p",
}


@pytest.mark.parametrize(("bombs", "bomb"), BEATEN)
def test_what_each_bomb_beats(bombs, bomb):
    def answers(pile):
        return legal(
            position(f"{pile} 2H", BOMBS[bomb], moves=[pile], bombs=bombs, instant_wins="off")
        )

    beaten = [name for name, pile in PILES.items() if BOMBS[bomb] in answers(pile)]
    assert beaten == BEATEN[bombs, bomb].split()


@pytest.mark.parametrize(("pile", "code"), [("AH", "nothing_to_bomb"), ("2S 2C", "bomb_too_weak")])
def test_a_bomb_that_will_not_do(pile, code):
    assert refusal(position(f"{pile} 3S", BOMBS["3p"], moves=[pile]), BOMBS["3p"]).code == code


def test_a_bomb_chops_only_when_it_is_not_led():
    led = position(f"{BOMBS['four']} 3S", "2S", moves=[BOMBS["four"]]).events[0]
    chop = position("2S 3S", BOMBS["four"], moves=["2S", BOMBS["four"]]).events[0]
    assert [(event.bomb, event.chopped) for event in (led, chop)] == [(True, False), (True, True)]


@pytest.mark.parametrize(
    "text", ["TS TH", "th ts", "10s,10h", "  10♠   10♥ ", "10♤, 10♡", "10♠️ 10♥️"]
)
def test_a_play_as_people_type_it(text):
    assert str(position("TS TH 3S", "4S", moves=[text]).history[0][1]) == "TS TH"


def test_a_pass_as_people_type_it():
    assert str(play(position("3S 5S", "4S"), "3S", " Pass ").history[1][1]) == "pass"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no_cards"),
        ("JK", "no_jokers"),
        ("3X", "unknown_card"),
        ("3S 3S", "card_twice"),
        ("4S", "card_not_held"),
    ],
)
def test_text_that_is_no_play(text, code):
    assert refusal(position("3S 5S", "4S"), text).code == code
