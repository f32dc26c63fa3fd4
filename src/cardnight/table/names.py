"""What a player may be called."""

import unicodedata

from cardnight.core.errors import BadArgument
from cardnight.protocol.limits import NAME_CHARACTERS

# These turn the text around them, so a name could garble the sentence that it stands in.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def read_name(typed: str | None) -> str | None:
    """`typed`, less its stray spaces. A name that shows nothing is no name."""
    name = " ".join(unicodedata.normalize("NFC", typed or "").split())
    if len(name) > NAME_CHARACTERS:
        raise BadArgument("table.refusal.name_too_long", limit=NAME_CHARACTERS)
    if any(map(_is_control, name)):
        raise BadArgument("table.refusal.name_has_controls")
    return name if any(unicodedata.category(char) not in ("Cf", "Zs") for char in name) else None


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) == "Cc" or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
    )
