"""The app's tables and history, as JSON under keys, in whatever storage the worker has.

The structs are those that a server's database holds, so they change by the same rules.
"""

import time
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

from cardnight.players.history import Page, PlayedGame, PlayedSeat
from cardnight.protocol.codec import encode
from cardnight.protocol.limits import GAMES_A_PAGE
from cardnight.records.record import Race
from cardnight.table.deal import Deal, LoggedMove, Origin
from cardnight.table.errors import Unavailable
from cardnight.table.results import seat_results
from cardnight.table.table import Party, Table

FORMAT = 1

T = TypeVar("T")


class Storage(Protocol):
    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, expected: str | None, entries: str) -> bool:
        """All of `entries`, a JSON object, or none. False if `key` no longer holds `expected`."""

    async def last(self, prefix: str, before: str, most: int) -> str:
        """A JSON list of keys and values, by falling key."""


class _Versioned(Struct):
    format: int


class _StoredTable(_Versioned):
    party: Party
    deal: int  # its number; 0 before the first
    seq: int  # so that every change to a table shows here


class _StoredDeal(_Versioned):
    origin: Origin
    log: tuple[LoggedMove, ...]
    races: tuple[Race, ...]


class _StoredResult(_Versioned):
    game: PlayedGame


class DeviceStore:
    """A `TableStore`. Each window has its own, so a table may have moved on in another."""

    trouble: Unavailable | None = None

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._last_seen: dict[str, str] = {}

    async def add(self, table: Table) -> bool:
        return await self._put(table, {}, None)

    async def load(self, code: str, deal: int | None = None) -> Table | None:
        if not (text := await self._storage.get(f"table/{code}")):
            return None
        try:
            stored = _read(text, _StoredTable)
            table = Table(code, stored.party, await self._deal(code, deal or stored.deal))
        except Unavailable:
            raise
        except (ValueError, LookupError, TypeError):
            raise Unavailable("app.refusal.table_damaged") from None
        self._last_seen.setdefault(code, text)
        return table

    async def save(self, before: Table, after: Table) -> None:
        entries: dict[str, Struct] = {}
        if (deal := after.deal) and deal is not before.deal:
            name = f"{after.code}/{deal.origin.number}"
            entries[f"deal/{name}"] = _StoredDeal(FORMAT, deal.origin, deal.log, deal.races)
            if after.party.match.sheet != before.party.match.sheet and deal.game.result:
                now = time.time()
                entries[f"result/{now:017.3f}/{name}"] = _StoredResult(FORMAT, _played(after, now))
        if not await self._put(after, entries, self._last_seen[after.code]):
            raise Unavailable("app.refusal.moved_on")

    async def touch(self, codes: list[str]) -> None:
        """Nothing expires here."""

    async def history(self, before: str | None) -> Page:
        found = await self._storage.last("result/", before or "~", GAMES_A_PAGE + 1)
        rows = msgspec.json.decode(found, type=list[tuple[str, str]])
        games = [_read(text, _StoredResult).game for _, text in rows[:GAMES_A_PAGE]]
        more = rows[GAMES_A_PAGE - 1][0].removeprefix("result/") if rows[GAMES_A_PAGE:] else None
        return Page(games, more)

    async def _deal(self, code: str, number: int) -> Deal | None:
        if not number:
            return None
        stored = _read(await self._storage.get(f"deal/{code}/{number}") or "", _StoredDeal)
        return Deal.replay(stored.origin, stored.log, stored.races)

    async def _put(self, table: Table, entries: dict[str, Struct], expected: str | None) -> bool:
        key, deal = f"table/{table.code}", table.deal
        position = (deal.origin.number, deal.seq) if deal else (0, 0)
        texts = {name: encode(each) for name, each in entries.items()}
        texts[key] = encode(_StoredTable(FORMAT, table.party, *position))
        if is_stored := await self._storage.put(key, expected, encode(texts)):
            self._last_seen[table.code] = texts[key]
        return is_stored


def _read(text: str, shape: type[T]) -> T:
    if msgspec.json.decode(text, type=_Versioned).format > FORMAT:
        raise Unavailable("app.refusal.newer_format")
    return msgspec.json.decode(text, type=shape)


def _played(table: Table, date: float) -> PlayedGame:
    """At a shared device, it is the first person's."""
    deal = table.require_deal()
    assert deal.game.result
    results = seat_results(deal, table.lineup)
    seats = [
        PlayedSeat(
            each.name,
            each.bot,
            each.place,
            bool(each.won),
            each.points,
            bool(each.has_left),
            each.reaction,
        )
        for each in results
    ]
    own = next((each.seat for each in results if each.key), 0)
    about = table.code, deal.origin.number, deal.game.name, own, list(deal.game.result.winners)
    return PlayedGame(*about, False, date, seats, None, None)
