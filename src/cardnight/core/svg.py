"""Cards, chips and words as SVG, in the colours of the browser's table.

There are no ids or style sheets, since a notebook puts many pictures in one page.
"""

from collections.abc import Sequence
from html import escape

from cardnight.core.cards import JOKER, Card, rank_face

FELT, FELT_EDGE, INK, SOFT_INK = "#1a604d", "#114237", "#fffaf0", "#d3e6da"
GOLD, PAPER, CARD_BACK = "#f6c453", "#fffdf7", "#8f2a2b"
CARD_SHAPE = 1.4  # height to width
SMALL_CARD = 31  # narrower than this, a corner is too small to read

_SUIT_INKS = {"S": "#1f2733", "C": "#1f2733", "D": "#c4262b", "H": "#c4262b", "": "#6b3fa0"}
# In a square of 100. A font might draw a suit as an emoji. The joker's is a star.
_SUITS = {
    "S": "M50 1C40 20 6 36 6 60c0 22 28 28 40 10-1 13-5 22-13 29h34c-8-7-12-16-13-29"
    " 12 18 40 12 40-10C94 36 60 20 50 1Z",
    "C": "M50 2a22 22 0 0 0-15 38A22 22 0 1 0 46 68c-1 14-5 24-13 31h34c-8-7-12-17-13-31"
    "a22 22 0 1 0 11-28A22 22 0 0 0 50 2Z",
    "D": "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z",
    "H": "M50 97C38 76 3 58 3 31 3 2 41-4 50 26 59-4 97 2 97 31 97 58 62 76 50 97Z",
    "": "M50 2 63 35 98 37 71 60 80 94 50 75 20 94 29 60 2 37 37 35Z",
}


def tag(name: str, inner: str = "", /, **attributes: str | float) -> str:
    """`inner` is markup. An attribute `font_size` is written `font-size`."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 3)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def moved(inner: str, x: float, y: float, scale: float = 1) -> str:
    return tag("g", inner, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3g})")


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **{"rx": 8} | more)


def words(
    text: str,
    x: float,
    y: float,
    size: float = 13,
    fill: str = SOFT_INK,
    anchor: str = "middle",
    weight: int = 400,
) -> str:
    look: dict[str, str | float] = {"font_size": size, "font_weight": weight, "fill": fill}
    return tag("text", escape(text), x=x, y=y, text_anchor=anchor, **look)


def suit(name: str, x: float, y: float, size: float, fill: str = "") -> str:
    """About its centre."""
    shape = tag("path", d=_SUITS[name], fill=fill or _SUIT_INKS[name])
    return moved(shape, x - size / 2, y - size / 2, size / 100)


def rank(card: Card, x: float, y: float, size: float) -> str:
    face = "JK" if card == JOKER else rank_face(card.rank)
    letters = words(face, 0, 0, size, _SUIT_INKS[card.suit], weight=700)
    squeeze = 0.78 if len(face) > 1 else 1
    return tag("g", letters, transform=f"translate({x:.1f} {y:.1f}) scale({squeeze} 1)")


def playing_card(card: Card | None, x: float, y: float, width: float, covered: bool = False) -> str:
    """Face down for `None`. One that is partly `covered` has no emblem, to be cut in two."""
    paper = box(0, 0, 50, 50 * CARD_SHAPE, PAPER, rx=5, stroke="#000", stroke_opacity=0.35)
    if card is None:
        face, emblem = box(3, 3, 44, 64, CARD_BACK, rx=3), suit("D", 25, 35, 18, "#c98a5e")
    elif width < SMALL_CARD and not covered:
        face, emblem = rank(card, 25, 31, 32), suit(card.suit, 25, 51, 27)
    else:
        face = rank(card, 12, 19, 18) + suit(card.suit, 12, 30, 13)
        emblem = suit(card.suit, 34, 53, 22)
    return moved(paper + face + ("" if covered else emblem), x, y, width / 50)


def fan(cards: Sequence[Card | None], middle: float, y: float, width: float, room: float) -> str:
    """Cards of that `width` side by side, overlapping as far as `room` demands."""
    gaps = len(cards) - 1
    step = min(width + 4 if any(cards) else width / 2, (room - width) / max(gaps, 1))
    left, overlap = middle - (width + step * gaps) / 2, step < 0.9 * width
    return "".join(
        playing_card(card, left + step * at, y, width, covered=overlap and at < gaps)
        for at, card in enumerate(cards)
    )


def empty_place(x: float, y: float, width: float) -> str:
    outline: dict[str, str | float] = {"stroke": SOFT_INK, "stroke_opacity": 0.4, "rx": 5}
    return box(x, y, width, width * CARD_SHAPE, "none", stroke_dasharray="4 4", **outline)


def stack(count: int, x: float, y: float, width: float) -> str:
    """A face-down pile, with its size on it."""
    if not count:
        return empty_place(x, y, width)
    middle, centre = x + width / 2, y + width * CARD_SHAPE / 2
    disc = tag("circle", cx=middle, cy=centre, r=11, fill=PAPER)
    size = words(str(count), middle, centre + 4.5, 13, CARD_BACK, weight=700)
    return playing_card(None, x, y, width) + disc + size
