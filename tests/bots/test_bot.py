from copy import deepcopy
from functools import partial
from operator import itemgetter

import pytest

import cardnight
from cardnight.bots.bot import load_bot
from cardnight.bots.levels import LEVELS, STRONGEST
from cardnight.games import GAMES


class Plain:
    def choose(self, view):
        return view[0]


class Seeded(Plain):
    def __init__(self, seed):
        self.seed = seed


def decorated(function):
    return lambda *args, **kwargs: function(*args, **kwargs)


FORMS = {
    "decorated function": decorated(lambda view: view[0]),
    "decorated factory": decorated(Seeded),
    "class": Plain,
    "seeded class": Seeded,
    "object": Plain(),
    "method": Plain().choose,
    "function": lambda position: position[0],
    "function with a default": lambda view=None: view[0],
    "partial function": partial(lambda view, depth: view[0], depth=3),
    "compiled function": itemgetter(0),
    "factory": lambda: Plain(),
    "seeded factory": lambda seed: Seeded(seed),
    "factory with a default": lambda depth=3: Plain(),
    "factory of a function": lambda: lambda view: view[0],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_bot_chooses(form):
    assert load_bot(FORMS[form])(7).choose(["the move"]) == "the move"


@pytest.mark.parametrize("factory", [Seeded, lambda depth=3, seed=0: Seeded(seed)])
def test_a_factory_gets_the_seed(factory):
    assert load_bot(factory)(7).seed == 7


def test_an_object_is_itself_unless_a_copy_is_asked_for():
    bot = Seeded(1)
    assert load_bot(bot)(7) is bot
    assert load_bot(bot, copy=deepcopy)(7) is not bot


@pytest.mark.parametrize("given", [3, None, "easy", dict, lambda view, weights: None])
def test_anything_else_is_no_bot(given):
    assert load_bot(given) is None


def test_whatever_chooses_is_a_bot():
    assert isinstance(cardnight.new_bot(), cardnight.Bot)
    assert isinstance(Plain(), cardnight.Bot)
    assert not isinstance("easy", cardnight.Bot)


def test_only_a_search_needs_a_worker():
    needing = {
        (level, name)
        for level in LEVELS
        for name, kind in GAMES.items()
        if cardnight.new_bot(level).needs_worker(kind)
    }
    assert needing == {(STRONGEST, "sequence"), (STRONGEST, "thirteen")}
