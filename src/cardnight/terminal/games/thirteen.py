"""Thirteen's screen: the others above, the pile in the middle, and the hand below."""

from functools import partial

from cardnight.core.cards import Card, faces
from cardnight.games import kind_named
from cardnight.games.thirteen.drawing import status
from cardnight.games.thirteen.moves import PASS, Play
from cardnight.games.thirteen.narration import who_owes
from cardnight.games.thirteen.view import ThirteenView
from cardnight.terminal.canvas import BACK, BADGE, GOLD, MIDDLE, QUIET, STRONG, WIDTH, Canvas
from cardnight.terminal.cards import draw_card, draw_row
from cardnight.terminal.screen import Key, Screen, Soon
from cardnight.terminal.session import Session
from cardnight.terminal.text import clipped, say

PILE_ROW, HAND_ROW, STEP = 7, 16, 6


class ThirteenScreen(Screen[ThirteenView, Play]):
    def __init__(self, session: Session, view: ThirteenView, soon: Soon) -> None:
        super().__init__(session, view, soon)
        self._cursor = 0
        self._raised: set[Card] = set()

    def take(self, view: ThirteenView) -> None:
        self.view = view
        self._raised &= set(view.hand)
        self._cursor = max(min(self._cursor, len(view.hand) - 1), 0)

    def keys(self) -> list[Key]:
        return [
            Key("←→", "move"),
            Key("Space", "raise", "space"),
            Key("Tab", "suggest", "tab"),
            Key("Enter", "play", "enter"),
            Key("p", "pass", "p"),
        ]

    def press(self, key: str) -> None:
        hand = self.view.hand
        if not hand:
            return
        match key:
            case "left" | "right":
                self._cursor = (self._cursor + (1 if key == "right" else -1)) % len(hand)
            case "space":
                self._toggle(self._cursor)
            case "up":
                self._raised.add(hand[self._cursor])
            case "down":
                self._raised.discard(hand[self._cursor])
            case "escape":
                self._raised.clear()
            case "tab" | "shift+tab":
                self._cycle(1 if key == "tab" else -1)
            case "enter":
                self.play(" ".join(self._raised or [hand[self._cursor]]))
            case "p":
                self._raised.clear()
                self.play(PASS)

    def suggest(self, move: Play) -> None:
        self._raised = set(move.cards)
        if move.cards:
            self._cursor = self.view.hand.index(move.cards[0])

    def draw(self, canvas: Canvas) -> None:
        self._draw_others(canvas)
        self._draw_pile(canvas)
        self._draw_hand(canvas)

    @staticmethod
    def name_move(view: ThirteenView, move: Play) -> str:
        return faces(move.cards) or str(move)

    def _toggle(self, position: int) -> None:
        self._cursor = position
        self._raised ^= set(self.view.hand[position : position + 1])

    def _raised_play(self) -> Play | None:
        plays = (move for move in self.view.legal if move.cards)
        return next((move for move in plays if set(move.cards) == self._raised), None)

    def _cycle(self, step: int) -> None:
        if plays := [move for move in self.view.legal if move.cards]:
            now = self._raised_play()
            self.suggest(plays[(plays.index(now) + step) % len(plays) if now else min(step, 0)])

    def _draw_others(self, canvas: Canvas) -> None:
        view, names = self.view, self.session.names
        players = len(view.cards_left)
        order = [((view.seat or 0) + step) % players for step in range(players)]
        others = [seat for seat in order if seat != view.seat]
        width = WIDTH // len(others)
        for place, seat in enumerate(others):
            x, in_turn = place * width + width // 2, seat == view.turn
            name = clipped(names[seat], width - 5)
            canvas.centre(x, 1, f" ▶ {name} " if in_turn else name, BADGE if in_turn else STRONG)
            canvas.centre(x, 2, "▌" * view.cards_left[seat], BACK)
            last = view.cards_left[seat] == 1
            canvas.centre(x, 3, status(view, seat) + "!" * last, GOLD if last else QUIET)
            canvas.centre(x, 4, names.absence(seat), QUIET)

    def _draw_pile(self, canvas: Canvas) -> None:
        view = self.view
        if not view.plays:
            canvas.box(MIDDLE - 10, PILE_ROW, (20, 4), QUIET)
            canvas.centre(MIDDLE, PILE_ROW + 4, say("thirteen.screen.empty_pile"), QUIET)
            return
        *earlier, last = view.plays
        canvas.centre(
            MIDDLE, PILE_ROW - 1, " › ".join(faces(each.cards) for each in earlier[-3:]), QUIET
        )
        draw_row(canvas, MIDDLE, PILE_ROW, view.pile)
        canvas.centre(MIDDLE, PILE_ROW + 4, f"{view.pile_name} · {self.session.names[last.seat]}")
        if view.debt:
            canvas.centre(MIDDLE, PILE_ROW + 5, self.session.names.word(who_owes(view.debt)), GOLD)

    def _draw_hand(self, canvas: Canvas) -> None:
        view = self.view
        playable = {card for move in view.legal for card in move.cards}
        for position, card in enumerate(view.hand):
            x, raised = MIDDLE - len(view.hand) * STEP // 2 + position * STEP, card in self._raised
            click = partial(self._toggle, position)
            draw_card(canvas, x, HAND_ROW - raised, card, chosen=raised, click=click)
            mark = "▲" if position == self._cursor else "•" if card in playable else ""
            canvas.put(x + 2, HAND_ROW + 4, mark, GOLD if mark == "▲" else QUIET)
        if (move := self._raised_play()) and (name_move := kind_named(view.game).name_move):
            label = f" {say('terminal.key.play').title()}: {name_move(move)} "
            canvas.put(
                MIDDLE - len(label) // 2, HAND_ROW - 3, label, BADGE, click=partial(self.play, move)
            )
