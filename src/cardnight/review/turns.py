"""The review of a turn game. Each move is judged by what its player could see."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct

from cardnight.core.cards import CARDS
from cardnight.core.contract import Estimate, Move, Result, View
from cardnight.core.game import Game, hands_of
from cardnight.core.phrases import phrase
from cardnight.games import GAMES
from cardnight.records.playback import positions
from cardnight.records.record import Record
from cardnight.review.findings import Mistake, MoveReview, Series, TurnReview, WordedMove

SHOWN = 3  # of each seat's mistakes, beside its missed wins

# A cost matters from MATTERS up. For a seat that is behind, so does a SHARE of what it had left.
MATTERS, SHARE, LEAST = 0.05, 0.15, 0.01
SUSPECT = 0.7  # of what matters: the gap that earns a closer look
SURE = 3.0  # standard errors
# Shares of the effort. Most moves need only the glance.
GLANCE, FORCED, CLOSE_LOOK = 0.2, 0.05, 1.0
CLOSE_LOOKS = 2


def review_turns(record: Record, seats: Sequence[int], effort: float) -> Iterator[int | TurnReview]:
    ended = record.replay()
    verdicts = []
    for done, ((seat, move), game) in enumerate(
        zip(ended.history, positions(record), strict=False)
    ):
        yield done
        if seat in seats:
            verdicts.append(_review_move(game, done + 1, seat, move, effort))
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


def _line(seat: int, verdicts: list[MoveReview], steps: int, result: Result | None) -> Series:
    chances = {each.number: each.chance for each in verdicts if each.seat == seat}
    if result and result.winners:
        chances[steps] = float(seat in result.winners)
    return Series(seat, list(chances.items()))


def _costliest(verdicts: list[MoveReview]) -> list[int]:
    faults = [(each, each.mistake) for each in verdicts if each.mistake]
    faults.sort(key=lambda fault: -fault[1].cost)
    shown = [each for each, mistake in faults if mistake.kind == "missed_win"]
    others = [each for each, mistake in faults if mistake.kind != "missed_win"]
    for index, each in enumerate(others):
        if sum(worse.seat == each.seat for worse in others[:index]) < SHOWN:
            shown.append(each)
    return [each.number for each in shown]


class _Look(Struct, frozen=True):
    """One search of a position."""

    by_move: dict[Move, Estimate]
    best: Estimate
    played: Estimate

    def gap(self, better: Estimate) -> float:
        return better.value - self.played.value

    def weight(self, better: Estimate) -> float:
        """The gap, in units of the least that matters."""
        return self.gap(better) / min(MATTERS, max(LEAST, SHARE * better.value))

    def proves(self, better: Estimate) -> bool:
        noise = math.hypot(better.noise, self.played.noise)
        return self.weight(better) >= 1 and self.gap(better) > SURE * noise


def _review_move(game: Game[Any], number: int, seat: int, move: Move, effort: float) -> MoveReview:
    """`game` stands just before `move`. The seeds follow from the move's number alone."""
    view: View = game.view(seat)
    kind = GAMES[game.name]
    search = kind.load_search()
    seeds, forced = Random(number), len(view.legal) == 1

    def look(share: float) -> _Look:
        found = search.estimate(view, seeds.getrandbits(63), effort * share, keep=move)
        by_move = {each.move: each for each in found}
        return _Look(by_move, found[0], by_move[move])

    def verdict(chance: float, mistake: Mistake | None = None) -> MoveReview:
        return MoveReview(number, seat, _worded(move), forced, round(chance, 4), mistake)

    def blame(
        name: Literal["missed_win", "mistake"], better: Move, cost: float, chance: float
    ) -> Mistake:
        reason = kind.load_reasons().reason_for(view, better)
        return Mistake(name, round(cost, 4), _worded(better), round(chance, 4), reason)

    if wins := _winning_moves(game, seat):
        if move in wins or _winning_moves(_after(game, seat, move), seat):
            return verdict(1.0)  # won, or the turn goes on and the win still stands
        played = look(CLOSE_LOOK).played
        return verdict(played.chance, blame("missed_win", wins[0], 1 - played.value, 1.0))

    latest = look(FORCED if forced else GLANCE)
    for _ in range(CLOSE_LOOKS):
        if latest.weight(latest.best) < SUSPECT:
            break
        # The best of many looks better than it is, so one search picks it and the next tests it.
        suggested, latest = latest.best.move, look(CLOSE_LOOK)
        if (better := latest.by_move.get(suggested)) and latest.proves(better):
            mistake = blame("mistake", suggested, latest.gap(better), better.chance)
            return verdict(latest.played.chance, mistake)
        if latest.best.move == suggested:
            break  # a second test of the same move would be a second chance to be lucky
    return verdict(latest.played.chance)


def _winning_moves(game: Game[Any], seat: int) -> list[Move]:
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
