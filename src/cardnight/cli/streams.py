"""Output that cannot be shown, or cannot be written."""

import codecs
import os
import sys
import unicodedata

from cardnight.core.cards import SUIT_SYMBOLS

_STAND_INS = str.maketrans(
    {
        **{symbol: letter for letter, symbol in SUIT_SYMBOLS.items()},
        **dict(zip("“”‘’đĐ", "\"\"''dD", strict=True)),
        **dict.fromkeys(map(chr, range(0x300, 0x370))),  # accents and tone marks
    }
)


def spell_out_what_cannot_be_shown() -> None:
    """A console with no `♠` or `ế` gets `S` and `e`."""
    codecs.register_error("cardnight", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="cardnight")


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    return plain.translate(_STAND_INS).encode("ascii", "replace").decode(), error.end


def drop_unwritable_output() -> None:
    """Or Python would try it again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
