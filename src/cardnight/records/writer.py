"""Writes a record as TOML, one move a line.

A general writer would give every time and name a line of its own, and leave the characters in a
name that steer a terminal unescaped.
"""

import datetime
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import asdict

from cardnight.core.cards import Cards
from cardnight.records.contents import Contents

HEAD = ("format", "game", "date", "table", "match", "players", "seed")
WIDTH = 80
CARDS_A_LINE = 26
TIMES_A_LINE = 10


def to_toml(record: Contents) -> str:
    head = {key: getattr(record, key) for key in HEAD} | {"match": record.match or None}
    proof = asdict(record.proof) | {"checksum": record.checksum} if record.proof else {}
    parts = [
        _pairs(head),
        _column("moves", [_value(f"{seat}: {move}") for seat, move in record.moves]),
    ]
    if record.times:
        parts.append(
            _column("times", [", ".join(row) for row in _rows(record.times, TIMES_A_LINE)])
        )
    if record.races:
        parts.append(_column("races", [_value(asdict(race)) for race in record.races]))
    if record.result:
        parts.append(f"[result]\n{_pairs(record.result)}")
    if record.rules:
        parts.append(f"[rules]\n{_pairs(record.rules)}")
    if record.setup is not None:
        parts.append(f"[setup]\n{_pairs(record.setup)}")
    if record.shuffles:
        shuffles = (_shuffle(label, cards) for label, cards in record.shuffles.items())
        parts.append(f"[shuffles]\n{''.join(shuffles)}")
    if proof:
        parts.append(f"[proof]\n{_pairs(proof)}")
    return "\n".join(parts)


def _pairs(table: Mapping[str, object]) -> str:
    return "".join(_pair(key, value) for key, value in table.items() if value is not None)


def _pair(key: str, value: object) -> str:
    line = f"{_key(key)} = {_value(value)}\n"
    if isinstance(value, list | tuple) and len(line) > WIDTH:
        return _column(key, [_value(each) for each in value])
    return line


def _column(key: str, rows: list[str]) -> str:
    body = "".join(f"    {row},\n" for row in rows)
    return f"{key} = [\n{body}]\n" if rows else f"{key} = []\n"


def _shuffle(label: str, cards: Cards) -> str:
    body = "".join(f"{' '.join(row)}\n" for row in _rows(cards, CARDS_A_LINE))
    return f'{_key(label)} = """\n{body}"""\n'


def _rows(items: tuple[object, ...], length: int) -> Iterator[list[str]]:
    for start in range(0, len(items), length):
        yield [str(item) for item in items[start : start + length]]


def _key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else _value(key)


def _value(value: Any) -> str:
    match value:
        case str():
            return f'"{"".join(map(_escaped, value))}"'
        case datetime.date():
            return value.isoformat().replace("+00:00", "Z")
        case Mapping():
            pairs = (f"{_key(key)} = {_value(each)}" for key, each in value.items())
            return f"{{ {', '.join(pairs)} }}"
        case list() | tuple():
            return f"[{', '.join(map(_value, value))}]"
    return str(value).lower()


def _escaped(char: str) -> str:
    if char in '"\\':
        return f"\\{char}"
    if char.isprintable():
        return char
    return f"\\u{ord(char):04X}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08X}"
