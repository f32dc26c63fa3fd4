import pytest

from cardnight.client.players import player_of


class Plain:
    def choose(self, view):
        return view


class Seeded(Plain):
    reaction = 0.25

    def __init__(self, seed):
        assert isinstance(seed, int)


class Hasty(Plain):
    reaction = -1


@pytest.mark.parametrize(
    "bot", [Plain, Plain(), Seeded, lambda view: view, lambda seed: Seeded(seed), lambda: Plain()]
)
def test_each_form_of_bot_chooses(bot):
    assert player_of(bot).choose("the view") == "the view"


def test_a_bot_pauses_only_if_it_has_a_reaction():
    assert (player_of(Plain).reaction, player_of(Seeded).reaction) == (0, 0.25)


@pytest.mark.parametrize(("bot", "cause"), [(3, "not 3"), (dict, "choose"), (Hasty, "seconds")])
def test_anything_else_is_refused(bot, cause):
    with pytest.raises(ValueError, match=cause):
        player_of(bot)
