"""Whatever was played by the rules can be reviewed."""

from random import Random

import pytest

from cardnight import Record, new_game, record_of
from cardnight.review import review_of
from cardnight.review.report import review_text
from tests.contract.playing import play_randomly
from tests.contract.variants import VARIANTS

pytestmark = pytest.mark.slow  # the searches may have to compile

EFFORT = 0.001


def covering_variants():
    """Enough of them to try every choice of every option at every number of players."""
    tried = set()
    for variant in Random(0).sample(VARIANTS, len(VARIANTS)):
        choices = {(variant.name, variant.players, *rule) for rule in variant.rules.items()}
        if choices - tried:
            tried |= choices
            yield variant


def assert_reviewed(game):
    review = review_of(Record.parse(record_of(game).to_toml()), EFFORT)
    assert (review.steps, len(review.graph)) == (len(game.history), game.players)
    assert game.name.title() in "\n".join(review_text(review))
    if game.name != "speed":
        assert [each.move.notation for each in review.moves] == [str(m) for _, m in game.history]
        assert all(0 <= each.chance <= 1 for each in review.moves)


@pytest.mark.parametrize("variant", list(covering_variants()), ids=str)
def test_a_random_finished_game(variant):
    rng = Random(str(variant))
    game = variant.deal(rng)
    play_randomly(game, rng)
    assert game.result
    assert_reviewed(game)


@pytest.mark.parametrize("players", [2, 8, 12])
def test_a_game_of_sequence_that_reshuffled_and_one_that_stopped_just_short(players):
    games = (new_game("sequence", players, seed=seed) for seed in range(100))
    game = next(game for game in games if plays_to_a_reshuffle(game))
    short = game.copy()
    short.undo()
    assert_reviewed(short)
    play_randomly(game, Random(players))
    assert "reshuffle 1" in record_of(game).shuffles
    assert_reviewed(game)


def plays_to_a_reshuffle(game):
    rng = Random(0)
    while game.result is None:
        play_randomly(game, rng, moves=1)
        if any(event.kind == "reshuffled" for event in game.events):
            return True
    return False
