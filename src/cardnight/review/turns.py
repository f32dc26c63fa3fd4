"""The review of a turn game."""

from collections.abc import Iterator, Sequence

from cardnight.core.contract import Result
from cardnight.records.record import Record
from cardnight.records.replaying import positions
from cardnight.review.findings import Line, TurnReview, Verdict
from cardnight.review.judging import judge

SHOWN = 3  # of each seat's mistakes, beside its missed wins


def review_turns(record: Record, seats: Sequence[int], effort: float) -> Iterator[int | TurnReview]:
    ended = record.replay()
    verdicts = []
    for done, ((seat, move), game) in enumerate(
        zip(ended.history, positions(record), strict=False)
    ):
        yield done
        if seat in seats:
            verdicts.append(judge(game, seat, move, effort))
    steps = len(record.moves)
    yield TurnReview(
        game=record.game,
        players=record.players,
        steps=steps,
        graph=[_line(seat, verdicts, steps, ended.result) for seat in seats],
        effort=effort,
        moves=verdicts,
        costliest=_costliest(verdicts),
    )


def _line(seat: int, verdicts: list[Verdict], steps: int, result: Result | None) -> Line:
    chances = {each.number: each.chance for each in verdicts if each.seat == seat}
    if result and result.winners:
        chances[steps] = float(seat in result.winners)
    return Line(seat, list(chances.items()))


def _costliest(verdicts: list[Verdict]) -> list[int]:
    faults = [(each, each.mistake) for each in verdicts if each.mistake]
    faults.sort(key=lambda fault: -fault[1].cost)
    shown = [each for each, mistake in faults if mistake.kind == "missed_win"]
    others = [each for each, mistake in faults if mistake.kind != "missed_win"]
    for index, each in enumerate(others):
        if sum(worse.seat == each.seat for worse in others[:index]) < SHOWN:
            shown.append(each)
    return [each.number for each in shown]
