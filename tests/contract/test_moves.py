"""What holds of the moves of every game, player count and option."""

import math
import pickle
from collections import Counter

import pytest

from cardnight import new_bot
from cardnight.bots.levels import LEVELS
from cardnight.core.cards import DECK, JOKER, SUIT_SYMBOLS
from cardnight.core.phrases import catalogue
from cardnight.games import GAMES
from tests.contract.playing import LONGEST_GAME, after, answer_to, everything_seen, play_randomly
from tests.contract.variants import VARIANTS

GAMES_OF_EACH_KIND = 800
AS_SYMBOLS = {card: card.face for card in DECK}


def test_cards_are_conserved(variant, rng):
    first, *later = (
        Counter(variant.probe.all_cards(game._state)) for game in variant.positions(rng)
    )
    assert all(cards == first for cards in later)
    ordinary = {card: copies for card, copies in first.items() if card != JOKER}
    assert len(set(ordinary.values())) == 1
    assert len(ordinary) >= len(DECK) - len(SUIT_SYMBOLS)  # one rank may stay in the box


@pytest.mark.slow
def test_many_games_end_with_every_card_accounted_for(variant, rng):
    """Enough games to meet what is rare, such as a reshuffle that leaves cards over."""
    siblings = sum(other.name == variant.name for other in VARIANTS)
    for _ in range(math.ceil(GAMES_OF_EACH_KIND / siblings)):
        game = variant.deal(rng)
        dealt = Counter(variant.probe.all_cards(game._state))
        play_randomly(game, rng)
        assert game.result
        assert Counter(variant.probe.all_cards(game._state)) == dealt


def test_some_seat_can_move_until_the_game_ends_with_a_reason(variant, rng):
    seats = range(variant.players)
    for game in variant.positions(rng):
        assert game.to_act == tuple(seat for seat in seats if game.legal_moves(seat))
        assert bool(game.to_act) == (game.result is None)
    assert set(game.result.winners) <= set(seats)
    assert f"{game.name}.reason.{game.result.reason}" in catalogue("en")


def test_every_listed_move_is_accepted_as_itself_and_as_its_notation(variant, rng):
    read_move = GAMES[variant.name].read_move
    for game in variant.some_positions(rng, 12):
        for seat in range(game.players):
            legal = game.legal_moves(seat)
            assert game.view(seat).legal == legal
            assert len(set(map(str, legal))) == len(legal)
            for move in legal:
                assert read_move(str(move)) == read_move(as_typed(move)) == move
                assert after(game, seat, move)._state == after(game, seat, str(move))._state


def as_typed(move):
    words = (AS_SYMBOLS.get(word, word) for word in str(move).replace("@", " ").split())
    return f" {',  '.join(words).swapcase()} "


def test_every_other_move_is_refused_and_changes_nothing(variant, rng):
    probe, refused = variant.probe, 0
    for game in variant.some_positions(rng, 6):
        for seat in {*game.to_act, rng.randrange(game.players)}:
            legal = game.legal_moves(seat)
            for text in probe.candidate_moves(game._state, seat, rng):
                answer = answer_to(game, seat, text)
                assert (answer is None) == probe.is_listed(text, legal), (text, answer)
                refused += answer is not None
    assert refused


def test_undo_walks_back_through_every_position(variant, rng):
    *earlier, last = variant.positions(rng)
    for game in reversed(earlier):
        last.undo()
        assert vars(last) == vars(game)


def test_a_pickled_game_plays_on_as_the_original_did(variant, rng):
    positions = variant.positions(rng)
    game, last = pickle.loads(pickle.dumps(rng.choice(positions))), positions[-1]
    for seat, move in last.history[len(game.history) :]:
        game.play(seat, move)
    assert everything_seen(game) == everything_seen(last)


def test_bots_of_every_level_can_take_over_any_seat_and_finish_the_game(variant, rng):
    game = variant.deal(rng)
    bots = [new_bot(level, seed=rng.getrandbits(64)) for level in LEVELS]
    for _ in range(LONGEST_GAME):
        if game.result:
            break
        view = game.view(rng.choice(game.to_act))
        move = rng.choice(bots).choose(view)
        if move is not None or not GAMES[variant.name].real_time:
            assert move in view.legal
            game.play(view.seat, move)
    assert game.result
