"""One table of a record. Its keys read in any letter case, and its faults name their line."""

import re
from collections.abc import Collection
from typing import Annotated, Any

import msgspec

from cardnight.core.phrases import Phrase, one_of, phrase, quoted
from cardnight.records.errors import BadRecord, place
from cardnight.records.lenient_toml import key_name

Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]  # what a browser holds exactly

_NUMBER = re.compile(r"-?[0-9]{1,20}")
_BOOLEANS = {"true": True, "false": False}


class Section:
    def __init__(self, table: dict[str, Any], lines: dict[str | int, int]) -> None:
        self.lines = lines
        self.values: dict[str, Any] = {}
        for key, value in table.items():
            name = key_name(key)
            if name in self.values:
                raise BadRecord("record.refusal.key_twice", place=self.at(name), key=quoted(key))
            self.values[name] = _unquoted(value)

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

    def section(self, key: str) -> "Section":
        return Section(self.get(key, dict[str, Any], {}), self.lines)

    def wrong(self, key: str) -> BadRecord:
        return BadRecord(
            "record.refusal.wrong_shape", place=self.at(key), key=key, shape=_shape_of(key)
        )


def _unquoted(value: object) -> object:
    """A number or a boolean means the same in quotes."""
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if _NUMBER.fullmatch(word) else _BOOLEANS.get(word, value)


def _shape_of(key: str) -> Phrase:
    return phrase(f"record.shape.{key}")
