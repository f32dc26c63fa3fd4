"""The positions that fill the kernel's arrays, or empty them. Also for a bounds-checked run."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from cardnight import new_game, simulate
from cardnight.core.cards import DECK
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.search import estimate
from tests.contract.playing import play_randomly
from tests.contract.variants import VARIANTS
from tests.games.thirteen.positions import position

HANDS = {
    "most moves": "3S 3C 3D 4S 4C 4D 4H 5S 5C 5D 6S 6C 6D",
    "most moves, with twos": "QS QC QD KS KC KD KH AS AC AD 2S 2C 2D",
    "most runs": "3S 3C 4S 4C 5S 5C 6S 6C 7S 7C 8S 8C 9S",
    "longest run": "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2S",
    "bombs": "3S 3C 3D 3H 4S 4C 4D 4H 5S 5C 5D 5H 2H",
    "one card": "3S",
}


@pytest.mark.parametrize("name", HANDS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_search_copes_with_the_longest_and_shortest_hands(players, name):
    rng, hand = Random(players), HANDS[name]
    rest = [str(card) for card in DECK if str(card) not in hand.split()]
    for size, first, loose in product((1, 13), (0, None), (False, True)):
        rng.shuffle(rest)
        others = (" ".join(rest[seat * size :][:size]) for seat in range(players - 1))
        rules = {"twos_in_runs": loose, "play_out": loose, "instant_wins": "off"}
        game = position(hand, *others, first=first, **rules)
        while not game.result:
            seen = game.view(game.to_act[0])
            assert len(seen.legal) < MOST_MOVES
            found = estimate(seen, 1, 1e-6, points=loose)
            assert found[0].move in seen.legal
            assert all(0 <= each.value <= 1 for each in found)
            play_randomly(game, rng, moves=11)


def test_every_variant_can_be_simulated():
    for variant in (each for each in VARIANTS if each.name == "thirteen"):
        played = simulate("thirteen", 100, variant.players, seed=1, **variant.rules)
        assert sum(played.wins) == played.games


@pytest.mark.parametrize("left", [(2, 14), (2, -1), (3, 2), (2,), (2, 2, 2, 2, 2)])
def test_a_view_that_no_deal_could_give_is_refused(left):
    view = new_game("thirteen", setup={"hands": ["3S 9H", "4S 5S"], "first": 0}).view(0)
    with pytest.raises(ValueError, match="chooses from"):
        estimate(replace(view, cards_left=left), 1, 0.001)
