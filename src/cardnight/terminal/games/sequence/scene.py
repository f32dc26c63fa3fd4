"""Sequence's screen: choose a card or a space, and now and then which five to lock."""

from functools import partial

from cardnight.core.cards import Card
from cardnight.games.sequence.board import SPACES, Space
from cardnight.games.sequence.cards import ONE_EYED_JACKS, TWO_EYED_JACKS
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove
from cardnight.games.sequence.view import SequenceView
from cardnight.terminal.canvas import Canvas
from cardnight.terminal.cards import TINY, draw_card
from cardnight.terminal.games.sequence.drawing import SIDE, draw_board, draw_teams, place_of
from cardnight.terminal.games.sequence.words import plain_plays
from cardnight.terminal.scene import Key, Scene, Soon
from cardnight.terminal.sitting import Sitting
from cardnight.terminal.styles import GOLD, QUIET
from cardnight.terminal.text import say

HAND_ROW = 13
STEPS = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}


class SequenceScene(Scene[SequenceView, SequenceMove]):
    def __init__(self, sitting: Sitting, view: SequenceView, soon: Soon) -> None:
        super().__init__(sitting, view, soon)
        self._slot: int | None = None
        self._cursor: Space | None = None
        self._fives: list[Play] = []  # to choose among, with the one on show first

    def take(self, view: SequenceView) -> None:
        if view.hand != self.view.hand or self.view.legal not in ((), view.legal):
            self._slot, self._cursor, self._fives = None, None, []
        self.view = view
        if self._cursor not in self._lit():
            self._cursor = None

    def keys(self) -> list[Key]:
        if self._fives:
            return [
                Key("→", "five", "right"),
                Key("Enter", "lock", "enter"),
                Key("Esc", "cancel", "escape"),
            ]
        kinds = set(map(type, self.view.legal))
        keys = [
            Key(f"1-{len(self.view.hand)}", "card"),
            Key("←↑↓→", "space"),
            Key("Enter", "play", "enter"),
        ]
        return (
            (keys if Play in kinds or not kinds else [])
            + [Key("x", "exchange", "x")] * (Exchange in kinds)
            + [Key("p", "pass", "p")] * (Pass in kinds)
        )

    def prompt(self) -> tuple[str, bool]:
        card = self._card
        if self._fives and (ends := self._fives[0].ends):
            lock = say("sequence.screen.lock_five", start=ends[0], end=ends[1])
            return f"{say('sequence.screen.prompt.five')}: {lock}?", True
        if not (card and self.view.legal):
            return super().prompt()
        if card in self.view.dead:
            key = "dead" if Exchange(card) in self.view.legal else "dead_later"
            return say(f"sequence.screen.prompt.{key}", card=card), True
        key = "terminal.sequence.place" if self._lit() else "sequence.screen.prompt.no_target"
        return say(key, card=card), True

    def press(self, key: str) -> None:
        if key == "escape":
            self._slot, self._cursor, self._fives = None, None, []
        elif key in STEPS and self._fives:
            self._fives = self._fives[STEPS[key] :] + self._fives[: STEPS[key]]
        elif key in STEPS:
            self._cursor = self._neighbour(key)
        elif key in ("enter", "space"):
            self._confirm()
        elif key == "x" and self.view.dead:
            self.play(
                Exchange(
                    self._card if self._card in self.view.dead and self._card else self.view.dead[0]
                )
            )
        elif key == "p":
            self.play(Pass())
        elif key.isdecimal() and 1 <= int(key) <= len(self.view.hand):
            self._choose_card(int(key) - 1)

    def suggest(self, move: SequenceMove) -> None:
        if isinstance(move, Play | Exchange):
            self._choose_card(self.view.hand.index(move.card))
        if isinstance(move, Play):
            self._cursor = move.space
            if move.ends:
                self._fives = sorted(
                    self._plays(move.card, move.space), key=lambda each: each != move
                )

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        lit = _between(*ends) if self._fives and (ends := self._fives[0].ends) else self._lit()
        draw_board(canvas, view, lit, self._cursor, self._choose_space)
        draw_teams(canvas, view, self.sitting.names)
        for slot, card in enumerate(view.hand):
            x, y = SIDE + slot % 4 * 6, HAND_ROW + slot // 4 * 4
            click = partial(self._choose_card, slot)
            draw_card(canvas, x, y, card, TINY, chosen=slot == self._slot, click=click)
            tag = self._tag(card)
            canvas.put(x if tag else x + 2, y + 3, str(slot + 1), GOLD)
            canvas.put(x + 1, y + 3, tag and say(f"terminal.sequence.tag.{tag}"), QUIET)

    @property
    def _card(self) -> Card | None:
        return None if self._slot is None else self.view.hand[self._slot]

    def _tag(self, card: Card) -> str:
        if card in self.view.dead:
            return "dead"
        return "wild" if card in TWO_EYED_JACKS else "remove" if card in ONE_EYED_JACKS else ""

    def _lit(self) -> list[Space]:
        card = self._card
        spaces = (
            self.view.targets[card] if card else {move.space for move in plain_plays(self.view)}
        )
        return sorted(spaces, key=lambda space: space.position)

    def _plays(self, card: Card, space: Space) -> list[Play]:
        plays = (move for move in self.view.legal if isinstance(move, Play))
        return [move for move in plays if (move.card, move.space) == (card, space)]

    def _choose_card(self, slot: int) -> None:
        if slot < len(self.view.hand):
            self._slot, self._fives = slot, []
            self._cursor = next(iter(self._lit()), None)

    def _choose_space(self, space: Space) -> None:
        if self._fives and space == self._cursor:
            self._confirm()
            return
        # A chosen jack is spent only where it can go; elsewhere the space names its own card.
        card = self._card if space in self._lit() and self._card else space.card
        if card is None:
            self.sitting.tell(say("sequence.screen.hint.corner"))
        elif len(plays := self._plays(card, space)) > 1:
            self._cursor, self._fives = space, plays
        else:
            self.play(plays[0] if plays else Play(card, space))

    def _confirm(self) -> None:
        if self._fives:
            self.play(self._fives[0])
        elif self._cursor:
            self._choose_space(self._cursor)
        elif self._card and self._card in self.view.dead:
            self.play(Exchange(self._card))
        else:
            self._cursor = self._neighbour("right")

    def _neighbour(self, key: str) -> Space | None:
        """Sideways, the next lit space in reading order. Up or down, the nearest that way."""
        lit, step = self._lit(), STEPS[key]
        if self._cursor is None or self._cursor not in lit:
            return lit[min(step, 0)] if lit else None
        if key not in ("up", "down"):
            return lit[(lit.index(self._cursor) + step) % len(lit)]
        column, row = place_of(self._cursor)
        return min(
            (space for space in lit if (place_of(space)[1] - row) * step > 0),
            key=lambda space: 2 * abs(place_of(space)[0] - column) + abs(place_of(space)[1] - row),
            default=self._cursor,
        )


def _between(start: Space, end: Space) -> list[Space]:
    line = range(start.position, end.position + 1, (end.position - start.position) // 4)
    return [space for space in SPACES.values() if space.position in line]


SCENE = SequenceScene
