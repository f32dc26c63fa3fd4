"""The positions that fill the kernel's arrays, or empty them. Also for a bounds-checked run."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from cardnight import new_bot, simulate
from cardnight.core.errors import BadArgument
from cardnight.games.sequence import search
from cardnight.games.sequence.cards import JACKS, pack
from cardnight.games.sequence.kernel import contest
from cardnight.games.sequence.kernel.layout import MOST_MOVES
from cardnight.games.sequence.kernel.settings import settings_for
from cardnight.games.sequence.options import HAND_SIZES, Rules
from tests.contract.playing import play_randomly
from tests.contract.variants import variant_cases
from tests.games.sequence.positions import crowded, position

PACK = pack(Rules())
PLAIN = " ".join(str(card) for card in PACK if card not in JACKS)
EVERY_JACK = "JD JD JC JC JH JH JS JS"
EIGHTS = " ".join(f"{column}{row}" for row in (2, 4, 7, 9) for column in "bcdeghij")
BOARDS = {
    "empty": {},
    "choices of five": {"blue": EIGHTS, "green": "b5 c5 d5 e5 g5 h5"},
    "one space": crowded("e6"),
    "full": crowded(),
}


def hands_for(players):
    shuffled, rest = Random(players).sample(PACK, len(PACK)), players - 1
    yield [f"{PLAIN} {EVERY_JACK}", *[""] * rest]
    yield ["", f"{PLAIN} {EVERY_JACK}", *[""] * (rest - 1)]
    yield [EVERY_JACK, *[""] * (rest - 1), PLAIN]
    yield [*[""] * rest, "JS"]
    for left_to_draw in (0, 1):
        yield [" ".join(map(str, shuffled[left_to_draw + n :: players])) for n in range(players)]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("players", HAND_SIZES)
@pytest.mark.slow
def test_the_search_copes_with_any_hands_on_any_board(players, board):
    rng = Random(players)
    for hands in hands_for(players):
        game = position(*hands, **BOARDS[board])
        for _ in range(2):
            if game.result:
                break
            seen = game.view(game.to_act[0])
            assert len(seen.legal) < MOST_MOVES
            keep = rng.choice(seen.legal)
            found = search.estimate(seen, 1, 0.001, keep)
            assert keep in {each.move for each in found}
            assert all(0 <= each.chance <= 1 for each in found)
            play_randomly(game, rng, moves=players)


@pytest.mark.parametrize("variant", variant_cases("sequence"))
def test_every_variant_can_be_simulated(variant):
    played = simulate("sequence", 200, variant.players, seed=1, **variant.rules)
    assert played.moves > 10 * played.games
    assert all(0 < wins < played.games for wins in played.wins)


def test_settings_cannot_enter_more_moves_than_the_table_has_rows(monkeypatch):
    settings = settings_for(0.001, 2)
    settings[contest.ENTRANTS] = 20
    table, scratch = contest.new_scratch()
    roomy = np.zeros((2 * len(table), table.shape[1]))
    monkeypatch.setattr(search, "settings_for", lambda *_: settings)
    monkeypatch.setattr(search, "new_scratch", lambda: (roomy[: len(table)], scratch))
    assert len(search.estimate(position("JD", "2H").view(0), 1, 1)) == contest.MOST_ENTRANTS
    assert not roomy[len(table) :].any()


@pytest.mark.parametrize("sizes", [(2, 103, 0), (2, 10**6, -(10**6))])
def test_a_view_with_more_cards_than_the_pack_is_refused(sizes):
    forged = replace(position("2H 3H", "4H", "5H").view(0), hand_sizes=sizes)
    with pytest.raises(BadArgument):
        new_bot("strong", 1, 0.001).choose(forged)
