"""Other people's text, made safe to show."""


def printable(text: str, stand_in: str = "?") -> str:
    """`text` with `stand_in` for each character that a terminal or a log might act on."""
    return "".join(char if char.isprintable() else stand_in for char in text)
