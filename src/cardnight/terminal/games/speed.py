"""Speed's screen: the rivals above, the piles in the middle, and five keyed cards below."""

import math
import time
from functools import partial

from cardnight.client.messages import Message
from cardnight.core.cards import JOKER, Card, Cards, faces
from cardnight.games import kind_named
from cardnight.games.speed.events import Played
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.view import SpeedView
from cardnight.terminal.canvas import ALARM, BACK, BADGE, GOLD, MIDDLE, QUIET, STRONG, WIDTH, Canvas
from cardnight.terminal.cards import LARGE, draw_card
from cardnight.terminal.screen import Key, Screen, Soon
from cardnight.terminal.session import Session
from cardnight.terminal.text import say

PROMPT = "speed.screen.prompt"
PILE_ROW, HAND_ROW = 6, 15
PILE_STEP, HAND_STEP = 13, 11
SLOTS = 5


class SpeedScreen(Screen[SpeedView, SpeedMove]):
    def __init__(self, session: Session, view: SpeedView, soon: Soon) -> None:
        super().__init__(session, view, soon)
        self._hand = Hand(view)
        self._aim = 0
        self._earlier = view.tops
        self._running = False  # the next card starts a run
        self._starts_at: float | None = None
        self._locked_until: dict[int, float] = {}
        self._nudged = False
        self._shown: Play | None = None

    def take(self, view: SpeedView) -> None:
        if (view.tops, view.hand) != (self.view.tops, self.view.hand):
            self._nudged, self._shown, self._earlier = False, None, self.view.tops
        self.view = view
        self._hand.take(view)

    def hear(self, message: Message) -> None:
        now = time.monotonic()
        match message["type"]:
            case "view":
                self._starts_at = (
                    now + message["starts_in"] / 1000 if message["starts_in"] else None
                )
            case "lockout":
                self._locked_until[message["seat"]] = now + message["milliseconds"] / 1000
            case "nudge":
                self._nudged = True
                if message["move"]:
                    move = kind_named(self.view.game).read_move(message["move"])
                    self.suggest(move)

    def suggest(self, move: SpeedMove) -> None:
        if isinstance(move, Play):
            self._shown, self._aim = move, move.pile

    def keys(self) -> list[Key]:
        rules, call = self.view.rules, "speed" if SPEED in self.view.legal else "flip"
        return (
            [Key(f"1-{SLOTS}", "play"), Key("←→", "aim"), Key("Space", call, "space")]
            + [Key("r", "run", "r")] * rules.sequences
            + [Key("c", "catch", "c")] * rules.jokers
        )

    def prompt(self) -> tuple[str, bool]:
        view = self.view
        if self._starts_at is not None:
            return say(f"{PROMPT}.ready"), False
        if self._is_locked(view.seat):
            return say(f"{PROMPT}.locked"), True
        if self._running:
            return say("terminal.speed.run"), True
        if shown := self._shown:
            return say(f"{PROMPT}.shown", cards=faces(shown.cards), top=view.tops[shown.pile]), True
        if SPEED in view.legal:
            return say("terminal.speed.call"), True
        if self._nudged and FLIP not in view.legal:
            return say(f"{PROMPT}.hint"), True
        return super().prompt()

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self._aim_at(self._aim + (1 if key == "right" else -1))
        elif key == "r":
            self._running = self.view.rules.sequences and not self._running
        elif key.isdecimal() and 1 <= int(key) <= SLOTS:
            self._lay(int(key) - 1)
        elif key == "space":
            self.play(FLIP if any(self._hand.cards) else SPEED)
        elif key == "c" and self.view.rules.jokers:
            self.play(CATCH)

    def draw(self, canvas: Canvas) -> None:
        self._draw_rivals(canvas)
        self._draw_piles(canvas)
        if self._starts_at is not None:
            count = max(math.ceil(self._starts_at - time.monotonic()), 1)
            canvas.centre(MIDDLE, HAND_ROW - 2, f"    {count}    ", BADGE)
        if self.view.seat is not None:
            self._draw_hand(canvas, self.view.seat)

    @staticmethod
    def name_move(view: SpeedView, move: SpeedMove) -> str:
        if isinstance(move, Play):
            return say("hints.move.on_pile", cards=faces(move.cards), number=move.pile + 1)
        return str(move)

    def _is_locked(self, seat: int | None) -> bool:
        return seat is not None and time.monotonic() < self._locked_until.get(seat, 0)

    def _aim_at(self, pile: int) -> None:
        self._aim = pile % len(self.view.tops)

    def _lay(self, slot: int) -> None:
        hand, card = self._hand, self._hand.cards[slot]
        if card is None or self._starts_at is not None:
            return
        running, self._running = self._running, False
        piles = hand.piles_for(card)
        play = Play((card,), piles[0] if piles and self._aim not in piles else self._aim)
        if not piles or self._is_locked(self.view.seat):
            # It is sent all the same: the server tells a lost race from a miss.
            self.play(Play((card,), self._pile_just_lost(card)))
            return
        play = (hand.run_from(card, self._aim) if running else None) or play
        hand.send(play, slot)
        self.soon(self._send(play))

    def _pile_just_lost(self, card: Card) -> int:
        """Where `card` would have gone before the last change of tops."""
        fits = self.view.fits
        piles = (pile for pile, top in enumerate(self._earlier) if card.rank in fits[top.rank])
        return next(piles, self._aim)

    async def _send(self, play: Play) -> None:
        seq = self.session.seq
        if not await self.session.play(play) or seq != self.session.seq:
            self._hand.settle(play)
        else:
            self._hand.accepted.append(play)

    def _draw_rivals(self, canvas: Canvas) -> None:
        view, names = self.view, self.session.names
        rivals = [seat for seat in range(len(view.cards_left)) if seat != view.seat]
        width = WIDTH // len(rivals)
        for place, seat in enumerate(rivals):
            x, left = place * width + width // 2, view.cards_left[seat]
            canvas.centre(x, 1, names[seat], STRONG, width=width - 1)
            canvas.centre(x, 2, "▌" * (left - view.draw[seat]), BACK)
            canvas.centre(x, 3, say("terminal.speed.left", count=left), QUIET)
            if self._is_locked(seat):
                canvas.centre(x, 4, say("speed.screen.remark.locked"), ALARM)
            else:
                canvas.centre(x, 4, names.absence(seat), QUIET, width=width - 1)

    def _draw_piles(self, canvas: Canvas) -> None:
        view, tops = self.view, self._hand.tops
        for pile, top in enumerate(tops):
            x = MIDDLE - len(tops) * PILE_STEP // 2 + pile * PILE_STEP + 2
            card = top if self._starts_at is None else None
            draw_card(canvas, x, PILE_ROW, card, LARGE, click=partial(self._aim_at, pile))
            if pile < len(view.side):
                side = say("terminal.speed.side", count=view.side[pile])
                canvas.put(x + 1, PILE_ROW + 5, side, QUIET, click=partial(self.press, "space"))
            if pile == self._aim and view.seat is not None:
                canvas.put(x + 4, PILE_ROW - 1, "▼", GOLD)

    def _draw_hand(self, canvas: Canvas, seat: int) -> None:
        view = self.view
        for slot, card in enumerate(self._hand.cards):
            x = MIDDLE - SLOTS * HAND_STEP // 2 + slot * HAND_STEP + 1
            if card:
                shown = bool(self._shown and card in self._shown.cards)
                draw_card(
                    canvas, x, HAND_ROW, card, LARGE, chosen=shown, click=partial(self._lay, slot)
                )
            else:
                canvas.box(x, HAND_ROW, LARGE, QUIET)
            canvas.put(x + 4, HAND_ROW + 5, str(slot + 1), GOLD)
        if view.draw[seat]:
            draw_card(canvas, 2, HAND_ROW, None, LARGE)
        canvas.centre(6, HAND_ROW + 5, say("terminal.speed.draw", count=view.draw[seat]), QUIET)
        canvas.centre(
            WIDTH - 7, HAND_ROW + 2, say("terminal.speed.left", count=view.cards_left[seat]), STRONG
        )
        if self._is_locked(seat):
            canvas.centre(MIDDLE, HAND_ROW - 2, f" {say('speed.screen.remark.locked')} ", ALARM)


class Hand:
    """Each card keeps its key, and leaves before the server has answered."""

    def __init__(self, view: SpeedView) -> None:
        self.sent: list[Play] = []  # and not yet seen in a view
        self.accepted: list[Play] = []  # of those sent: the next view shows them
        self._slots: list[Card | None] = [None] * SLOTS
        self._gone: dict[int, Play] = {}  # by slot
        self.take(view)

    def take(self, view: SpeedView) -> None:
        self._view, unplaced = view, list(view.hand)
        own = (each for each in view.events if isinstance(each, Played) and each.seat == view.seat)
        landed = [*self.accepted, *(Play(each.cards, each.pile) for each in own)]
        for play in [each for each in self.sent if each in landed]:
            for slot in [slot for slot, each in self._gone.items() if each is play]:
                self._slots[slot] = None
            self.settle(play)
        for slot, card in enumerate(self._slots):
            if card and card in unplaced:
                unplaced.remove(card)
            else:
                self._slots[slot] = None
                self._gone.pop(slot, None)
        self._slots = [card or (unplaced.pop(0) if unplaced else None) for card in self._slots]

    @property
    def cards(self) -> list[Card | None]:
        return [None if slot in self._gone else card for slot, card in enumerate(self._slots)]

    @property
    def tops(self) -> Cards:
        tops = list(self._view.tops)
        for play in self.sent:
            tops[play.pile] = play.cards[-1]
        return tuple(tops)

    def piles_for(self, card: Card) -> list[int]:
        return [
            pile for pile, top in enumerate(self.tops) if card.rank in self._view.fits[top.rank]
        ]

    def run_from(self, card: Card, aim: int) -> Play | None:
        """The longest, sparing jokers."""
        held = self.cards
        runs = [
            move
            for move in self._view.legal
            if isinstance(move, Play) and move.cards[0] == card and set(move.cards) <= set(held)
        ]
        return max(
            runs,
            key=lambda run: (JOKER not in run.cards[1:], len(run.cards), run.pile == aim),
            default=None,
        )

    def send(self, play: Play, slot: int) -> None:
        self.sent.append(play)
        self._gone[slot] = play
        for card in play.cards[1:]:
            if card in self.cards:
                self._gone[self.cards.index(card)] = play

    def settle(self, play: Play) -> None:
        """It has shown in a view, or been refused."""
        self.sent = [each for each in self.sent if each is not play]
        self._gone = {slot: each for slot, each in self._gone.items() if each is not play}
        self.accepted = [each for each in self.accepted if each is not play]
