from collections import Counter

import pytest

from cardnight.core.errors import BadArgument
from cardnight.puzzles.attempt import Attempt
from cardnight.puzzles.collection import THEMES, collection_of
from tests.puzzles import brute_force

EVERY_THEME = [(game, theme) for game, themes in THEMES.items() for theme in themes]


def first_of(game, theme=None):
    return next(p.id for p in collection_of(game).puzzles if theme in (None, p.theme))


def tries_at(game, id):
    """Each legal first move, with what is said of it."""
    moves = map(str, Attempt(game, id).scene.view.legal)
    return {move: Attempt(game, id).try_move(move) for move in moves}


def wrong_move(game, id):
    return next(move for move, said in tries_at(game, id).items() if said.outcome == "wrong")


def solution(game, id):
    attempt, moves = Attempt(game, id), []
    while not attempt.is_solved:
        moves.append(str(attempt.answer))
        assert attempt.try_move(moves[-1]).outcome == "right"
    return moves


@pytest.mark.parametrize(("game", "theme"), EVERY_THEME)
def test_the_moves_alone_carry_an_attempt_and_a_wrong_one_changes_nothing(game, theme):
    id = first_of(game, theme)
    attempt = Attempt(game, id)
    before, refuted = attempt.scene, attempt.try_move(wrong_move(game, id))
    assert "they could hold" in str(refuted.why)
    assert attempt.scene == before != refuted.scenes[-1]
    assert "jacks" in str(before.clue) or "they hold" in str(before.clue)
    solved = Attempt(game, id, solution(game, id))
    assert (solved.is_solved, solved.answer) == (True, None)
    assert solved.try_move("pass").code == "solved"


@pytest.mark.parametrize("theme", THEMES["thirteen"])
def test_a_refutation_of_thirteen_lays_only_cards_that_could_be_held(theme):
    id = first_of("thirteen", theme)
    start = Attempt("thirteen", id).scene.view
    for said in tries_at("thirteen", id).values():
        if said.outcome == "wrong":
            end = said.scenes[-1]
            laid = [card for pile in end.view.history for turn in pile for card in turn.cards]
            assert len(laid) == len(set(laid)) == 52 - sum(end.view.cards_left)
            assert not set(laid) & set(end.view.hand)
            assert start.seat not in end.result.winners


@pytest.mark.parametrize("theme", THEMES["sequence"])
def test_a_refutation_of_sequence_plays_only_cards_that_could_be_held(theme):
    id = first_of("sequence", theme)
    for said in tries_at("sequence", id).values():
        if said.outcome == "wrong":
            end = said.scenes[-1]
            assert Counter(end.view.discards + end.view.hand) <= Counter(brute_force.PACK * 2)
            winners = end.result.winners if end.result else ()
            assert end.view.seat not in winners
            assert winners or not theme.startswith("stop")


@pytest.mark.parametrize("game", THEMES)
def test_a_check_gives_nothing_away(game):
    attempt = Attempt(game, first_of(game))
    assert {attempt.check(str(move)).outcome for move in attempt.scene.view.legal} == {"legal"}
    assert {attempt.check(text).outcome for text in ("", "nonsense", "3S " * 999)} == {"illegal"}


def test_bad_requests_name_their_cause():
    id = first_of("thirteen")
    for arguments, words in (
        (("speed", id), "Choose thirteen or sequence"),
        (("thirteen", "x"), "no puzzle “x”"),
        (("thirteen", id, [wrong_move("thirteen", id)]), "wasn’t a right move"),
    ):
        with pytest.raises(BadArgument, match=words):
            Attempt(*arguments)
