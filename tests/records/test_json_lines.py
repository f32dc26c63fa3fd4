import json
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from cardnight import Refusal, new_game, read_games, read_record, record_of, write_games
from cardnight.records.json_lines import line_of

FIXTURES = sorted(Path(__file__).with_name("fixtures").glob("v*/*.toml"))


def played(name, seed=1, **rules):
    game, random = new_game(name, seed=seed, **rules), Random(seed)
    while not game.result:
        seat = random.choice(game.to_act)
        game.play(seat, random.choice(game.legal_moves(seat)))
    return game


GAME = played("thirteen", players=2)
LINE = line_of(record_of(GAME, ["Hà", "Zoë\u2028\x1b"]))


def changed(**keys):
    return json.dumps(json.loads(LINE) | keys)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.jsonl"


def test_games_come_back_with_their_results(path):
    games = [played("speed"), played("sequence"), played("thirteen", scoring="southern")]
    assert write_games(path, iter(games)) == 3
    for game, record in zip(games, read_games(path), strict=True):
        assert record.result["winners"] == game.result.winners
        assert record.result["reason"] == game.result.reason
        assert record.replay().history == game.history
        assert record.replay().result == game.result
    assert record.result["points"] == game.result.points


def test_a_records_every_key_comes_back(path):
    records = [read_record(fixture) for fixture in FIXTURES]
    assert any(record.proof for record in records)
    write_games(path, records)
    for record, back in zip(records, read_games(path), strict=True):
        assert replace(back, result=record.result) == record
        assert back.verify() == record.verify()


def test_a_line_is_flat_ascii_with_its_format():
    row = json.loads(LINE)
    assert LINE.isascii()
    assert LINE.isprintable()
    assert (row["format"], row["game"], row["players"][0]) == (2, "thirteen", "Hà")
    assert (row["winners"], row["points"]) == ([*GAME.result.winners], [*GAME.result.points])


def test_an_unfinished_game_has_no_result(path):
    write_games(path, [new_game("speed", seed=1)])
    assert json.loads(path.read_text())["winners"] is None
    assert [record.result for record in read_games(path)] == [None]


def test_a_file_can_be_filtered_into_itself(path):
    write_games(path, [GAME, new_game("speed", seed=1), GAME])
    assert write_games(path, (record for record in read_games(path) if record.result)) == 2
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_run_loses_neither_the_old_games_nor_the_new(path):
    write_games(path, [GAME] * 3)
    with pytest.raises(Refusal, match="not of “oops”"):
        write_games(path, [GAME, "oops"])
    assert len(list(read_games(path))) == 3
    assert len(list(read_games(f"{path}.part"))) == 1


def test_one_game_is_not_many(path):
    with pytest.raises(Refusal, match="in a list"):
        write_games(path, GAME)


SAVED = {
    "windows": f"\ufeff{LINE}\r\n{LINE}\r\n".encode(),
    "powershell": f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
    "joined": f"\ufeff{LINE}\n\n  \n\ufeff{LINE}".encode(),
    "data frame": f"{changed(seed=None, setup=None, times=None)}\n{LINE}\n".encode(),
    "unescaped": f"{json.dumps(json.loads(LINE), ensure_ascii=False)}\n{LINE}\n".encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_reads_as_people_save_it(path, saved):
    path.write_bytes(saved)
    assert [line_of(record) for record in read_games(path)] == [LINE, LINE]


def test_numbers_read_as_a_data_frame_writes_a_column_with_gaps(path):
    path.write_text(changed(seed=5.0, match=1.0))
    (record,) = read_games(path)
    assert repr((record.seed, record.match)) == "(5, True)"


BAD = {
    "rounded seed": (changed(seed=float(2**60 + 1)), "seed must be a whole number"),
    "cut short": (LINE[:150], "cut short"),
    "a list": (f"[{LINE}]", "not one JSON object"),
    "deep": ('{"moves":' + "[" * 100_000 + "}", "not one JSON object"),
    "not UTF-8": (LINE.replace("thirteen", "\udce9"), "not text in UTF-8"),
    "huge": (" " * 2**20 + LINE, "at most 1 MB"),
    "newer": (changed(format=3), "Update Cardnight"),
    "no game": (changed(game=None), "needs the key game"),
    "other game": (changed(game="bridge"), "bridge"),
    "unknown key": (changed(rule={}), "no key “rule”"),
    "rules": (changed(rules=[]), "rules must be a JSON object"),
    "winners": (changed(winners="North"), "winners must be a list"),
    "move": (changed(moves=["0: 3X"]), "move 1, “0: 3X”, cannot be read"),
    "many moves": (changed(moves=["0: pass"] * 5001), "at most 5000 moves"),
}


@pytest.mark.parametrize(("line", "cause"), BAD.values(), ids=BAD)
def test_a_bad_line_is_named_after_the_good_ones_have_come(path, line, cause):
    path.write_bytes(f"{LINE}\n\n{LINE}\n{line}\n".encode(errors="surrogateescape"))
    games = read_games(path)
    assert len(list(islice(games, 2))) == 2
    with pytest.raises(Refusal, match=rf"^Line 4\b.*{cause}"):
        next(games)


def test_faults_that_need_a_replay_name_their_line_too(path):
    path.write_text(f"{LINE}\n{changed(moves=['0: pass'] * 2)}\n{changed(points=[9, 9])}\n")
    _, illegal, misstated = read_games(path)
    with pytest.raises(Refusal, match=r"^Line 2: move 1"):
        illegal.replay()
    assert "Line 3: the record states points" in str(misstated.verify())


def test_a_missing_file_is_named(path):
    with pytest.raises(Refusal, match=r"no file “games\.jsonl”"):
        next(read_games(path))
