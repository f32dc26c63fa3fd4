"""Each reason is checked on a grid of the test's own, or by making the move."""

from itertools import chain, product

import pytest

from cardnight import new_bot, new_game
from cardnight.bots.coach import advice_of
from cardnight.bots.levels import BuiltInBot
from cardnight.core.contract import Estimate
from cardnight.core.game import hands_of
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


def own(case):
    return case.view.teams[case.seat]


def card_of(case):
    return getattr(case.move, "card", None) if "@" in str(case.move) else None


def removes(case):
    return card_of(case) in ("JS", "JH")


def chips_after(case):
    return case.after.view(None).chips


def open_fives(case, chips, team, anywhere=False):
    """Through the move's space, each with how many spaces the team holds."""
    return [
        (five, sum(space in chips or space in CORNERS for space in five))
        for five in LINES
        if anywhere or (card_of(case) and case.move.space in five)
        if all(chips.get(space, team) == team for space in five)
        and len(set(five) & set(case.view.locked)) < 2
    ]


def built(case):
    return [] if removes(case) else open_fives(case, chips_after(case), own(case))


def spoilt(case, teams=None):
    teams = teams or set(case.view.teams) - {own(case)}
    return [each for team in teams for each in open_fives(case, case.view.chips, team)]


def has_corner(five):
    return any(space in CORNERS for space in five)


def among(fives, held, line):
    line, corner, _ = line.partition(" (with the corner)")
    alike = (five for five, count in fives if count == number(held) and is_called(five, line))
    return [five for five in alike if held == "five" or bool(corner) == has_corner(five)]


def builds(case, held, line):
    return among(built(case), held, line)


def spoils(case, team, held, line):
    return team != own(case) and among(spoilt(case, [team]), held, line)


def kept(case):
    hand = list(case.view.hand)
    if card_of(case):
        hand.remove(card_of(case))
    return hand


def holds(case, cards, held, line):
    wanted = (
        {SPACES[space].card for space in five if space not in chips_after(case)}
        for five in builds(case, held, line)
    )
    return any(set(notation(cards)) <= each & set(kept(case)) for each in wanted)


def could_win(case, team, space):
    chips = {**chips_after(case), space: team}
    fives = [set(f) for f in LINES if all(s in CORNERS or chips.get(s) == team for s in f)]
    apart = any(len(one & other) < 2 for one, other in product(fives, fives))
    won = fives if case.view.rules.sequences_to_win == 1 else apart
    return space not in chips_after(case) and won


def fork(case, first, second):
    fours = open_fives(case, chips_after(case), own(case), anywhere=True)
    gaps = {space for five, held in fours if held == 4 for space in five} - chips_after(case).keys()
    return first != second and {first, second} <= gaps


def keeps(case, card):
    return kept(case).count(notation(card)[0]) == case.view.hand.count(notation(card)[0])


def can_wait(case, card):
    others = (hand for seat, hand in enumerate(hands_of(case.game)) if seat != case.seat)
    return keeps(case, card) and notation(card)[0] not in chain(*others)


def free_spaces(case, card):
    return [s for s in SPACES if [SPACES[s].card] == notation(card) and s not in case.view.chips]


def crosses(case, ways):
    steps = {(ord(b[0]) - ord(a[0]), a[1:] == b[1:]) for (a, b, *_), n in built(case) if n > 1}
    return len(steps) == number(ways)


def count_built(case, least=0):
    return sum(held >= least for _, held in built(case))


def hinders(case, count):
    return sum(any(s in case.view.chips for s in five) for five, _ in spoilt(case)) == count


def completes(case, line):
    made = case.after.view(None).sequences[len(case.view.sequences) :]
    return made and builds(case, "five", line)


CHECKS = {
    "no_play": lambda case: not any(case.view.targets.values()),
    "dead": lambda case, card: (
        str(case.move) == f"dead {notation(card)[0]}" and not free_spaces(case, card)
    ),
    "wins": lambda case: case.after.result and case.seat in case.after.result.winners,
    "stops_win": lambda case, team, space: not could_win(case, team, space),
    "completes": completes,
    "fork": fork,
    "blocks": lambda case, **line: not removes(case) and spoils(case, **line),
    "breaks": lambda case, **line: removes(case) and spoils(case, **line),
    "keeps_wild": lambda case, card: card in ("J♦", "J♣") and keeps(case, card),
    "keeps_remover": lambda case, card: card in ("J♠", "J♥") and keeps(case, card),
    "holds_the_rest": lambda case, cards, held, line: (
        holds(case, cards, held, line) and number(held) + len(cards.split()) == 5
    ),
    "holds_more": holds,
    "builds_and_blocks": lambda case, held, line, team, theirs: (
        builds(case, held, line) and number(theirs) in [n for _, n in spoilt(case, [team])]
    ),
    "builds": builds,
    "clears": lambda case, held, line: (
        removes(case) and among(open_fives(case, chips_after(case), own(case)), held, line)
    ),
    "crosses": crosses,
    "can_wait": can_wait,
    "last_space": lambda case, card: (
        [card_of(case)] == notation(card) and free_spaces(case, card) == [case.move.space]
    ),
    "more_ways": lambda case, count, held, fewer: (
        count_built(case, number(held)) == count > fewer == count_built(case.other, number(held))
    ),
    "room": lambda case, count, fewer: (
        count_built(case) == count > fewer == count_built(case.other)
    ),
    "hinders": lambda case, count: not removes(case) and hinders(case, count),
    "uproots": lambda case, count: removes(case) and hinders(case, count),
}

FOUR = {"green": "e2 e3 e4 e5"}
PLANTED = [
    ("2H@e6", "2H@h9", FOUR, 2, "Blocks green's four in column e"),
    ("2H@e6", "2H@h9", FOUR, 1, "Stops green from winning on e6"),
    ("2H@e6", "JD@e6", FOUR, 2, "Keeps J♦, which can fill the last space of any five"),
    ("2H@e6", "JS@e3", FOUR, 2, "Keeps J♠ to break up a four when it matters most"),
    ("JS@e3", "2H@h9", FOUR, 2, "Breaks up green's four in column e"),
    ("2H@e6", "2H@h9", {"blue": "a6 b6 c6 d6"}, 2, "Completes a sequence in row 6"),
    ("2H@e6", "2H@h9", {"blue": "a6 b6 c6 d6", **FOUR}, 1, "Wins the game"),
    ("2H@e6", "2H@h9", {"blue": "b6 c6 d6"}, 2, "A fork: next, either a6 or f6 makes a sequence"),
    (
        "JD@d4",
        "2H@h9",
        {"blue": "b2 c3"},
        2,
        "Makes four of a five on the diagonal a1–e5 (with the corner)",
    ),
]


def position(move, other, chips, to_win=2, hand="2H JD JS"):
    setup = {"hands": [hand, "9C"], "chips": chips}
    return planted(new_game("sequence", setup=setup, sequences_to_win=to_win), move, other)


@pytest.mark.parametrize(("move", "other", "chips", "to_win", "words"), PLANTED)
def test_a_planted_position_gets_its_weightiest_reason(move, other, chips, to_win, words):
    case = position(move, other, chips, to_win)
    assert str(case.reason) == words
    case.kinds_checked(CHECKS)


@pytest.mark.slow
def test_every_kind_of_reason_occurs_and_is_true_of_its_move_alone():
    games = (
        cases_in(new_game("sequence", players=players, seed=seed), seed)
        for seed, players in enumerate((2, 2, 3, 4))
    )
    rare = [position("pass", None, {}, hand="JS"), *(position(*each[:-1]) for each in PLANTED)]
    assert_all_true_and_met("sequence", chain(rare, *games), CHECKS)


def test_of_two_winning_moves_the_hint_still_says_that_it_wins(monkeypatch):
    case = position("JD@a6", "JD@f6", {"blue": "b6 c6 d6 e6"}, to_win=1)
    wins = tuple(Estimate(move, 1, 1, 0, 1, certain=True) for move in (case.move, case.instead_of))
    monkeypatch.setattr(BuiltInBot, "estimates", lambda bot, view: wins)
    advice = advice_of(new_bot("strong"), case.view)
    assert (str(advice.reason), str(advice.verdict)) == ("Wins the game", "A certain win")
