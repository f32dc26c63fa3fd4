"""A game or a view as text, for `print`, and as SVG, for a notebook.

Each game's `drawing.py` draws its table. This adds the heading, and whose turn it is or who won.
"""

from html import escape
from pkgutil import resolve_name
from typing import Any

from cardnight.core import svg
from cardnight.core.cards import Cards, faces
from cardnight.core.contract import AnyKind, Result, View
from cardnight.core.phrases import phrase
from cardnight.core.scene import WIDTH, Scene

MARGIN, HEADING, CAPTION = 18, 48, 44
FONTS = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


class Picture:
    """Of a view alone, unless it is given every seat's `hands` and the game's `result`."""

    def __init__(
        self, view: View, hands: tuple[Cards, ...] = (), result: Result | None = None
    ) -> None:
        self._kind: AnyKind = resolve_name(f"cardnight.games.{view.game}:KIND")
        self._drawing = self._kind.load_drawing()
        self._view, self._hands, self._result = view, hands, result
        seats = range(self._drawing.player_count(view))
        names = tuple(str(phrase("record.transcript.player", seat=seat)) for seat in seats)
        face_up = dict(enumerate(hands)) if view.seat is None else {view.seat: view.hand}
        self._scene: Scene[Any] = Scene(view, names, face_up)

    def as_text(self) -> str:
        names = self._scene.names
        hands = (
            str(phrase("drawing.holds", name=names[seat], cards=faces(hand)))
            for seat, hand in enumerate(self._hands)
            if hand
        )
        table = self._drawing.plain_lines(self._view, names)
        return "\n".join((f"{self._title}: {self._seen_by}", *table, *hands, self._caption))

    def as_svg(self) -> str:
        table, height = self._drawing.draw(self._scene)
        width, height = WIDTH + 2 * MARGIN, HEADING + height + CAPTION
        parts = (
            svg.tag("desc", escape(self.as_text())),
            svg.box(0, 0, width, height, svg.FELT, rx=14),
            svg.words(self._title, MARGIN, 32, 19, svg.INK, "start", 700),
            svg.words(self._seen_by, width - MARGIN, 31, anchor="end"),
            svg.moved(table, MARGIN, HEADING),
            svg.words(self._caption, width / 2, height - 16, 15, svg.GOLD, weight=600),
        )
        return svg.tag(
            "svg",
            "".join(parts),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
            width=width,
            height=height,
            style="max-width:100%;height:auto",
            font_family=FONTS,
            role="img",
            aria_label=f"{self._title}: {self._seen_by}",
        )

    @property
    def _title(self) -> str:
        return str(phrase(f"{self._view.game}.title"))

    @property
    def _seen_by(self) -> str:
        if self._view.seat is not None:
            return str(phrase("drawing.seen_by.seat", seat=self._view.seat))
        return str(phrase(f"drawing.seen_by.{'all' if self._hands else 'spectator'}"))

    @property
    def _caption(self) -> str:
        view, narrator = self._view, self._kind.narrator
        if self._result:
            return self._scene.word(narrator.outcome(view, self._result).headline)
        if self._drawing.is_over(view):  # a view does not hold the result
            return str(phrase(f"{view.game}.screen.prompt.over"))
        return self._scene.word(narrator.prompt(view).sentence)
