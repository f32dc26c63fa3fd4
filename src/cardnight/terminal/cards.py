"""Draws playing cards."""

from rich.style import Style

from cardnight.core.cards import JOKER, SUIT_SYMBOLS, Card, Cards
from cardnight.terminal.canvas import BACK, EDGE, LIT, PAPER, RED_INK, STRONG, Canvas, Click

TINY, SMALL, LARGE = (5, 3), (5, 4), (9, 5)


def ink_of(card: Card) -> Style:
    return STRONG + (RED_INK if card.suit in ("D", "H") else Style(color=PAPER.color))


def draw_card(
    canvas: Canvas,
    x: int,
    y: int,
    card: Card | None,
    size: tuple[int, int] = SMALL,
    *,
    chosen: bool = False,
    click: Click | None = None,
) -> None:
    """With no card, a back."""
    if card is None:
        canvas.box(x, y, size, BACK, fill="░", click=click)
        return
    (width, height), ink = size, ink_of(card)
    canvas.box(x, y, size, LIT if chosen else PAPER + EDGE, heavy=chosen, click=click)
    if height > 3:
        pip = "*" if card == JOKER else SUIT_SYMBOLS[card.suit]
        canvas.put(x + width // 2, y + 2, pip, ink, click=click)
    if height > 4:
        canvas.put(x + width - 1 - len(card.face), y + height - 2, card.face, ink, click=click)
    canvas.put(x + 1, y + 1, card.face, ink, click=click)


def draw_row(canvas: Canvas, middle: int, y: int, cards: Cards) -> None:
    step = SMALL[0] + 1
    for position, card in enumerate(cards):
        draw_card(canvas, middle - len(cards) * step // 2 + position * step, y, card)
