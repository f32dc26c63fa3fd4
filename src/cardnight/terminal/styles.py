"""The terminal's colours. Each difference of colour is also one of shape or letter."""

from rich.style import Style

FELT = Style(color="#f1ecdc", bgcolor="#14493a")
QUIET = Style(color="#a9c7b8")
STRONG = Style(bold=True)
GOLD = Style(color="#ffd166", bold=True)
BADGE = Style(color="#ffd166", bgcolor="#1d1d1b", bold=True, reverse=True)
ALARM = Style(color="#ffb4a8", bgcolor="#1d1d1b", bold=True, reverse=True)
BAR = Style(color="#f1ecdc", bgcolor="#0b2b22")

PAPER = Style(color="#1d1d1b", bgcolor="#fbf7ec")
SHADED = Style(color="#1d1d1b", bgcolor="#e2dcc8")
LIT = Style(color="#1d1d1b", bgcolor="#ffe08f", bold=True)
EDGE = Style(color="#8d8772")
RED_INK = Style(color="#b3141f")
BACK = Style(color="#e9b9a5", bgcolor="#8c2a2a")
