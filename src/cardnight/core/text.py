"""Other people's text, made safe to show."""

import unicodedata

JOINERS = "\u200c\u200d"  # invisible, but Persian and the scripts of India need them
# Letters and symbols that are drawn as nothing: Hangul's fillers, empty Braille, a null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def printable(text: str, stand_in: str = "?") -> str:
    """`text` with `stand_in` for each character that a terminal or a log might act on."""
    return "".join(char if char.isprintable() or char in JOINERS else stand_in for char in text)


def is_blank(text: str) -> bool:
    """Whether it shows nothing: only spaces, invisible characters, or marks with no letter."""
    return all(char in _BLANKS or unicodedata.category(char) in ("Zs", "Cf", "Mn") for char in text)
