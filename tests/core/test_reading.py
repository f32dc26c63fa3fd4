from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import UnreadableMove
from cardnight.core.cards import CARDS
from cardnight.core.reading import folded, read_cards


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("th", "TH"),
        ("10h", "TH"),
        ("10 ♥", "TH"),
        ("3♠ 4♣ 5♦ 6♥", "3S 4C 5D 6H"),
        ("3♤ 4♧ 5♢ 6♡", "3S 4C 5D 6H"),
        ("3♠\ufe0f 6❤\ufe0f", "3S 6H"),
        ("  3s,3c ,\t3d\n", "3S 3C 3D"),
        ("3s3c", "3S 3C"),
        ("\ufeff3S\u00a03C\u200b", "3S 3C"),
        ("１０Ｈ", "TH"),
        ("jk Joker 🃏", "JK JK JK"),
        ("js ks", "JS KS"),
        ("", ""),
        ("2 cơ", "2H"),
        ("ba bích, mười tép và con đầm rô", "3S TC QD"),
        ("Ace of Spades", "AS"),
        ("ace♠ 2cơ", "AS 2H"),
        ("3S-4S-5S", "3S 4S 5S"),
        ("3♠-4♠-10♠.", "3S 4S TS"),
        ("[As Ad]", "AS AD"),
        ("phăng teo", "JK"),
        ("tứ quý 5", "5S 5C 5D 5H"),
        ("four sixes", "6S 6C 6D 6H"),
        ("Four 10s", "TS TC TD TH"),
        ("four spades 5s", "4S 5S"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, meant):
    assert " ".join(read_cards(typed)) == meant
    assert " ".join(read_cards(normalize("NFD", typed))) == meant


def test_tone_marks_may_be_left_out():
    assert read_cards("ba bich, dam chuon, gia ro, heo co") == ("3S", "QC", "KD", "2H")


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("3♠ cờ-vua 4♠", "cờ-vua"),
        ("ace of spades and the ｑueer", "ｑueer"),
        ("2 cơ, Ngựa", "Ngựa"),
        ("Pair of 9s", "Pair"),
        ("Three 9s", "Three"),
        ("aces", "aces"),
        ("bad", "bad"),
        ("3s 4x", "4x"),
    ],
)
def test_a_refusal_quotes_the_word_as_typed(typed, word):
    with pytest.raises(UnreadableMove, match=f"“{word}” is not a card"):
        read_cards(typed)


def test_every_card_is_read_from_its_notation_and_from_its_face():
    for card in CARDS.values():
        assert read_cards(card) == read_cards(card.face) == (card,)


@pytest.mark.parametrize("word", ["1S", "11H", "3X", "S3", "3", "♥"])
def test_the_word_that_is_no_card_is_named(word):
    with pytest.raises(UnreadableMove, match=r"“.*” is not a card") as refusal:
        read_cards(f"4D {word}")
    assert refusal.value.code == "unknown_card"
    assert "4D" not in str(refusal.value)


@given(st.text())
def test_any_text_gives_cards_or_a_short_printable_refusal(text):
    try:
        answer = " ".join(CARDS[card] for card in read_cards(text))
    except UnreadableMove as refusal:
        answer = str(refusal)
    assert answer.isprintable()
    assert len(answer) < 200


@pytest.mark.parametrize("name", ["Tiến Lên", "tien-len", " TIEN_LEN ", "Tie\u0302\u0301n Len"])
def test_names_lose_their_case_accents_and_spacing(name):
    assert folded(name) == "tienlen"
