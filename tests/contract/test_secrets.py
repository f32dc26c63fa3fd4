"""Reshuffle all that a seat cannot see, and nothing that it is told may change."""

from collections import Counter

from msgspec.structs import replace

from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import GAMES
from tests.contract.playing import after, answer_to, encoded

# Events whose whole purpose is to turn something hidden face up.
REVEALING = {"flipped", "blocked", "caught"}


def reshuffled(variant, game, seat, rng):
    twin, probe = game.copy(), variant.probe
    state = probe.reshuffle_hidden(game._state, seat, rng)
    assert Counter(probe.all_cards(state)) == Counter(probe.all_cards(game._state))
    twin._state = replace(state, shuffler=KeyedShuffler(rng.randbytes(32)))
    return twin


def test_a_view_stays_the_same(variant, rng):
    other_hands = 0
    for game in variant.some_positions(rng, 10):
        for seat in (None, *game.to_act, rng.randrange(game.players)):
            twin = reshuffled(variant, game, seat, rng)
            assert encoded(twin.view(seat)) == encoded(game.view(seat))
            other_hands += twin._state.hands != game._state.hands
    assert other_hands


def test_refusals_stay_the_same(variant, rng):
    for game in variant.some_positions(rng, 3):
        for seat in {*game.to_act[:1], rng.randrange(game.players)}:
            twin = reshuffled(variant, game, seat, rng)
            for text in variant.probe.candidate_moves(game._state, seat, rng):
                assert answer_to(twin, seat, text) == answer_to(game, seat, text), text


def test_the_events_of_a_move_and_the_turn_after_it_stay_the_same(variant, rng):
    for game in variant.some_positions(rng, 20):
        for seat in game.to_act:
            move = rng.choice(game.legal_moves(seat))
            real = after(game, seat, move)
            if REVEALING.isdisjoint(event.kind for event in real.events):
                twin = after(reshuffled(variant, game, seat, rng), seat, move)
                assert twin.events == real.events
                if not (GAMES[game.name].real_time or real.result or twin.result):
                    assert twin.to_act == real.to_act
