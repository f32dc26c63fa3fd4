"""The verdict on one move of a turn game. It is judged by what its player could see."""

import math
from random import Random
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bots.coach import reason_for
from cardnight.core.cards import CARDS
from cardnight.core.contract import Estimate, Move, View
from cardnight.core.game import Game, hands_of
from cardnight.core.phrases import phrase
from cardnight.games import GAMES
from cardnight.review.findings import Mistake, MoveReview, WordedMove

# A cost matters from MATTERS up. For a seat that is behind, so does a SHARE of what it had left.
MATTERS, SHARE, LEAST = 0.05, 0.15, 0.01
POINTS_MATTER = 0.5
OUT_OF_REACH = 0.05  # a chance of winning
SUSPECT = 0.7  # of what matters: the gap that earns a closer look
SURE = 3.0  # standard errors
# Shares of the effort. Most moves need only the glance.
GLANCE, FORCED, CLOSE_LOOK = 0.2, 0.05, 1.0
CLOSE_LOOKS = 2


class _Look(Struct, frozen=True):
    """One search of a position."""

    by_move: dict[Move, Estimate]
    best: Estimate
    played: Estimate

    def gap(self, better: Estimate) -> tuple[float, float]:
        """How far the move played is behind, and the error, in units of the least that matters."""
        played = self.played
        if better.points is None or played.points is None:
            gap, noise = better.value - played.value, math.hypot(better.noise, played.noise)
            unit = min(MATTERS, max(LEAST, SHARE * better.value))
        else:
            gap, unit = better.points - played.points, POINTS_MATTER
            noise = math.hypot(better.points_noise, played.points_noise)
        return gap / unit, noise / unit

    def proves(self, better: Estimate) -> bool:
        gap, noise = self.gap(better)
        return gap >= 1 and gap > SURE * noise

    def misses_certain_win(self) -> bool:
        """A move that the solver has not proved may still win, so it must also be seen to lose."""
        best, played = self.best, self.played
        is_worse = played.chance < 1 - LEAST and self.gap(best)[0] > 0
        return best.certain and not played.certain and is_worse

    def verdict(self, number: int, view: View) -> MoveReview:
        assert view.seat is not None
        best, played, forced = self.best, self.played, len(view.legal) == 1
        gap, noise = self.gap(best)
        # The best of many looks better than it is, so one standard error is forgiven.
        beyond_doubt = max(0.0, gap - noise)
        if best.points is None or played.points is None:
            lost = best.chance - played.chance
        else:
            lost = best.points - played.points
        return MoveReview(
            number,
            view.seat,
            _worded(played.move),
            forced,
            round(played.chance, 4),
            points=_points(played),
            loss=round(max(0.0, lost) * beyond_doubt / gap, 4) if beyond_doubt else 0.0,
            accuracy=round(0.5**beyond_doubt, 4),
        )

    def blame(
        self, number: int, view: View, better: Estimate, kind: Literal["missed_win", "mistake"]
    ) -> MoveReview:
        cost, chance = round(better.value - self.played.value, 4), round(better.chance, 4)
        reason = reason_for(view, better.move, self.played.move)
        mistake = Mistake(kind, cost, _worded(better.move), chance, reason, _points(better))
        verdict = self.verdict(number, view)
        return replace(verdict, mistake=mistake, accuracy=min(0.5, verdict.accuracy))


def review_move(game: Game[Any], seat: int, move: Move, effort: float, points: bool) -> MoveReview:
    """`game` stands just before `move`. The seeds follow from the move's number alone."""
    view: View = game.view(seat)
    search, number = GAMES[game.name].load_search(), len(game.history) + 1
    seeds, forced = Random(number), len(view.legal) == 1

    def look(share: float) -> _Look:
        found = search.estimate(view, seeds.getrandbits(63), effort * share, move, points)
        by_move = {each.move: each for each in found}
        return _Look(by_move, found[0], by_move[move])

    if wins := _immediate_wins(game, seat):
        # Won, or the turn goes on and the win still stands.
        if move in wins or _immediate_wins(_after(game, seat, move), seat):
            verdict = look(GLANCE).verdict(number, view)
            return replace(verdict, chance=1.0, loss=0.0, accuracy=1.0)
        latest = look(CLOSE_LOOK)
        winning = search.estimate(view, seeds.getrandbits(63), effort * GLANCE, wins[0], points)
        won = next(each for each in winning if each.move == wins[0])
        won = replace(won, chance=1.0, value=max(won.value, latest.played.value) if points else 1.0)
        return latest.blame(number, view, won, "missed_win")

    # A seat's first turn also rates its deal.
    has_moved = any(mover == seat for mover, _ in game.history)
    latest = look(FORCED if forced and has_moved else GLANCE)
    if latest.played.certain and not forced and latest.gap(latest.best)[0] < SUSPECT:
        return replace(latest.verdict(number, view), certain_win="found")
    if latest.best.certain and not forced and (close := look(CLOSE_LOOK)).misses_certain_win():
        return replace(close.blame(number, view, close.best, "mistake"), certain_win="missed")
    for _ in range(CLOSE_LOOKS):
        if latest.gap(latest.best)[0] < SUSPECT:
            break
        # The best of many looks better than it is, so one search picks it and the next tests it.
        suggested, latest = latest.best.move, look(CLOSE_LOOK)
        if (better := latest.by_move.get(suggested)) and latest.proves(better):
            return latest.blame(number, view, better, "mistake")
        if latest.best.move == suggested:
            break  # a second test of the same move would be a second chance to be lucky
    return latest.verdict(number, view)


def review_lost_cause(
    game: Game[Any], verdict: MoveReview, move: Move, effort: float
) -> MoveReview:
    """Given its verdict for the win. A seat that can hardly win should at least cut its loss."""
    if verdict.forced or verdict.mistake or verdict.chance + verdict.loss >= OUT_OF_REACH:
        return verdict
    scored = review_move(game, verdict.seat, move, effort, points=True)
    if not scored.mistake or scored.mistake.chance < scored.chance - LEAST:
        return verdict
    return replace(verdict, mistake=scored.mistake, points=scored.points, accuracy=scored.accuracy)


def _points(estimate: Estimate) -> float | None:
    return None if estimate.points is None else round(estimate.points, 2)


def _immediate_wins(game: Game[Any], seat: int) -> list[Move]:
    """The rules say which they are, and no hidden card has a part in it."""
    nobody_is_out = all(hands_of(game))

    def wins(after: Game[Any]) -> bool:
        if after.result:
            return seat in after.result.winners
        return nobody_is_out and not hands_of(after)[seat]  # the others play on for places

    return [move for move in game.legal_moves(seat) if wins(_after(game, seat, move))]


def _after(game: Game[Any], seat: int, move: Move) -> Game[Any]:
    after = game.copy()
    after.play(seat, move)
    return after


def _worded(move: Move) -> WordedMove:
    notation = str(move)
    laid, _, place = notation.partition("@")
    words = laid.split()
    cards = " ".join(CARDS[word].face for word in words if word in CARDS)
    if place:
        return WordedMove(notation, phrase("review.move.placed", cards=cards, place=place))
    if words[0] == "dead":
        return WordedMove(notation, phrase("review.move.exchanged", cards=cards))
    if cards:
        return WordedMove(notation, phrase("review.move.laid", cards=cards))
    return WordedMove(notation, phrase("review.move.passed"))
