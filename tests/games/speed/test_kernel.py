"""The kernel against the rules module."""

import statistics
from collections import Counter
from importlib import import_module
from itertools import cycle, islice
from random import Random

import pytest

from cardnight import new_game, simulate
from cardnight.core.bits import seed_dice
from cardnight.core.cards import DECK
from cardnight.core.game import Game
from cardnight.games.speed import KIND, moves
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel.choices import list_moves, to_act
from cardnight.games.speed.kernel.piles import deal
from cardnight.games.speed.kernel.playing import apply, random_move
from cardnight.games.speed.options import Rules
from cardnight.games.speed.simulation import play_games
from tests.contract.playing import play_randomly
from tests.contract.variants import variant_cases

pytestmark = pytest.mark.slow  # only entry points are cached, so these compile on every run
CARDS = list(at.CODES)
CALLS = {at.FLIP: moves.FLIP, at.CATCH: moves.CATCH, at.SPEED: moves.SPEED}
EVERY_OPTION = {"doubles": True, "sequences": True, "jokers": True}


class KernelOrder:
    """Shuffles the rules module's cards into the order that the kernel gave its own."""

    def __init__(self, table):
        self.table = table

    def shuffled(self, cards, label):
        start, size = (at.SHUFFLED, at.PACK_SIZE) if label == "deal" else (at.MIDDLE, at.IN_MIDDLE)
        order = tuple(CARDS[code] for code in self.table[start : start + self.table[size]])
        assert Counter(order) == Counter(cards)
        return order


def decoded(move):
    if move in CALLS:
        return CALLS[move]
    cards, rest = (), move >> at.PILE_BITS
    while rest:
        cards, rest = (CARDS[(rest & at.CARD_FIELD) - 1], *cards), rest >> at.CARD_BITS
    return moves.Play(cards, move & at.PILE_FIELD)


def seats_in(mask):
    return tuple(seat for seat in range(6) if mask >> seat & 1)


def listed(table, seat):
    count = list_moves(table, seat)
    return [decoded(move) for move in table[at.MOVES : at.MOVES + count].tolist()]


def dealt(table, rules, number):
    seed_dice(table, 1, number)
    deal(table)
    return Game(KIND, KernelOrder(table), int(table[at.PLAYERS]), rules, None)


def played_side_by_side(table, rules, number):
    game, events = dealt(table, rules, number), []
    while game.result is None:
        assert not table[at.WINNERS]
        assert seats_in(to_act(table)) == game.to_act
        for seat in range(game.players):
            assert Counter(listed(table, seat)) == Counter(game.legal_moves(seat))
        seat, move = random_move(table)
        apply(table, seat, move)
        game.play(seat, decoded(move))
        events += game.events
        assert tuple(table[at.LEFT : at.LEFT + game.players]) == game._state.cards_left
    assert seats_in(table[at.WINNERS]) == game.result.winners
    return game, events


@pytest.mark.parametrize("variant", variant_cases("speed"))
def test_the_kernel_agrees_move_by_move_and_is_what_simulate_plays(variant):
    players, rules = variant.players, Rules(**variant.rules)
    table = at.new_table(players, rules)
    games = [played_side_by_side(table, variant.rules, number)[0] for number in range(4)]
    wins = [sum(seat in game.result.winners for game in games) for seat in range(players)]
    assert play_games(players, rules, 1, 0, 4) == (sum(len(game.history) for game in games), wins)


def test_the_kernel_agrees_on_catches():
    table = at.new_table(2, Rules(**EVERY_OPTION))
    events = [event for n in range(100) for event in played_side_by_side(table, EVERY_OPTION, n)[1]]
    kinds = {(event.foul, event.count) for event in events if event.kind == "caught"}
    assert kinds == {(foul, count) for foul in (False, True) for count in (0, 1, 2)}


@pytest.mark.parametrize("players", KIND.player_counts)
def test_the_kernel_agrees_on_reshuffles_and_blocked_games(players, monkeypatch):
    """Both are rare with a real pack, so in this one only a few twos and threes ever meet."""
    thin = [card for card in DECK if card in ("2S", "3S") or card.rank in "579JK"]
    pack = tuple(islice(cycle(thin), 26 * players))
    for module in ("deal", "kernel.layout"):
        monkeypatch.setattr(
            import_module(f"cardnight.games.speed.{module}"), "pack_for", lambda *_: pack
        )
    table = at.new_table(players, Rules())
    games = [played_side_by_side(table, {}, number)[0] for number in range(150 // players)]
    assert any(game._state.reshuffles for game in games)
    assert {game.result.reason for game in games} == {"blocked"}
    assert {len(game.result.winners) > 1 for game in games} == {False, True}


def test_the_kernel_agrees_on_reshuffles_of_a_real_pack():
    table = at.new_table(2, Rules())
    states = [played_side_by_side(table, {}, number)[0]._state for number in range(60)]
    assert {bool(state.buried) for state in states if state.reshuffles} == {False, True}


def test_a_random_move_is_uniform_over_seats_and_then_over_moves():
    table = at.new_table(3, Rules(**EVERY_OPTION))
    game = next(
        game
        for game in (dealt(table, EVERY_OPTION, number) for number in range(100))
        if len({len(game.legal_moves(seat)) for seat in game.to_act}) == 3
    )
    draws = 30_000
    counts = Counter(random_move(table) for _ in range(draws))
    assert len(counts) == sum(len(game.legal_moves(seat)) for seat in game.to_act)
    for (seat, _), count in counts.items():
        expected = draws / 3 / len(game.legal_moves(seat))
        assert abs(count - expected) < 4.5 * expected**0.5


def test_the_deal_is_uniform():
    table, places = at.new_table(2, Rules()), Counter()
    for number in range(5200):
        seed_dice(table, 1, number)
        deal(table)
        places.update(enumerate(table[at.SHUFFLED : at.SHUFFLED + 52].tolist()))
    assert len(places) == 52 * 52
    assert 55 < min(places.values()) < max(places.values()) < 150


@pytest.mark.parametrize(("players", "rules"), [(2, {}), (3, EVERY_OPTION)])
def test_simulate_agrees_with_the_library_on_length_and_wins(players, rules):
    rng, count = Random(0), 200
    games = [new_game("speed", players, seed, **rules) for seed in range(count)]
    for game in games:
        play_randomly(game, rng)
    result = simulate("speed", 20_000, players, 0, **rules)
    samples = [[len(game.history) for game in games]]
    samples += [[seat in game.result.winners for game in games] for seat in range(players)]
    for sample, total in zip(samples, (result.moves, *result.wins), strict=True):
        error = statistics.stdev(sample) / count**0.5
        assert abs(statistics.fmean(sample) - total / result.games) < 4 * error
