"""The review of a turn game: every move's verdict, and what they add up to for each seat."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from cardnight.core.contract import Result
from cardnight.core.game import Game
from cardnight.games import GAMES
from cardnight.records.playback import positions
from cardnight.records.record import Record
from cardnight.review.findings import MoveReview, SeatPlay, Series, TurnReview
from cardnight.review.verdicts import review_lost_cause, review_move

SHOWN = 3  # of each seat's mistakes, beside its missed wins


def review_turns(record: Record, seats: Sequence[int], effort: float) -> Iterator[int | TurnReview]:
    ended = record.replay()
    kind = GAMES[record.game]
    has_points = "points" in kind.result_type.__struct_fields__  # or else a match counts wins
    points = has_points and (record.match or kind.plays_for_points(ended.view(None).rules))
    verdicts = []
    for done, ((seat, move), game) in enumerate(
        zip(ended.history, positions(record), strict=False)
    ):
        yield done
        if seat in seats:
            verdict = review_move(game, seat, move, effort, points)
            if has_points and not points:
                verdict = review_lost_cause(game, verdict, move, effort)
            verdicts.append(verdict)
    steps = len(record.moves)
    yield TurnReview(
        game=record.game,
        players=record.players,
        steps=steps,
        graph=[_line(seat, verdicts, steps, ended.result) for seat in seats],
        effort=effort,
        moves=verdicts,
        costliest=_costliest(verdicts),
        objective="points" if points else "win",
        seats=[_play_of(seat, verdicts, ended, points) for seat in seats],
    )


def _play_of(seat: int, verdicts: list[MoveReview], ended: Game[Any], points: bool) -> SeatPlay:
    own = [each for each in verdicts if each.seat == seat]
    marks = [each.accuracy for each in own if not each.forced]
    dealt = None
    if own:
        first = own[0]
        expected = first.points if points and first.points is not None else first.chance
        dealt = round(expected + first.loss, 4)
    sides = len(set(getattr(ended.view(None), "teams", range(ended.players))))
    par = 0 if points else round(1 / sides, 4)
    result: float | None = None
    if ended.result and points:
        result = ended.result.score(seat)
    elif ended.result:
        result = float(seat in ended.result.winners) if ended.result.winners else par
    return SeatPlay(
        seat,
        accuracy=round(fmean(marks), 4) if marks else None,
        dealt=dealt,
        par=par,
        loss=round(sum(each.loss for each in own), 4),
        result=result,
    )


def _line(seat: int, verdicts: list[MoveReview], steps: int, result: Result | None) -> Series:
    chances = {each.number: each.chance for each in verdicts if each.seat == seat}
    if result and result.winners:
        chances[steps] = float(seat in result.winners)
    return Series(seat, list(chances.items()))


def _costliest(verdicts: list[MoveReview]) -> list[int]:
    faults = [(each, each.mistake) for each in verdicts if each.mistake]
    faults.sort(key=lambda fault: -fault[1].cost)
    shown = [each for each, mistake in faults if mistake.kind == "missed_win" or each.certain_win]
    others = [each for each, _ in faults if each not in shown]
    for index, each in enumerate(others):
        if sum(worse.seat == each.seat for worse in others[:index]) < SHOWN:
            shown.append(each)
    return [each.number for each in shown]
