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
    ],
)
def test_cards_are_read_as_people_type_them(typed, meant):
    assert " ".join(read_cards(typed)) == meant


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
