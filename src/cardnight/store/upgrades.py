"""Reads a party that schema 1 or 2 stored. It is written in today's shape at its next change."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardnight.table.match import Match, Standing
from cardnight.table.table import Table


class _Scored(Struct):
    score: int = 0


class _Scores(Struct):
    seats: tuple[_Scored | None, ...]


def with_match(table: Table, party: str) -> Table:
    """The scores were on the players, and the target among the settings."""
    result = table.require_deal().game.result if table.phase == "finished" else None
    is_between_deals = table.deal is not None and table.phase != "playing"
    scored = msgspec.json.decode(party, type=_Scores).seats
    standings = tuple(
        Standing(
            score=each.score if each else 0,
            played_by=player if is_between_deals else None,
            leads=result is not None and seat in result.winners[:1],
        )
        for seat, (each, player) in enumerate(zip(scored, table.lineup, strict=True))
    )
    settings = table.party.settings
    match = Match(table.party.config.game, settings.target, standings)
    return table.with_party(
        match=match.decided(date=0) if is_between_deals else match,
        settings=replace(settings, target=None),
    )
