from collections import Counter
from random import Random

import pytest

from cardnight.core.contract import Estimate
from cardnight.games import GAMES
from cardnight.games.sequence.board import SPACES
from cardnight.records.record import record_of
from cardnight.review import review_of
from cardnight.review.turns import SHOWN
from tests.review.records import LAST_CARD, SPLIT_PAIR, between, played, recorded

CARD_AT = {name: space.card for name, space in SPACES.items()}
FOUR, FIFTH, ELSEWHERE = "a2 a3 a4", "a5", "h8"  # the corner makes the fourth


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
    assert (mistake.better.notation, mistake.reason.key) == (on(FIFTH), "coach.sequence.blocks")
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
    listed = [each for each in faults if each.number in review.costliest]
    assert max(Counter(each.seat for each in listed).values()) == SHOWN
    left_out = [each for each in faults if each not in listed]
    assert left_out
    for each in left_out:
        assert all(each.mistake.cost <= it.mistake.cost for it in listed if it.seat == each.seat)


def test_the_luckiest_of_many_equal_moves_is_no_better_move(monkeypatch):
    def pure_noise(view, seed, effort, keep):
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
