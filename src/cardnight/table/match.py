"""The running score of a match."""

from msgspec.structs import replace

from cardnight.core.contract import Result
from cardnight.table.table import Table


def add_scores(table: Table, result: Result) -> Table:
    seats = tuple(
        replace(player, score=player.score + result.score(seat)) if player else None
        for seat, player in enumerate(table.party.seats)
    )
    return table.with_party(seats=seats)


def reset_scores(table: Table) -> Table:
    seats = tuple(replace(player, score=0) if player else None for player in table.party.seats)
    return table.with_party(seats=seats)


def champions(table: Table) -> tuple[int, ...]:
    """Between deals, the leading seats, if they have reached the target."""
    target = table.party.settings.target
    scores = [player.score if player else 0 for player in table.party.seats]
    if target is None or table.phase == "playing" or max(scores) < target:
        return ()
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
