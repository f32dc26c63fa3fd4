"""Fisher-Yates over a SHA-256 stream, simple enough to check in any language."""

import hashlib
import itertools
import secrets
import struct
from collections.abc import Iterable, Iterator
from typing import Protocol, Self

from msgspec import Struct

from cardnight.core.cards import Card, Cards, in_deck_order

KEY_BYTES = 32
_WORD_VALUES = 2**32


class Shuffler(Protocol):
    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        """`cards` in a new order, top first.

        Each shuffle of a game has a label of its own: `cut 1`, `deal`, `reshuffle 1`. The order
        depends on the label and on which cards are given, never on how they lay before.
        """


class KeyedShuffler(Struct, frozen=True):
    key: bytes

    @classmethod
    def from_seed(cls, seed: int | None) -> Self:
        if seed is None:
            return cls(secrets.token_bytes(KEY_BYTES))
        return cls(hashlib.sha256(f"seed {seed:x}".encode()).digest())

    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        order = in_deck_order(cards)
        words = self._words(label)
        for last in range(len(order) - 1, 0, -1):
            choices = last + 1
            # Words past the last whole multiple would favour the first cards.
            limit = _WORD_VALUES - _WORD_VALUES % choices
            while (word := next(words)) >= limit:
                pass
            chosen = word % choices
            order[last], order[chosen] = order[chosen], order[last]
        return tuple(order)

    def _words(self, label: str) -> Iterator[int]:
        for block in itertools.count():
            digest = hashlib.sha256(self.key + f"{label}:{block}".encode()).digest()
            yield from struct.unpack(">8I", digest)

    def __repr__(self) -> str:
        return "KeyedShuffler(<secret>)"
