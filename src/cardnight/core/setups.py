"""Reads a setup: a position given in place of a deal."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from cardnight.core.cards import Card, Cards
from cardnight.core.errors import BadArgument, UnreadableMove
from cardnight.core.options import native
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import read_cards

LONGEST_PILE_TEXT = 2000


class Setup:
    """The keys of a setup, each checked as it is read. A key that is absent reads as empty."""

    def __init__(self, given: object, keys: Collection[str]) -> None:
        if not isinstance(given, Mapping):
            raise BadArgument("core.refusal.setup_not_a_table", allowed=one_of(keys))
        for key in given:
            if key not in keys:
                raise BadArgument(
                    "core.refusal.unknown_setup_key", given=quoted(key), allowed=one_of(keys)
                )
        self.given: Mapping[str, object] = given

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                raise BadArgument("core.refusal.missing_setup_key", key=key)

    def pile(self, key: str) -> Cards:
        return _read_pile(key, self.given.get(key, ""))

    def piles(self, key: str, count: int) -> tuple[Cards, ...]:
        if key not in self:
            return ((),) * count
        piles = self._list(key)
        if len(piles) != count:
            raise BadArgument(
                "core.refusal.wrong_pile_count", key=key, given=len(piles), players=count
            )
        return tuple(_read_pile(key, pile) for pile in piles)

    def seat(self, key: str, players: int) -> int | None:
        seat = native(self.given.get(key))
        if seat is None or (type(seat) is int and 0 <= seat < players):
            return seat
        raise BadArgument(
            "core.refusal.bad_setup_seat", key=key, given=quoted(seat), last=players - 1
        )

    @property
    def players(self) -> int | None:
        return len(self._list("hands")) if "hands" in self else None

    def _list(self, key: str) -> Collection[object]:
        piles = self.given[key]
        if not isinstance(piles, list | tuple):
            raise BadArgument("core.refusal.piles_not_a_list", key=key)
        return piles


def _read_pile(key: str, text: object) -> Cards:
    if not isinstance(text, str) or len(text) > LONGEST_PILE_TEXT:
        raise BadArgument("core.refusal.pile_not_text", key=key, limit=LONGEST_PILE_TEXT)
    try:
        return read_cards(text)
    except UnreadableMove as error:
        raise BadArgument("core.refusal.bad_setup_card", key=key, cause=error.phrase) from None


def unnamed_cards(pack: Iterable[Card], piles: Iterable[Cards]) -> Cards:
    """What is left of `pack` once `piles` are taken from it, if it can supply them."""
    supply = Counter(pack)
    named = Counter(card for pile in piles for card in pile)
    for card, copies in named.items():
        if not supply[card]:
            raise BadArgument("core.refusal.card_not_in_game", card=card)
        if copies > supply[card]:
            raise BadArgument(
                "core.refusal.too_many_copies", card=card, given=copies, limit=supply[card]
            )
    return tuple((supply - named).elements())
