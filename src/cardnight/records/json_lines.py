"""Many games in one file: a JSON object a line, with a record's keys and its result's."""

import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from os import PathLike
from typing import Any

import msgspec

from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.game import Game
from cardnight.core.phrases import quoted
from cardnight.records.contents import NEWEST_FORMAT, RESULT_KEYS, stated_result
from cardnight.records.errors import BadRecord, place
from cardnight.records.lenient_toml import MOST_MOVES, key_name
from cardnight.records.reader import contents_of
from cardnight.records.record import Record, record_of
from cardnight.records.text import LARGEST_RECORD, opened, path_of

_OBJECTS = ("rules", "setup", "shuffles", "proof")
_PADDING = " \t\n\xa0\u200b\ufeff\0\x1a"  # what editors leave, and joining files puts mid-way


def write_games(path: str | PathLike[str], games: Iterable[Game[Any] | Record]) -> int:
    """Writes each game as it comes, and returns how many there were.

    `path` is replaced only at the end, so `games` may be read from it. Until then, and if `games`
    fails, the lines are in `PATH.part`.
    """
    if not isinstance(games, Iterable) or isinstance(games, str):
        raise BadArgument("record.refusal.not_games", given=quoted(games))
    file = path_of(path).resolve()
    part, written = file.with_name(f"{file.name}.part"), 0
    with part.open("w", encoding="ascii", newline="\n") as stream:
        for game in games:
            print(line_of(game), file=stream)
            written += 1
    part.replace(file)
    return written


def read_games(path: str | PathLike[str]) -> Iterator[Record]:
    """The file's records, one at a time. A bad line raises a `ValueError` that gives its number."""
    with opened(path) as raw:
        encoding = json.detect_encoding(raw.peek(4)[:4])
        with io.TextIOWrapper(raw, encoding, errors="surrogateescape") as stream:
            for number in count(1):
                try:
                    if not (line := stream.readline(LARGEST_RECORD + 1)):
                        return
                    record = _record_on(line, number)
                except UnicodeError:
                    raise BadRecord("record.refusal.line_not_text", place=place(number)) from None
                except Refusal as refusal:
                    raise _at_line(refusal, number) from None
                if record:
                    yield record


def line_of(game: Game[Any] | Record) -> str:
    """One line of ASCII, without its line end. A record that states no result is replayed."""
    record = _with_result(game)
    head = {
        "format": NEWEST_FORMAT,
        "game": record.game,
        "players": record.players,
        "winners": None,
        "reason": None,
        **(record.result or {}),
        "moves": [f"{seat}: {move}" for seat, move in record.moves],
        "rules": record.rules,
    }
    optional = {
        "date": record.date,
        "table": record.table,
        "match": record.match or None,
        "seed": record.seed,
        "times": record.times or None,
        "races": record.races or None,
        "setup": record.setup,
        "shuffles": {label: " ".join(cards) for label, cards in record.shuffles.items()} or None,
        "proof": record.proof and msgspec.to_builtins(record.proof) | {"checksum": record.checksum},
    }
    given = {key: value for key, value in optional.items() if value is not None}
    return json.dumps(head | given, separators=(",", ":"), default=msgspec.to_builtins)


def _with_result(game: Game[Any] | Record) -> Record:
    if isinstance(game, Record):
        if game.result:
            return game
        record, result = game, game.replay().result
    else:
        record, result = record_of(game), game.result
    return replace(record, result=stated_result(result)) if result else record


def _record_on(line: str, number: int) -> Record | None:
    if len(line) > LARGEST_RECORD:
        raise BadRecord("record.refusal.record_too_large")
    if not (text := line.strip(_PADDING)):
        return None
    document = _without_nulls(_object_in(text))
    for key in _OBJECTS:
        if not isinstance(document.get(key, {}), dict):
            raise BadRecord("record.refusal.not_an_object", key=key)
    if isinstance(moves := document.get("moves"), list) and len(moves) > MOST_MOVES:
        raise BadRecord("record.refusal.too_many_moves", limit=MOST_MOVES)
    if document.get("match") in (0, 1):  # as a data frame writes it
        document["match"] = bool(document["match"])
    if result := {key: document.pop(key) for key in list(document) if key_name(key) in RESULT_KEYS}:
        document["result"] = result
    record = Record(**contents_of(document, {}))
    # So that a fault which only `replay` or `verify` finds names this line too.
    places = (*range(len(record.moves)), *map(key_name, record.shuffles), "result", *RESULT_KEYS)
    record.lines.update(dict.fromkeys(places, number))
    return record


def _number(text: str) -> float:
    """A data frame writes `5.0` for 5 in a column with gaps. Past 2**53 it has lost digits."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = msgspec.json.Decoder(dict[str, Any], float_hook=_number)


def _object_in(text: str) -> dict[str, Any]:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError):
        cut_short = text.startswith("{") and text.count("{") > text.count("}")
        key = "line_cut_short" if cut_short else "line_not_json"
        raise BadRecord(f"record.refusal.{key}", given=quoted(text)) from None


def _without_nulls(document: dict[str, Any]) -> dict[str, Any]:
    """A data frame gives each row every column, with null where it had no such key."""
    return {
        key: {name: each for name, each in value.items() if each is not None}
        if isinstance(value, dict)
        else value
        for key, value in document.items()
        if value is not None
    }


def _at_line(refusal: Refusal, number: int) -> BadRecord:
    told = refusal.phrase
    if "place" in told.details:
        return BadRecord(told.key, **told.details | {"place": place(number)})
    return BadRecord("record.refusal.bad_record", place=place(number), cause=told)
