"""A position of Thirteen, in plain lines and as SVG."""

from collections.abc import Sequence

from cardnight.core import svg
from cardnight.core.cards import faces
from cardnight.core.narration import in_english
from cardnight.core.phrases import phrase
from cardnight.core.scene import SEAT_HEIGHT, WIDTH, Scene
from cardnight.games.thirteen.narration import place_name, who_owes
from cardnight.games.thirteen.view import ThirteenView

PILE_CARD, HAND_CARD = 58, 45


def player_count(view: ThirteenView) -> int:
    return len(view.cards_left)


def is_over(view: ThirteenView) -> bool:
    return view.turn is None


def status(view: ThirteenView, seat: int) -> str:
    """`7 cards, passed`."""
    if seat in view.places:
        return in_english(place_name(view.places.index(seat) + 1), ())
    cards = str(phrase("thirteen.screen.cards", count=view.cards_left[seat]))
    if seat in view.frozen:
        return f"{cards}, {phrase('thirteen.payment.frozen')}"
    if seat in view.passed:
        return f"{cards}, {str(phrase('thirteen.screen.passed')).lower()}"
    return cards


def plain_lines(view: ThirteenView, names: Sequence[str]) -> list[str]:
    others = (seat for seat in range(player_count(view)) if seat != view.seat)
    lines = [" | ".join(f"{names[seat]}: {status(view, seat)}" for seat in others)]
    if view.pile_name:
        lines.append(str(phrase("drawing.pile", cards=faces(view.pile), name=view.pile_name)))
    if view.debt:
        lines.append(in_english(who_owes(view.debt), names, view.seat))
    if view.hand:
        lines.append(str(phrase("drawing.hand", cards=faces(view.hand))))
    return lines


def draw(scene: Scene[ThirteenView]) -> tuple[str, float]:
    view = scene.view

    def draw_seat(seat: int, width: float) -> str:
        panel = scene.panel(seat, status(view, seat), width, SEAT_HEIGHT, seat == view.turn)
        hand = scene.hand(seat, view.cards_left[seat])
        return panel + svg.fan(hand, width / 2, 28, HAND_CARD, width - 20)

    return scene.round_table(draw_seat, _pile(scene), 156 if view.debt else 138)


def _pile(scene: Scene[ThirteenView]) -> str:
    view, middle = scene.view, WIDTH / 2
    if not view.plays:
        place = svg.empty_place(middle - PILE_CARD / 2, 18, PILE_CARD)
        return place + svg.words(str(phrase("thirteen.screen.empty_pile")), middle, 120)
    owed = (
        svg.words(scene.word(who_owes(view.debt)), middle, 139, fill=svg.GOLD) if view.debt else ""
    )
    label = svg.words(f"{view.pile_name} · {scene.names[view.plays[-1].seat]}", middle, 120)
    return svg.fan(view.pile, middle, 18, PILE_CARD, WIDTH) + label + owed
