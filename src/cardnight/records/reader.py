"""Reads a record's keys into the one spelling that the program writes."""

import datetime
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Annotated, Any

import msgspec

from cardnight.core.cards import Cards
from cardnight.core.contract import AnyKind
from cardnight.core.errors import UnreadableMove
from cardnight.core.game import LONGEST_MOVE_TEXT, Game
from cardnight.core.options import expand_preset, read_rules
from cardnight.core.phrases import Phrase, one_of, phrase, quoted
from cardnight.core.proof import Proof
from cardnight.core.reading import read_cards
from cardnight.core.setups import LONGEST_PILE_TEXT
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import kind_named
from cardnight.records.contents import NEWEST_FORMAT, RESULT_KEYS, Moves, Race, clean_setup
from cardnight.records.errors import BadRecord, on_line, place
from cardnight.records.lenient_toml import key_name, load

KEYS = (
    *("format", "game", "date", "table", "match", "players", "seed", "moves", "times"),
    *("races", "result", "rules", "setup", "shuffles", "proof"),
)
PROOF_KEYS = ("commitment", "secret", "contributions", "checksum")

_TABLE_CODE = re.compile(r"[A-Z0-9]{1,20}")
_MOVE = re.compile(r"\s*(\d{1,9})\s*[:：](.*)", re.DOTALL)

Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]  # what a browser holds exactly

_NUMBER = re.compile(r"[-+]?[0-9]{1,20}")
_TEXT_KEYS = ("date", "table")  # text even when it is all digits
_BOOLEANS = {"true": True, "false": False}


class _Table:
    """One TOML table. Its keys read in any letter case, and its faults name their line."""

    def __init__(self, table: dict[str, Any], lines: dict[str | int, int]) -> None:
        self.lines = lines
        self.values: dict[str, Any] = {}
        for key, value in table.items():
            name = key_name(key)
            if name in self.values:
                raise BadRecord("record.refusal.key_twice", place=self.at(name), key=quoted(key))
            self.values[name] = value if name in _TEXT_KEYS else _unquoted(value)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def at(self, key: str | int) -> Phrase:
        return place(self.lines.get(key))

    def allow(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                raise BadRecord(
                    "record.refusal.unknown_key",
                    place=self.at(key),
                    key=quoted(key),
                    allowed=one_of(keys),
                )

    def need(self, key: str, shape: Any) -> Any:
        if key not in self and key in self.lines:
            raise BadRecord("record.refusal.misplaced_key", place=self.at(key), key=key)
        if key not in self:
            raise BadRecord("record.refusal.missing_key", key=key, shape=_shape_of(key))
        try:
            return msgspec.convert(self.values[key], shape)
        except msgspec.ValidationError:
            raise self.wrong(key) from None

    def get(self, key: str, shape: Any, default: Any = None) -> Any:
        return self.need(key, shape) if key in self else default

    def section(self, key: str) -> "_Table":
        return _Table(self.get(key, dict[str, Any], {}), self.lines)

    def wrong(self, key: str) -> BadRecord:
        return BadRecord(
            "record.refusal.wrong_shape", place=self.at(key), key=key, shape=_shape_of(key)
        )


def read_contents(text: str) -> dict[str, Any]:
    return contents_of(*load(text))


def contents_of(document: dict[str, Any], lines: dict[str | int, int]) -> dict[str, Any]:
    """The fields of `Contents`."""
    top = _Table(document, lines)
    _check_format(top)
    top.allow(KEYS)
    name, players = top.need("game", str), top.need("players", tuple[str, ...])
    with on_line(top.lines.get("game")):
        kind = kind_named(name)
    # By way of a list: tuples grown from a generator pile up in CPython's free lists, in a stream.
    moves = tuple([_move(top, kind, *each) for each in enumerate(top.need("moves", list[str]))])
    rules = _rules(top.section("rules"), kind)
    setup = _setup(top, kind, len(players), rules)
    seed, shuffles = top.get("seed", int), _shuffles(top.section("shuffles"))
    if setup is None and seed is None and not shuffles and "proof" not in top:
        raise BadRecord("record.refusal.no_deal")
    return {
        "game": kind.name,
        "players": players,
        "moves": moves,
        "rules": rules,
        "setup": setup,
        "seed": seed,
        "shuffles": shuffles,
        "times": _times(top, moves),
        "races": _races(top, moves, len(players)),
        "date": _date(top),
        "table": _table_code(top),
        "match": top.get("match", bool, False),
        "result": _result(top.section("result"), kind),
        "lines": top.lines,
        **(_proof(top.section("proof")) if "proof" in top else {}),
    }


def _check_format(top: _Table) -> None:
    given = top.need("format", int)
    if given > NEWEST_FORMAT:
        raise BadRecord("record.refusal.newer_format", given=quoted(given), known=NEWEST_FORMAT)
    if given < 1:
        raise top.wrong("format")


def _move(top: _Table, kind: AnyKind, index: int, text: str) -> tuple[int, str]:
    try:
        if len(text) > LONGEST_MOVE_TEXT:
            raise UnreadableMove("core.refusal.move_too_long", limit=LONGEST_MOVE_TEXT)
        if not (found := _MOVE.fullmatch(text)):
            raise UnreadableMove("record.refusal.no_seat")
        return int(found[1]), str(kind.read_move(found[2]))
    except UnreadableMove as cause:
        raise BadRecord(
            "record.refusal.unreadable_move",
            place=top.at(index),
            number=index + 1,
            move=quoted(text),
            cause=cause.phrase,
        ) from None


def _rules(section: _Table, kind: AnyKind) -> dict[str, Any]:
    with on_line(section.lines.get("preset")):
        given = expand_preset(kind.rules_type, section.values)
    rules = {}
    for name, value in given.items():
        with on_line(section.lines.get(name)):
            rules[name] = getattr(read_rules(kind.rules_type, {name: value}), name)
    return rules


def _setup(
    top: _Table, kind: AnyKind, players: int, rules: dict[str, Any]
) -> dict[str, Any] | None:
    """Trial deals tell whether the players suit the game, and then whether the setup does."""
    setup, shuffler = top.section("setup").values, KeyedShuffler.from_seed(0)
    with on_line(top.lines.get("players")):
        Game(kind, shuffler, players, rules, None)
    if not setup:
        return None
    with on_line(top.lines.get("setup")):
        Game(kind, shuffler, players, rules, setup)
    return clean_setup(setup)


def _shuffles(section: _Table) -> dict[str, Cards]:
    shuffles = {}
    for name, text in section.values.items():
        with on_line(section.lines.get(name)):
            if not isinstance(text, str) or len(text) > LONGEST_PILE_TEXT:
                raise BadRecord("record.refusal.shuffle_not_text", limit=LONGEST_PILE_TEXT)
            shuffles[name.replace("_", " ")] = read_cards(text)
    return shuffles


def _times(top: _Table, moves: Moves) -> tuple[int, ...]:
    times: tuple[int, ...] = top.get("times", tuple[Count, ...], ())
    if times and len(times) != len(moves):
        with on_line(top.lines.get("times")):
            raise BadRecord("record.refusal.wrong_time_count", given=len(times), moves=len(moves))
    return times


def _races(top: _Table, moves: Moves, players: int) -> tuple[Race, ...]:
    tables = [_Table(race, top.lines).values for race in top.get("races", list[dict[str, Any]], [])]
    try:
        races: tuple[Race, ...] = msgspec.convert(
            msgspec.convert(tables, list[dict[str, Count]]), tuple[Race, ...]
        )
    except msgspec.ValidationError:
        raise top.wrong("races") from None
    if any(race.move >= len(moves) or race.loser >= players for race in races):
        raise top.wrong("races")
    return races


def _date(top: _Table) -> datetime.date | None:
    """Year first only: 01/02/2026 is two different days."""
    given = top.values.get("date")
    if given is None or isinstance(given, datetime.date):
        return given
    for form in (datetime.date, datetime.datetime):
        with suppress(msgspec.ValidationError):
            return msgspec.convert(str(given).strip(), form)
    raise top.wrong("date")


def _table_code(top: _Table) -> str | None:
    if "table" not in top:
        return None
    code = str(top.need("table", str | int)).strip().upper()
    if not _TABLE_CODE.fullmatch(code):
        raise top.wrong("table")
    return code


def _result(section: _Table, kind: AnyKind) -> dict[str, Any] | None:
    """Whether the moves give it is for `verify` to say."""
    section.allow([key for key in RESULT_KEYS if key in kind.result_type.__struct_fields__])
    return {
        key: key_name(section.need(key, str)) if key == "reason" else _numbers(section, key)
        for key in section.values
    } or None


def _numbers(section: _Table, key: str) -> tuple[int, ...]:
    numbers = tuple(map(_unquoted, section.need(key, list[int | str])))
    try:
        return msgspec.convert(numbers, tuple[int, ...])
    except msgspec.ValidationError:
        raise section.wrong(key) from None


def _proof(section: _Table) -> dict[str, Any]:
    """Whether the values are well formed is for `verify` to say."""
    section.allow(PROOF_KEYS)
    proof = Proof(
        _digits(section.need("commitment", str)),
        _digits(section.need("secret", str)),
        tuple(map(_digits, section.need("contributions", list[str]))),
    )
    checksum = section.get("checksum", str)
    return {"proof": proof, "checksum": None if checksum is None else _digits(checksum)}


def _digits(text: str) -> str:
    return text.strip().lower()


def _unquoted(value: object) -> object:
    """A number or a boolean means the same in quotes."""
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if _NUMBER.fullmatch(word) else _BOOLEANS.get(word, value)


def _shape_of(key: str) -> Phrase:
    return phrase(f"record.shape.{key}")
