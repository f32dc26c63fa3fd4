"""Sequence's screen: choose a card or a space, and now and then which five to lock."""

from collections.abc import Callable, Collection
from functools import partial

from rich.style import Style

from cardnight.core.cards import Card
from cardnight.games.sequence.board import COLUMNS, SIZE, SPACES, Space
from cardnight.games.sequence.cards import JACKS, ONE_EYED_JACKS, TWO_EYED_JACKS
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove
from cardnight.games.sequence.narration import sequences_of
from cardnight.games.sequence.view import SequenceView
from cardnight.terminal.canvas import BADGE, BAR, GOLD, LIT, PAPER, QUIET, SHADED, STRONG, Canvas
from cardnight.terminal.cards import TINY, draw_card, ink_of
from cardnight.terminal.screen import Key, Screen, Soon
from cardnight.terminal.session import Session
from cardnight.terminal.text import Names, say

HAND_ROW = 13
STEPS = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}
LEFT, TOP, CELL = 3, 1, 5
SIDE, NAME = 55, 12
# A team has a shape and a letter, as well as its colour.
SHAPES = {"blue": "●", "green": "▲", "red": "■"}
COLOURS = {"blue": "#1f5fbf", "green": "#1f7d32", "red": "#b3261e"}
CORNER = Style(color="#1d1d1b", bgcolor="#c9a24a", bold=True)


class SequenceScreen(Screen[SequenceView, SequenceMove]):
    def __init__(self, session: Session, view: SequenceView, soon: Soon) -> None:
        super().__init__(session, view, soon)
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
            card, dead = self._card, self.view.dead
            self.play(Exchange(card if card and card in dead else dead[0]))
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
        _draw_board(canvas, view, lit, self._cursor, self._choose_space)
        _draw_teams(canvas, view, self.session.names)
        for slot, card in enumerate(view.hand):
            x, y = SIDE + slot % 4 * 6, HAND_ROW + slot // 4 * 4
            click = partial(self._choose_card, slot)
            draw_card(canvas, x, y, card, TINY, chosen=slot == self._slot, click=click)
            tag = self._tag(card)
            canvas.put(x if tag else x + 2, y + 3, str(slot + 1), GOLD)
            canvas.put(x + 1, y + 3, tag and say(f"terminal.sequence.tag.{tag}"), QUIET)

    @staticmethod
    def name_move(view: SequenceView, move: SequenceMove) -> str:
        if not isinstance(move, Play):
            return str(move)
        words = say("hints.move.on_space", card=move.card, space=move.space)
        if move.ends:
            return say("hints.move.locking", move=words, ends="-".join(move.ends))
        return words

    @staticmethod
    def expand(typed: str) -> str:
        """A space alone stands for the card that it shows."""
        space = SPACES.get(typed.lower())
        return f"{space.card}@{space}" if space and space.card else typed

    @property
    def _card(self) -> Card | None:
        return None if self._slot is None else self.view.hand[self._slot]

    def _tag(self, card: Card) -> str:
        if card in self.view.dead:
            return "dead"
        return "wild" if card in TWO_EYED_JACKS else "remove" if card in ONE_EYED_JACKS else ""

    def _lit(self) -> list[Space]:
        card = self._card
        plays = (move for move in self.view.legal if isinstance(move, Play))
        without_a_jack = {move.space for move in plays if move.card not in JACKS}
        spaces = self.view.targets[card] if card else without_a_jack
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
            self.session.tell(say("sequence.screen.hint.corner"))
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
        column, row = _place_of(self._cursor)
        return min(
            (space for space in lit if (_place_of(space)[1] - row) * step > 0),
            key=lambda space: (
                2 * abs(_place_of(space)[0] - column) + abs(_place_of(space)[1] - row)
            ),
            default=self._cursor,
        )


def _between(start: Space, end: Space) -> list[Space]:
    line = range(start.position, end.position + 1, (end.position - start.position) // 4)
    return [space for space in SPACES.values() if space.position in line]


def _place_of(space: Space) -> tuple[int, int]:
    """Its column and row, from 0."""
    return COLUMNS.index(space[0]), int(space[1:]) - 1


def _chip_style(team: str) -> Style:
    # Reversed, so that without colours a chip is still a solid block.
    return Style(color=COLOURS[team], bgcolor="#ffffff", bold=True, reverse=True)


def _draw_board(
    canvas: Canvas,
    view: SequenceView,
    lit: Collection[Space],
    cursor: Space | None,
    choose: Callable[[Space], None],
) -> None:
    for index in range(SIZE):
        canvas.put(LEFT + index * CELL + 2, 0, COLUMNS[index], QUIET)
        canvas.put(0, TOP + index * 2, f"{index + 1:>2}", QUIET)
    last = view.last_move.space if view.last_move else None
    for space in SPACES.values():
        column, row = _place_of(space)
        ground = LIT if space in lit else SHADED if (column + row) % 2 else PAPER
        if team := view.chips.get(space):
            shape, letter = SHAPES[team], team[0].upper()
            upper, lower = shape * 3, f"[{letter}]" if space in view.locked else letter
            ink = ground = _chip_style(team)
        elif space.card:
            upper, lower, ink = space.card.face, "", ground + ink_of(space.card)
        else:
            upper, lower, ink, ground = "* *", "* *", CORNER, CORNER
        if space == cursor:
            lower, ground = f"▶{space:^3}◀", BAR + GOLD
        elif space in lit:
            lower, ground = f"╰{lower:─^3}╯", LIT
        if space == last:
            upper = f"›{upper:^3}‹"
        x, y, click = LEFT + column * CELL, TOP + row * 2, partial(choose, space)
        canvas.put(x, y, f"{upper:^{CELL}}", ink, click=click)
        canvas.put(x, y + 1, f"{lower:^{CELL}}", ground, click=click)


def _draw_teams(canvas: Canvas, view: SequenceView, names: Names) -> None:
    y = 2
    for team in dict.fromkeys(view.teams):
        seats = [seat for seat, each in enumerate(view.teams) if each == team]
        x = canvas.put(SIDE, y, f" {SHAPES[team]}{team[0].upper()} ", _chip_style(team))
        name = say(f"sequence.screen.team.{'yours' if view.seat in seats else 'name'}.{team}")
        canvas.put(x + 1, y, name, STRONG)
        made = f"{sequences_of(view, team)}/{view.rules.sequences_to_win}"
        canvas.put(SIDE + 2 * NAME - len(made), y, made, STRONG)
        across = 1 if len(view.teams) <= 6 else 2
        for place, seat in enumerate(seats):
            down, column = divmod(place, across)
            in_turn, absent = seat == view.turn, names.absence(seat)
            canvas.put(
                SIDE + column * NAME,
                y + 1 + down,
                ("▶" if in_turn else "?" if absent else " ") + names[seat],
                BADGE if in_turn else QUIET if absent else None,
                width=2 * NAME // across,
            )
        y += 1 + -(-len(seats) // across)
    canvas.put(SIDE, 11, say("sequence.screen.draw_pile", count=view.draw_size), QUIET)
