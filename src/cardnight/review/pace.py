"""The review of a game against the clock: reaction times, missed plays and races."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, Literal

from cardnight.core.cards import JOKER, Card, Cards
from cardnight.core.contract import Move
from cardnight.core.game import Game
from cardnight.records.playback import positions
from cardnight.records.record import Record
from cardnight.review.findings import Miss, PaceReview, RaceResult, SeatPace, Series

LOST_MS = 1000  # a play that is covered sooner was never a fair chance
LATE_MS = 3000


class _Stopwatch:
    """Follows one seat. A card's time runs from when it came to fit, or the seat's last move."""

    def __init__(self, seat: int, timed: bool) -> None:
        self.seat, self._timed = seat, timed
        self.plays = 0
        self.reactions: list[int] = []
        self.misses: list[Miss] = []
        self._since: dict[Card, int] = {}

    def moved(self, step: int, move: Move, now: int) -> None:
        if cards := _cards_of(move):
            self.plays += 1
            laid = [card for card in cards if card in self._since]
            if self._timed and laid:
                self.reactions.append(now - min(self._since[card] for card in laid))
            if self._since:
                self._note("late", step, [*laid, *self._since], now, LATE_MS)
        self._since = {}

    def look(self, game: Game[Any], step: int, now: int, raced: bool) -> None:
        # To keep a joker back is good play, so it is never a miss.
        plays = (_cards_of(move) for move in game.legal_moves(self.seat))
        fitting = [cards[0] for cards in plays if cards and JOKER not in cards]
        lost = [card for card in self._since if card not in fitting]
        # Without times, only the loss of every play says that a chance went by.
        if lost and not raced and not game.result and (self._timed or not fitting):
            self._note("lost", step - 1, lost, now, LOST_MS)
        self._since = {card: self._since.get(card, now) for card in fitting}

    def _note(
        self, kind: Literal["lost", "late"], step: int, cards: list[Card], now: int, least: int
    ) -> None:
        oldest = min(cards, key=self._since.__getitem__)
        stood = now - self._since[oldest]
        if stood >= least if self._timed else kind == "lost":
            self.misses.append(Miss(kind, step, oldest.face, stood if self._timed else None))

    def pace(self, races: list[RaceResult]) -> SeatPace:
        times = self.reactions
        return SeatPace(
            self.seat,
            self.plays,
            median_ms=round(median(times)) if times else None,
            fastest_ms=min(times, default=None),
            slowest_ms=max(times, default=None),
            races_won=len({race.number for race in races if race.winner == self.seat}),
            races_lost=sum(race.loser == self.seat for race in races),
            misses=sorted(self.misses, key=lambda miss: -(miss.ms or 0)),
        )


def review_pace(record: Record, seats: Sequence[int]) -> Iterator[int | PaceReview]:
    history, timed = record.replay().history, bool(record.times)
    races = [
        RaceResult(race.move + 1, history[race.move][0], race.loser, race.margin)
        for race in record.races
    ]
    beaten = {(race.number, race.loser) for race in races}
    watches = {seat: _Stopwatch(seat, timed) for seat in seats}
    graph = [Series(seat, []) for seat in seats]
    for step, game in enumerate(positions(record)):
        yield step
        now = record.times[step - 1] if timed and step else 0
        if step and (mover := watches.get(history[step - 1][0])):
            mover.moved(step - 1, history[step - 1][1], now)
        left = game.view(None).cards_left
        for line in graph:
            watches[line.seat].look(game, step, now, (step, line.seat) in beaten)
            line.points.append((step, left[line.seat]))
    yield PaceReview(
        game=record.game,
        players=record.players,
        steps=len(history),
        graph=graph,
        timed=timed,
        seats=[watch.pace(races) for watch in watches.values()],
        races=[race for race in races if race.winner in seats or race.loser in seats],
    )


def median_reactions(record: Record, seats: Sequence[int]) -> dict[int, int | None]:
    *_, review = review_pace(record, seats)
    assert isinstance(review, PaceReview)
    return {pace.seat: pace.median_ms for pace in review.seats}


def _cards_of(move: Move) -> Cards:
    """A call lays none."""
    return getattr(move, "cards", ())
