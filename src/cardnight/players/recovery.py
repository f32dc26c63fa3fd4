"""Recovery phrases: six made-up words that read alike in any language, and hold 85 bits."""

import secrets

from cardnight.core.reading import folded
from cardnight.table.tokens import Key, key_of

WORDS = 6
# A Telex keyboard would make accents of the other consonants, or of a vowel that comes twice.
_CONSONANTS, _VOWELS = "bghklmnptv", "aeiou"


def new_phrase() -> str:
    return " ".join(_new_word() for _ in range(WORDS))


def phrase_key(typed: str) -> Key:
    """Letter case, spaces, punctuation and the numbers of a list do not count."""
    return key_of("".join(filter(str.isalpha, folded(typed))))


def _new_word() -> str:
    random = secrets.SystemRandom()
    first, middle, last = random.choices(_CONSONANTS, k=3)
    one, other = random.sample(_VOWELS, 2)
    return first + one + middle + other + last
