import dataclasses
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import Record, new_game, read_record, record_of
from cardnight.core.shuffler import KeyedShuffler
from cardnight.records.record import Race
from tests.contract.playing import everything_seen, play_randomly
from tests.contract.variants import variant_cases
from tests.records.made import BY_HAND, FIXTURES, NAMES, edited, fixture

SETUPS = {
    "speed": {"hands": ("7h 9♣", "2S"), "centre": ["8D", "KS"], "side": ["", "10♥"]},
    "sequence": {"hands": ["2S", "9H"], "draw": "js", "chips": {"Blue": "C1, d1"}, "first": None},
    "thirteen": {"first": 2},
}


def survives(game):
    record = record_of(game)
    read = Record.parse(record.to_toml())
    assert read == record
    assert everything_seen(read.replay()) == everything_seen(game)


@pytest.mark.parametrize("variant", variant_cases())
def test_a_random_game_survives_record_read_and_replay(variant):
    rng = Random(str(variant))
    game = variant.deal(rng)
    survives(game)
    play_randomly(game, rng)
    assert game.result
    survives(game)


@pytest.mark.parametrize("name", NAMES)
def test_a_game_from_a_setup_survives(name):
    game = new_game(name, seed=5, setup=SETUPS[name])
    play_randomly(game, Random(1))
    survives(game)


def test_the_record_holds_the_setup_as_it_was_dealt():
    setup = {"hands": ["3S", "4S"]}
    game = new_game("thirteen", setup=setup)
    setup["hands"][0] = "9H"
    assert record_of(game).setup == {"hands": ["3S", "4S"]}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text() | st.text("\"'“”‘’\\#[],.\u00a0\r\n\x7f TRUE"))
@pytest.mark.slow
def test_any_name_survives(name):
    record = record_of(new_game("speed", seed=1), [name, "Zoë"])
    assert Record.parse(record.to_toml().encode()).players == (name, "Zoë")


@pytest.mark.parametrize("names", [["Solo"], "ab", [1, 2], 2])
def test_names_must_be_one_for_each_seat(names):
    with pytest.raises(ValueError, match="list of 2 names"):
        record_of(new_game("speed"), names)


def test_times_and_races_survive_a_file(tmp_path):
    game = new_game("speed", seed=1)
    play_randomly(game, Random(1), moves=3)
    record_of(game, times=[5, 60, 700], races=[Race(1, 0, 40)]).write(tmp_path / "game.toml")
    read = read_record(tmp_path / "game.toml")
    assert (read.times, read.races) == ((5, 60, 700), (Race(1, 0, 40),))


@pytest.mark.parametrize(
    ("name", "winners", "reason", "moves"),
    [
        ("speed", (1,), "speed", 47),
        ("sequence", (1,), "two_sequences", 91),
        ("thirteen", (0,), "went_out", 71),
        ("by-hand", (0,), "went_out", 3),
    ],
)
def test_version_1_replays_without_the_shuffler(name, winners, reason, moves, monkeypatch):
    record = read_record(FIXTURES / f"{name}.toml")
    monkeypatch.delattr(KeyedShuffler, "shuffled")
    game = record.replay()
    assert (game.result.winners, game.result.reason, len(game.history)) == (winners, reason, moves)


@pytest.mark.parametrize("name", NAMES)
def test_a_record_is_written_as_it_was_read(name):
    assert Record.parse(fixture(name)).to_toml() == fixture(name)


def test_a_replayed_game_plays_on_through_reshuffles_that_the_record_lacks():
    record = Record.parse(fixture("speed"))
    opening = dataclasses.replace(record, moves=(), shuffles={"deal": record.shuffles["deal"]})
    undone = pickle.loads(pickle.dumps(record.replay()))
    while undone.history:
        undone.undo()
    for start in (opening.replay(), undone):
        reshuffles = set()
        for seed in range(12):
            game = start.copy()
            play_randomly(game, Random(seed))
            survives(game)
            reshuffles.add(record_of(game).shuffles.get("reshuffle 1"))
        assert reshuffles - {None, record.shuffles["reshuffle 1"]}


def test_the_records_own_moves_need_their_shuffles():
    with pytest.raises(ValueError, match="needs the shuffle “reshuffle 1”"):
        Record.parse(edited(fixture("speed"), "reshuffle 1", "reshuffle 2")).replay()
    with pytest.raises(ValueError, match=r"Line \d+: the shuffle “deal” has 2 of 9♦, where .* 1"):
        Record.parse(edited(fixture("speed"), "3S 9D 3H", "9D 9D 3H")).replay()


@pytest.mark.parametrize(("line", "seed"), [("", 0), ("seed = 9", 9)])
def test_cards_that_a_setup_leaves_out_follow_from_the_seed(line, seed):
    text = f"""format = 1
        game = "sequence"
        players = ["A", "B"]
        moves = ["0: 2S@b1"]
        {line}
        setup.hands = ["2S", "9H"]"""
    game = new_game("sequence", seed=seed, setup={"hands": ["2S", "9H"]})
    game.play(0, "2S@b1")
    assert everything_seen(Record.parse(text).replay()) == everything_seen(game)


def test_an_unfinished_game_replays():
    assert Record.parse(edited(BY_HAND, ', "0: TH"', "")).replay().to_act == (0,)
