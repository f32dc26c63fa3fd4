"""Each reason is checked on a grid of the test's own, or by making the move."""

from itertools import chain, product

import pytest

from cardnight import new_game
from cardnight.games.sequence.board import SPACES
from tests.games.claims import assert_all_true_and_met, cases_in, notation, number, planted

CORNERS = {"a1", "j1", "a10", "j10"}
LINES = [
    [f"{'abcdefghij'[x + dx * n]}{y + dy * n + 1}" for n in range(5)]
    for x, y, (dx, dy) in product(range(10), range(10), [(1, 0), (0, 1), (1, 1), (-1, 1)])
    if 0 <= x + dx * 4 < 10 and y + dy * 4 < 10
]


def is_called(five, words):
    column, row = five[0][0], five[0][1:]
    if all(space[0] == column for space in five):
        return words == f"in column {column}"
    if all(space[1:] == row for space in five):
        return words == f"in row {row}"
    return words == f"on the diagonal {five[0]}–{five[-1]}"


def open_fives(case, view, team):
    """Through the move's space, with no chip of another team."""
    through = (five for five in LINES if case.move.space in five)
    return [five for five in through if all(view.chips.get(each, team) == team for each in five)]


def holds(case, view, team, held, line):
    return any(
        is_called(five, line) and sum(s in view.chips or s in CORNERS for s in five) == number(held)
        for five in open_fives(case, view, team)
    )


def own(case):
    return case.view.teams[case.seat]


def board_after(case):
    return case.after.view(None)


def fresh_fives(case):
    fives = open_fives(case, case.view, own(case))
    return [five for five in fives if len(set(five) & set(case.view.locked)) < 2]


def wins(case, space):
    return case.move.space == space and case.seat in case.after.result.winners


def completes(case, line):
    made = board_after(case).sequences[len(case.view.sequences) :]
    # With six in a row, or two fives at once, the player chooses which to lock.
    return made and holds(case, board_after(case), own(case), "five", line)


def blocks(case, team, held, line):
    placed = board_after(case).chips[case.move.space] == own(case) != team
    return placed and holds(case, case.view, team, held, line)


def frees(case, space, team):
    return case.view.chips[space] == team and space not in board_after(case).chips


def breaks(case, team, held, line):
    return frees(case, case.move.space, team) and holds(case, case.view, team, held, line)


def dead(case, card):
    spaces = [name for name, space in SPACES.items() if [space.card] == notation(card)]
    return str(case.move) == f"dead {notation(card)[0]}" and set(spaces) <= case.view.chips.keys()


CHECKS = {
    "wins": wins,
    "completes": completes,
    "blocks": blocks,
    "breaks": breaks,
    "frees": frees,
    "builds": lambda case, held, line: holds(case, board_after(case), own(case), held, line),
    "starts": lambda case, space, count: (
        (case.move.space, len(fresh_fives(case))) == (space, count)
    ),
    "spare": lambda case, space: case.move.space == space and not fresh_fives(case),
    "dead": dead,
    "no_play": lambda case: not any(case.view.targets.values()),
}

PLANTED = [
    ("2H@e6", {"green": "e2 e3 e4 e5"}, 2, "Blocks green's four in column e"),
    ("2H@e6", {"green": "e2 e3 e4 e5", "blue": "b6 c6 d6"}, 2, "Blocks green's four in column e"),
    ("2H@e6", {"blue": "a6 b6 c6 d6"}, 2, "Completes a sequence in row 6"),
    ("2H@e6", {"blue": "a6 b6 c6 d6", "green": "e2 e3 e4 e5"}, 1, "Wins the game on e6"),
    ("JD@d4", {"blue": "b2 c3"}, 2, "Makes four of a five on the diagonal a1–e5"),
    ("JS@e3", {"green": "e2 e3 e4 e5"}, 2, "Breaks up green's four in column e"),
    ("JS@e2", {"green": "e2"}, 2, "Frees e2 of green's chip"),
    ("dead 2H", {"green": "e6 h9"}, 2, "Both spaces of 2♥ are taken, so it buys a new card"),
]


def position(move, chips, to_win=2, hand="2H JD JS"):
    setup = {"hands": [hand, "9C"], "chips": chips}
    return planted(new_game("sequence", setup=setup, sequences_to_win=to_win), move)


@pytest.mark.parametrize(("move", "chips", "to_win", "words"), PLANTED)
def test_a_planted_position_gets_its_weightiest_reason(move, chips, to_win, words):
    case = position(move, chips, to_win)
    assert str(case.reason) == words
    case.assert_true(CHECKS)


@pytest.mark.slow
def test_every_kind_of_reason_occurs_and_is_true():
    games = (
        cases_in(new_game("sequence", players=players, seed=seed), seed)
        for seed, players in enumerate((2, 2, 2, 3, 3, 4, 6, 12))
    )
    rare = [position("pass", {}, hand="JS")]
    assert_all_true_and_met("sequence", chain(rare, *games), CHECKS)
