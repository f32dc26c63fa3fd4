"""Other people's text, made safe to show."""

JOINERS = "\u200c\u200d"  # invisible, but Persian and the scripts of India need them


def printable(text: str, stand_in: str = "?") -> str:
    """`text` with `stand_in` for each character that a terminal or a log might act on."""
    return "".join(char if char.isprintable() or char in JOINERS else stand_in for char in text)
