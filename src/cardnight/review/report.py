"""A review as lines of text, for a terminal."""

import textwrap
from collections.abc import Iterator

from cardnight.core.phrases import Detail, Phrase, phrase
from cardnight.records.transcript import shown_names
from cardnight.review.findings import MoveReview, PaceReview, Review, SeatPlay, Series, TurnReview

WIDTH = 76
COLUMNS, ROWS = 60, 4
BLOCKS = " ▁▂▃▄▅▆▇█"
MISSES_SHOWN = 3


def review_text(review: Review) -> Iterator[str]:
    names = shown_names(review.players)
    yield _said("heading", game=phrase(f"{review.game}.title"))
    if isinstance(review, TurnReview):
        yield from _turns(review, names)
    elif isinstance(review, PaceReview):
        yield from _pace(review, names)


def _turns(review: TurnReview, names: list[str]) -> Iterator[str]:
    if review.objective == "points":
        yield _said("for_points")
    for line, play in zip(review.graph, review.seats, strict=True):
        own = [each for each in review.moves if each.seat == line.seat]
        marked = [each.number for each in own if each.mistake]
        yield ""
        yield f"{names[line.seat]}: {_said('graph.chances')}"
        yield from _graph(line, review.steps, 1, "100%", marked)
        yield "  " + _said("tally", count=len(marked), moves=len(own))
        yield from (f"  {each}" for each in _play(play, own, review.objective))
    yield ""
    yield _said("costliest" if review.costliest else "clean")
    by_number = {each.number: each for each in review.moves}
    for number in review.costliest:
        yield from _mistake(by_number[number], names)
    yield ""
    for part in ("method", "accuracy_method", "luck_method"):
        yield from textwrap.wrap(_said(part), WIDTH)


def _play(play: SeatPlay, own: list[MoveReview], objective: str) -> Iterator[str]:
    if play.accuracy is not None:
        yield _said("accuracy", accuracy=f"{play.accuracy:.0%}")
    if play.dealt is not None and objective == "points":
        yield _said("luck.points", dealt=_signed(play.dealt), loss=f"{play.loss:.1f}")
    elif play.dealt is not None:
        dealt, par, loss = (f"{each:.0%}" for each in (play.dealt, play.par, play.loss))
        yield _said("luck.win", dealt=dealt, par=par, loss=loss)
    if play.result is not None and objective == "points":
        yield _said("scored", points=_signed(play.result).removesuffix(".0"))
    if found := [each.number for each in own if each.certain_win == "found"]:
        yield _said("found", number=found[0])


def _signed(points: float) -> str:
    return f"{points:+.1f}".replace("-", "−") if round(points, 1) else "0.0"


def _mistake(verdict: MoveReview, names: list[str]) -> Iterator[str]:
    mistake = verdict.mistake
    assert mistake
    where = _said("at", number=verdict.number, name=names[verdict.seat])
    played, better = f"{verdict.chance:.0%}", f"{mistake.chance:.0%}"
    kind = "missed_certain_win" if verdict.certain_win else mistake.kind
    yield f"  {where} · {_said(f'kind.{kind}')}"
    yield "    " + _said("played", move=verdict.move.words)
    yield "    " + _said("better", move=mistake.better.words, reason=mistake.reason)
    if verdict.points is not None and mistake.points is not None:
        yield "    " + _said(
            "points", played=_signed(verdict.points), better=_signed(mistake.points)
        )
    elif played != better:
        yield "    " + _said("chances", played=played, better=better)


def _pace(review: PaceReview, names: list[str]) -> Iterator[str]:
    most = max(left for line in review.graph for _, left in line.points)
    if not review.timed:
        yield _said("untimed")
    for line, pace in zip(review.graph, review.seats, strict=True):
        yield ""
        yield f"{names[line.seat]}: {_said('graph.cards')}"
        yield from _graph(line, review.steps, most, f"{most:g}", [])
        if pace.median_ms is not None:
            fastest, slowest = pace.fastest_ms or 0, pace.slowest_ms or 0
            yield "  " + _said("reaction", median=pace.median_ms, fastest=fastest, slowest=slowest)
        if review.timed:
            yield "  " + _said("race_tally", won=pace.races_won, lost=pace.races_lost)
        yield "  " + _said("miss_tally", count=len(pace.misses), plays=pace.plays)
        for miss in pace.misses[:MISSES_SHOWN]:
            key = "miss.untimed" if miss.ms is None else f"miss.{miss.kind}"
            told = _said(key, card=miss.card, seconds=f"{(miss.ms or 0) / 1000:.1f}")
            yield f"    {miss.step + 1}. {told}"
    if review.races:
        yield ""
        yield _said("races")
    for race in review.races:
        told = _said("race", winner=names[race.winner], loser=names[race.loser], ms=race.ms)
        yield f"  {race.number}. {told}"


def _graph(line: Series, steps: int, top: float, label: str, marked: list[int]) -> Iterator[str]:
    """Each column holds the latest value at its step."""
    if not line.points or not steps:
        return
    at = [round(column * steps / (COLUMNS - 1)) for column in range(COLUMNS)]
    first = line.points[0][1]
    values = [
        next((value for step, value in reversed(line.points) if step <= now), first) for now in at
    ]
    eighths = [round(value / (top or 1) * ROWS * 8) for value in values]
    for row in reversed(range(ROWS)):
        bars = "".join(BLOCKS[min(8, max(0, height - row * 8))] for height in eighths)
        yield f"  {label if row == ROWS - 1 else '' if row else '0':>4} │{bars}".rstrip()
    marks = {next(column for column, now in enumerate(at) if now >= step) for step in marked}
    yield "       └" + "".join("!" if column in marks else "─" for column in range(COLUMNS))
    yield f"        0{_said('axis', number=steps):>{COLUMNS - 1}}"


def _said(name: str, /, **details: Detail) -> str:
    return str(Phrase(f"review.{name}", details))
