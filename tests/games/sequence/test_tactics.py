from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cardnight import new_bot, new_game
from cardnight.core.cards import CARDS
from cardnight.games.sequence.board import spaces_in
from cardnight.games.sequence.moves import Exchange, Play
from cardnight.games.sequence.turns import apply
from tests.games.sequence.positions import position

WILD = CARDS["JD"]


def choice(game, level="normal", seed=0):
    return new_bot(level, seed=seed).choose(game.view(game.to_act[0]))


def wins(state, move):
    result = apply(state, state.turn, move).result
    return bool(result and result.winners)


def can_win(state, seat):
    """Asks the rules, not the bot's own reading: would a two-eyed jack win for `seat`?"""
    state = replace(state, turn=seat, hands=((WILD,),) * len(state.hands))
    return any(wins(state, Play(WILD, space)) for space in spaces_in(state.free))


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, {}), (3, {}), (4, {"sequences_to_win": 1}), (3, {"sequences_to_win": 2})],
)
@pytest.mark.slow
def test_normal_never_misses_a_win_or_a_needed_block(players, rules):
    seen = Counter()
    for seed in range(40):
        game, rng = new_game("sequence", players=players, seed=seed, **rules), Random(seed)
        while not game.result:
            seat = game.to_act[0]
            moves = game.legal_moves(seat)
            seen[check_choice(game, moves)] += 1
            # Random play leaves threats standing, so it meets many more of them than good play.
            game.play(seat, rng.choice(moves))
    assert seen["win"] >= 10
    assert seen["block"] >= 10


def check_choice(game, moves):
    state = game._state
    if any(wins(state, move) for move in moves):
        assert wins(state, choice(game))
        return "win"
    if any(isinstance(move, Exchange) for move in moves):
        return None  # the turn goes on after it
    others = [(state.turn + step) % game.players for step in range(1, len(state.chips))]
    threat = next((seat for seat in others if can_win(state, seat)), None)
    if threat is None:
        return None

    def is_safe(move):
        after = apply(state, state.turn, move)
        return not any(can_win(after, seat) for seat in others[: others.index(threat) + 1])

    if is_safe(choice(game)):
        return "block"
    assert not any(map(is_safe, moves))
    return None


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_win_is_taken_without_a_jack_if_a_card_will_do(level):
    game = position("JD 5S", "2S", blue="b1 c1 d1", rules={"sequences_to_win": 1})
    assert str(choice(game, level)) == "5S@e1"


def test_normal_spends_a_jack_on_a_needed_block():
    one = {"sequences_to_win": 1}
    assert str(choice(position("JD 9C", "2S", green="b1 c1 d1", rules=one))) == "JD@e1"
    # An open four has two winning ends, so only a removal stops it.
    game = position("JD JS 9C", "2S", green="c5 d5 e5 f5", rules=one)
    assert str(choice(game)) in ("JS@c5", "JS@d5", "JS@e5", "JS@f5")


@pytest.mark.parametrize("seed", range(5))
def test_normal_saves_its_jacks_while_little_is_at_stake(seed):
    assert choice(position("JD JS 9C", "2S", blue="e5", green="g8 h8"), seed=seed).card == "9C"


@pytest.mark.parametrize("colour", ["blue", "green"])
def test_normal_builds_its_own_line_and_blocks_another(colour):
    assert str(choice(position("4H 9C 2S", "3S", **{colour: "c5 d5 e5"}))) == "4H@f5"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_dead_card_is_exchanged_before_playing(level):
    assert str(choice(position("9C 2S", "3S", green="b1 g9"), level)) == "dead 2S"
