import pytest

from cardnight import new_game
from cardnight.core.phrases import phrase
from cardnight.games.speed.narration import prompt


@pytest.mark.parametrize(
    ("rules", "card", "said"),
    [
        ({}, "8H", "one higher or one lower"),
        ({"doubles": True}, "8H", "one down or the same"),
        ({"jokers": True}, "8H", "one down or a joker"),
        ({"doubles": True, "jokers": True}, "8H", "the same or a joker"),
        ({"jokers": True}, "JK", "Any card goes"),
    ],
)
def test_the_prompt_says_what_fits_at_this_table(rules, card, said):
    setup = {"hands": [f"{card} KH 4S", "JD 2D"], "centre": ["7D", "QC"]}
    game = new_game("speed", setup=setup, **rules)
    game.play(0, f"{card}@0")
    assert said in str(phrase(prompt(game.view(1)).sentence.key))
