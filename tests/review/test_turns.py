from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean
from unittest.mock import patch

import pytest

from cardnight import new_game
from cardnight.core.contract import Estimate
from cardnight.games import GAMES
from cardnight.games.sequence.board import SPACES
from cardnight.records.record import Record, record_of
from cardnight.review import review_of
from cardnight.review.turns import SHOWN
from tests.review.records import LAST_CARD, SPLIT_PAIR, between, played, recorded

CARD_AT = {name: space.card for name, space in SPACES.items()}
FOUR, FIFTH, ELSEWHERE = "a2 a3 a4", "a5", "h8"  # the corner makes the fourth
UNTIL_THE_PASS = (
    "3S 4D 5S, pass, pass, 8S 9S TS, pass, KC KD KH, pass, pass, pass, 3C 3D, TC TD, pass, pass, "
    "2S 2C, pass, pass, pass, 5D 5H, AC AD, pass, pass, pass, 2H, pass"
)


def on(space):
    return f"{CARD_AT[space]}@{space}"


def board(chips, other_hand="2C 3C", **more):
    return {"hands": [f"{CARD_AT[FIFTH]} {CARD_AT[ELSEWHERE]}", other_hand], "chips": chips, **more}


def threatened(green_hand, **more):
    """Green is one chip from winning a game of three."""
    setup = board({"green": FOUR}, green_hand, **more)
    setup["hands"].append("2S 3S 4S 5S 6S 7S")
    return setup


def first_verdict(name, setup, moves, **rules):
    return review_of(record_of(played(name, setup, moves, **rules))).moves[0]


def test_a_missed_win_is_named_though_the_game_stays_won():
    review = review_of(recorded(*SPLIT_PAIR))
    [verdict] = review.moves
    assert verdict.chance > 0.95
    assert (verdict.mistake.kind, verdict.mistake.better.notation) == ("missed_win", "2S 2H")
    assert review.costliest == [1]


def test_going_out_first_is_the_win_when_all_places_are_played_for():
    setup = {"hands": ["2S 2H", "4S 5S", "6S 7D"], "first": 0}
    assert first_verdict("thirteen", setup, ["0: 2S"], play_out=True).mistake.kind == "missed_win"
    assert first_verdict("thirteen", setup, ["0: 2S 2H"], play_out=True).mistake is None


def test_a_missed_winning_chip_is_named():
    setup = board({"blue": FOUR})
    setup["hands"].append("4C 5C")  # with three sides, one sequence wins
    mistake = first_verdict("sequence", setup, [f"0: {on(ELSEWHERE)}"]).mistake
    assert (mistake.kind, mistake.better.notation) == ("missed_win", on(FIFTH))


def test_an_exchange_before_the_winning_chip_misses_nothing():
    twins = [space for space, card in CARD_AT.items() if card == CARD_AT[ELSEWHERE]]
    setup = board({"blue": FOUR, "green": " ".join(twins)})
    setup["hands"].append("4C 5C")
    assert first_verdict("sequence", setup, [f"0: dead {CARD_AT[ELSEWHERE]}"]).mistake is None


def test_a_missed_block_is_named_and_the_block_is_not():
    setup = threatened("2C 3C 4C 5C 6C 7C")
    mistake = first_verdict("sequence", setup, [f"0: {on(ELSEWHERE)}"]).mistake
    assert (mistake.better.notation, mistake.reason.key) == (on(FIFTH), "coach.sequence.stops_win")
    assert first_verdict("sequence", setup, [f"0: {on(FIFTH)}"]).mistake is None


def test_a_missed_block_is_named_for_a_seat_that_is_far_behind():
    setup = board({"green": f"{FOUR} b10 c10 d10"}, "TD 2C 3C 4C 5C 6C 7C", first=1)
    record = recorded("sequence", setup, ["1: TD@e10", f"0: {on(ELSEWHERE)}"])
    mistake = review_of(record).moves[1].mistake
    assert mistake.better.notation == on(FIFTH)
    assert mistake.chance < 0.3


def test_letting_the_last_card_go_out_is_named():
    review = review_of(recorded(*LAST_CARD))
    blunder, last = review.moves
    assert (blunder.mistake.kind, blunder.mistake.better.notation) == ("mistake", "5C 5D")
    assert blunder.mistake.cost > 0.5
    assert last.mistake is None
    assert [line.points[-1] for line in review.graph] == [(2, 0), (2, 1)]


@pytest.mark.parametrize(
    ("name", "setups", "move"),
    [
        ("thirteen", [{"hands": ["4S 5C 5D", card], "first": 0} for card in ("KH", "3S")], "4S"),
        (
            "sequence",
            [
                threatened("JC JD 2C 3C 4C 5C", draw="JH"),
                threatened("2C 3C 4C 5C 6C 7C", draw="JC"),
            ],
            on(ELSEWHERE),
        ),
    ],
)
def test_hidden_cards_do_not_change_a_verdict(name, setups, move):
    one, other = (first_verdict(name, setup, [f"0: {move}"]) for setup in setups)
    assert one.mistake
    assert one == other


@pytest.mark.slow
def test_a_review_repeats_and_one_seats_is_a_part_of_the_whole():
    record = between("random", "thirteen", seed=2)
    whole, part = review_of(record, 0.2), review_of(record, 0.2, seat=1)
    assert whole == review_of(record, 0.2)
    assert part.moves == [each for each in whole.moves if each.seat == 1]


def test_only_each_seats_few_worst_moves_are_listed():
    review = review_of(between("random", "sequence", seed=2), 0.1)
    faults = [each for each in review.moves if each.mistake and each.mistake.kind == "mistake"]
    faults = [each for each in faults if not each.certain_win]  # those are all listed
    listed = [each for each in faults if each.number in review.costliest]
    assert max(Counter(each.seat for each in listed).values()) == SHOWN
    left_out = [each for each in faults if each not in listed]
    assert left_out
    for each in left_out:
        assert all(each.mistake.cost <= it.mistake.cost for it in listed if it.seat == each.seat)


def test_the_luckiest_of_many_equal_moves_is_no_better_move(monkeypatch):
    def pure_noise(view, seed, effort, keep, points):
        luck = Random(seed)
        found = sorted((luck.gauss(0.5, 0.05), str(move), move) for move in view.legal)
        return tuple(Estimate(move, value, value, 0.05, 100) for value, _, move in found[::-1])

    record = between("easy", "sequence", seed=1)
    monkeypatch.setattr(GAMES["sequence"].load_search(), "estimate", pure_noise)
    moves = review_of(record).moves
    assert sum(bool(each.mistake) for each in moves) <= 1 < len(moves)


@pytest.mark.parametrize(("name", "games"), [("thirteen", 3), ("sequence", 2)])
@pytest.mark.slow
def test_strong_against_itself_is_seldom_marked(name, games):
    records = [between("strong", name, seed, effort=0.3) for seed in range(games)]
    moves = [each for record in records for each in review_of(record, 0.3).moves]
    assert sum(bool(each.mistake) for each in moves) < 0.05 * len(moves)


def test_a_chop_passed_up_is_a_mistake_in_points():
    setup = {"hands": ["2H 4D", "3S 5C 7H 9S JD QS QC QD QH"], "first": 0}
    record = record_of(played("thirteen", setup, ["0: 2H", "1: pass"], preset="southern_cards"))
    review = review_of(record)
    verdict = review.moves[1]
    assert (review.objective, verdict.mistake.better.notation) == ("points", "QS QC QD QH")


@pytest.mark.parametrize(("gap", "accuracy"), [(0.25, 0.5**0.5), (0.5, 0.5), (1, 0.25)])
def test_half_a_point_matters_and_halves_the_mark(monkeypatch, gap, accuracy):
    def exact(view, seed, effort, keep, points):
        best = next(move for move in view.legal if move != keep)
        return Estimate(best, 0, 0.5, 0, 9, 3.0), Estimate(keep, 0, 0.49, 0, 9, 3 - gap)

    monkeypatch.setattr(GAMES["thirteen"].load_search(), "estimate", exact)
    review = review_of(replace(recorded(*LAST_CARD), match=True), seat=0)
    [verdict], [play] = review.moves, review.seats
    assert (verdict.points, bool(verdict.mistake)) == (3 - gap, gap >= 0.5)
    assert (play.dealt, play.loss, play.result) == (3, gap, -2)
    assert play.accuracy == pytest.approx(accuracy, abs=1e-4)


def test_a_deal_of_a_match_is_judged_for_points():
    """Bo cannot win, but he can be caught with two cards fewer."""
    setup = {"hands": ["3S 3C 2H", "4S 4C 5D 7H 9S JD"], "first": 0}
    alone = recorded("thirteen", setup, ["0: 3S 3C", "1: pass", "0: 2H"])
    in_match = Record.parse(replace(alone, match=True).to_toml())
    assert (alone.format, in_match.format) == (1, 2)
    assert review_of(alone).objective == "win"
    review = review_of(in_match)
    assert review.moves[1].mistake.better.notation == "4S 4C"
    assert [(each.par, each.result) for each in review.seats] == [(0, 6), (0, -6)]


@pytest.mark.parametrize(("scoring", "match"), [("simple", True), ("southern", False)])
def test_four_queens_kept_from_a_red_two_are_a_mistake(scoring, match):
    game = new_game("thirteen", seed=103, bombs="southern", scoring=scoring)
    for move in UNTIL_THE_PASS.split(", "):
        game.play(game.to_act[0], move)
    last = review_of(replace(record_of(game), match=match), seat=2).moves[-1]
    assert (last.move.notation, last.mistake.better.notation) == ("pass", "QS QC QD QH")


def test_a_seat_that_cannot_win_should_still_cut_its_loss():
    setup = {"hands": ["3S 3C 2H", "4S 4C 5D 7H 9S JD"], "first": 0}
    moves = ["0: 3S 3C", "1: pass"]

    def hopeless(view, seed, effort, keep, points):
        shed = next(move for move in view.legal if move.cards)
        scores = ((shed, -4.0), (keep, -6.0))
        return tuple(
            Estimate(move, 0, 0, 0, 9, score if points else None) for move, score in scores
        )

    with patch.object(GAMES["thirteen"].load_search(), "estimate", hopeless):
        review = review_of(recorded("thirteen", setup, moves), seat=1)
    [verdict], [play] = review.moves, review.seats
    assert (verdict.points, verdict.mistake.points) == (-6, -4)
    assert (review.objective, play.dealt, play.loss) == ("win", 0, 0)


def test_a_match_of_sequence_is_judged_for_the_win():
    assert review_of(replace(recorded("sequence", None, []), match=True)).objective == "win"


@pytest.mark.parametrize(("move", "certain_win"), [("2H", "found"), ("3S", "missed")])
def test_a_certain_win_is_named(move, certain_win):
    setup = {"hands": ["3S 2H", "KH"], "first": 0}
    review = review_of(recorded("thirteen", setup, [f"0: {move}"]))
    [verdict] = review.moves
    assert verdict.certain_win == certain_win
    assert bool(verdict.mistake) == bool(review.costliest) == (certain_win == "missed")


def test_the_same_deal_is_worth_the_same_however_it_is_played():
    name, setup, blunder = LAST_CARD
    bad, good = (
        review_of(recorded(name, setup, moves)).seats[0]
        for moves in (blunder, ["0: 5C 5D", "1: pass", "0: 3S"])
    )
    assert bad.dealt == pytest.approx(good.dealt, abs=0.03)
    assert (good.accuracy, good.loss, good.par, good.result) == (1, 0, 0.5, 1)
    assert (bad.accuracy < 0.01, bad.loss > 0.9, bad.result) == (True, True, 0)


def test_a_seat_with_no_turn_has_no_figures():
    _, bo = review_of(recorded(*SPLIT_PAIR)).seats
    assert (bo.accuracy, bo.dealt, bo.result) == (None, None, None)


@pytest.mark.parametrize("name", ["thirteen", "sequence"])
@pytest.mark.slow
def test_better_players_are_more_accurate(name):
    def accuracy(level):
        seats = review_of(between(level, name, seed=2, effort=0.3), 0.3).seats
        return fmean(each.accuracy for each in seats)

    assert accuracy("random") + 0.15 < accuracy("strong") > 0.85
