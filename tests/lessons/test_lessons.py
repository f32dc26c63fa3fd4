"""Replays every lesson against the rules, by every right move and every wrong one."""

import copy
import json
import re

import pytest

from cardnight.core.cards import CARDS
from cardnight.core.phrases import catalogue
from cardnight.games import GAMES
from cardnight.lessons.attempt import LEARNER, Attempt
from cardnight.lessons.lesson import Task, lesson_of
from cardnight.protocol.codec import encode

LANGUAGES = ("en", "vi")
NOTATION = {card.face: str(card) for card in CARDS.values()}
NAMED = re.compile(r"(?:10|[2-9JQKA])[♠♣♦♥]|\b[a-j](?:10|[1-9])\b")

every_step = pytest.mark.parametrize(
    ("kind", "step"),
    [
        pytest.param(kind, step, id=f"{kind.name}-{step.name}")
        for kind in GAMES.values()
        for step in lesson_of(kind).steps
    ],
)


def legal(attempt):
    return attempt.game.legal_moves(LEARNER)


def positions(attempt, events=()):
    """Each position that right moves lead to, with the kinds of event on the way there."""
    yield attempt, events
    for move in filter(attempt.task.accepts, legal(attempt)) if attempt.task else ():
        onward = copy.copy(attempt)
        verdict = onward.try_move(str(move))
        assert verdict.outcome == "right"
        assert len(verdict.scenes) == 1 + len(attempt.task.after)
        seen = [event.kind for scene in verdict.scenes for event in scene.view.events]
        yield from positions(onward, (*events, *seen))


def asking(kind, step):
    return [attempt for attempt, _ in positions(Attempt(kind, step)) if attempt.task]


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_a_lesson_is_short_and_its_house_rules_come_last(kind):
    steps = lesson_of(kind).steps
    assert len({step.name for step in steps}) == len(steps)
    extras = [step.extra for step in steps]
    assert 6 <= extras.count(False) <= 10
    assert extras.count(True) <= 4
    assert extras == sorted(extras) == [bool(step.rules) for step in steps]


@every_step
def test_every_right_way_ends_as_the_step_claims(kind, step):
    start = Attempt(kind, step)
    opening = tuple(event.kind for event in start.game.events)
    ends = [(end, events) for end, events in positions(start, opening) if not end.task]
    assert ends
    for end, events in ends:
        view, result = json.loads(encode(end.scene.view)), end.game.result
        assert set(step.claims.events) <= set(events)
        assert {field: view[field] for field in step.claims.view} == step.claims.view
        assert (result and result.winners) == step.claims.winners


@every_step
def test_every_listed_try_is_what_the_lesson_says(kind, step):
    for attempt in asking(kind, step):
        task, moves = attempt.task, legal(attempt)
        for pattern in task.answers:
            assert any(map(Task((pattern,)).accepts, moves)), pattern
        for name, patterns in task.wrong.items():
            wrong = [m for m in moves if not task.accepts(m) and task.objection_to(m) == name]
            for pattern in patterns:
                assert any(map(Task((pattern,)).accepts, wrong)), pattern
        for move, code in task.refused.items():
            verdict = attempt.try_move(move)
            assert (verdict.outcome, verdict.code) == ("illegal", code)


@every_step
def test_every_wrong_move_has_its_own_explanation_and_changes_nothing(kind, step):
    for attempt in asking(kind, step):
        scene, task = attempt.scene, attempt.task
        for move in (move for move in legal(attempt) if not task.accepts(move)):
            verdict = attempt.try_move(str(move))
            assert verdict.outcome == "wrong"
            assert verdict.why.key.startswith(f"lessons.{kind.name}.{step.name}.wrong."), str(move)
            assert (attempt.scene, attempt.task) == (scene, task)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_a_lesson_has_all_its_phrases_and_no_others(kind, language):
    needed = {"ready.title", "ready.teach"}
    for step in lesson_of(kind).steps:
        parts = ["title", "teach"]
        for number, task in enumerate(step.tasks, 1):
            parts += ["done", f"ask.{number}", f"hint.{number}"]
            parts += [f"wrong.{name}" for name in task.wrong]
        needed |= {f"{step.name}.{part}" for part in parts}
    prefix = f"lessons.{kind.name}."
    keys = catalogue(language)
    assert {key.removeprefix(prefix) for key in keys if key.startswith(prefix)} == needed


@pytest.mark.parametrize("language", LANGUAGES)
@every_step
def test_a_hint_names_the_move_that_is_pointed_out(kind, step, language):
    for attempt in asking(kind, step):
        number = step.tasks.index(attempt.task) + 1
        hint = catalogue(language)[f"lessons.{kind.name}.{step.name}.hint.{number}"]
        named = {NOTATION.get(word, word) for word in NAMED.findall(hint)}
        assert named <= set(re.split("[ @]", str(attempt.answer)))


@pytest.mark.parametrize(
    ("name", "points"), [("rot", (7, -1, -4, -2)), ("frozen", (-3, 7, -2, -2))]
)
def test_a_scored_step_ends_on_the_points_that_its_words_give(name, points):
    kind = GAMES["thirteen"]
    *_, (end, _) = positions(Attempt(kind, lesson_of(kind).step_named(name)))
    assert end.game.result.points == points
