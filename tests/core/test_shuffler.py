import hashlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight.core.cards import CARDS, DECK, JOKER
from cardnight.core.shuffler import KeyedShuffler

DEALS = 100_000
SHUFFLER = KeyedShuffler(bytes(range(32)))


def test_a_key_gives_this_order_for_ever():
    assert " ".join(SHUFFLER.shuffled(DECK, "deal")) == (
        "KC TC 5C KS JD 7C 6S 5H TS KD 4H 6H 3S QC JH TH 4C 9S 9D 5D QD 2S 6C KH AH 7H "
        "AC 3C QH AD 2C QS 4S 7S 9C 2H 5S AS 7D TD 8S 6D 4D JC 9H 8H 2D JS 8D 3D 8C 3H"
    )


def test_a_seed_gives_this_key_for_ever():
    assert KeyedShuffler.from_seed(255).key == hashlib.sha256(b"seed ff").digest()


def test_every_seed_has_its_own_key():
    seeds = [0, 1, -1, 2**32, 2**64, 10**5000]
    assert len({KeyedShuffler.from_seed(seed).key for seed in seeds}) == len(seeds)


def test_without_a_seed_the_key_is_fresh_and_256_bits_long():
    first, second = KeyedShuffler.from_seed(None), KeyedShuffler.from_seed(None)
    assert first.key != second.key
    assert len(first.key) == 32


def test_the_key_is_not_printed():
    assert "hush" not in f"{KeyedShuffler(b'hush')!r} {KeyedShuffler(b'hush')}"


def test_each_label_has_its_own_order():
    labels = ["cut 1", "cut 2", "deal", "reshuffle 1"]
    assert len({SHUFFLER.shuffled(DECK, label) for label in labels}) == len(labels)


@given(st.lists(st.sampled_from(list(CARDS.values()))))
def test_the_order_depends_on_which_cards_and_not_on_how_they_lay(cards):
    shuffled = SHUFFLER.shuffled(cards, "deal")
    assert Counter(shuffled) == Counter(cards)
    assert shuffled == SHUFFLER.shuffled(reversed(cards), "deal")


def test_a_word_that_would_favour_the_first_cards_is_passed_over():
    class Scripted(KeyedShuffler):
        def _words(self, label):
            return iter([2**32 - 1, 2, 1])  # the first is past the last multiple of three

    cards = (DECK[0], DECK[1], JOKER)
    assert Scripted(b"").shuffled(cards, "deal") == cards


@pytest.mark.slow
def test_every_card_is_equally_likely_in_every_place():
    seen = Counter()
    for seed in range(DEALS):
        seen.update(enumerate(KeyedShuffler.from_seed(seed).shuffled(DECK, "deal")))
    expected = DEALS / 52
    misses = [seen[place, card] - expected for place in range(52) for card in DECK]
    # Over fair deals, chi-squared has a mean of 52 * 51 and a standard deviation of about 74.
    assert abs(sum(miss**2 / expected for miss in misses) - 52 * 51) < 4 * 74
    assert max(map(abs, misses)) < 5 * expected**0.5
