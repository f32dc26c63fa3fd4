"""Words for a terminal: harmless, and of a known width."""

import unicodedata

from rich.cells import get_character_cell_size

from cardnight.core.phrases import Detail, phrase

# Terminals disagree on how wide an emoji is with these, so it is shown without them.
_EMOJI_MODIFIERS = {*map(chr, (*range(0xFE00, 0xFE10), *range(0x1F3FB, 0x1F400), 0x20E3))}


def say(key: str, /, **details: Detail) -> str:
    return str(phrase(key, **details))


def clean(text: str) -> str:
    """`text` without controls, escapes or joiners."""
    return "".join(
        char
        for char in unicodedata.normalize("NFC", text)
        if char not in _EMOJI_MODIFIERS
        and unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Zl", "Zp")
    )


def width_of(text: str) -> int:
    return sum(map(get_character_cell_size, clean(text)))


def clipped(text: str, width: int) -> str:
    text = clean(text)
    if width_of(text) <= width:
        return text
    used = 0
    for position, char in enumerate(text):
        used += get_character_cell_size(char)
        if used >= width:
            return text[:position] + "…"
    return text
