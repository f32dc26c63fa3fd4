"""A record laid open: every position, with all hands face up."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from cardnight.core.cards import Cards
from cardnight.core.contract import Result, View
from cardnight.core.game import hands_of
from cardnight.core.narration import Narration
from cardnight.core.phrases import Phrase
from cardnight.games import kind_named
from cardnight.records.contents import Contents, Race
from cardnight.records.playback import positions
from cardnight.records.verification import discrepancy, verify


class ReplayStep(Struct, frozen=True):
    """The table after a move. The opening has no seat or move."""

    seat: int | None
    move: str | None
    at: int | None  # milliseconds of play, if the record is timed
    view: View  # a spectator's, which has no legal moves and so travels as it is
    hands: tuple[Cards, ...]
    narration: Narration


class Replay(Struct, frozen=True, kw_only=True):
    game: str
    date: str | None  # ISO 8601
    table: str | None
    players: tuple[str, ...]
    rules: dict[str, Any]  # every option
    from_setup: bool
    result: Result | None
    discrepancy: Phrase | None  # between that and the result that the record states
    verified: bool | None
    verdict: Phrase  # why, or why not
    commitment: str | None
    races: tuple[Race, ...]
    steps: list[ReplayStep]


def replay_of(record: Contents) -> Replay:
    """Raises as `Record.replay` does."""
    made = ((None, None), *record.moves)
    times = (0, *record.times) if record.times else (None,) * len(made)
    narrate, steps = kind_named(record.game).narrator.narrate, []
    for game, (seat, move), at in zip(positions(record), made, times, strict=True):
        view = game.view(None)
        steps.append(ReplayStep(seat, move, at, view, hands_of(game), narrate(view, game.result)))
    verdict = verify(record)
    return Replay(
        game=record.game,
        date=record.date.isoformat() if record.date else None,
        table=record.table,
        players=record.players,
        rules=asdict(steps[0].view.rules),
        from_setup=record.from_setup,
        result=game.result,
        discrepancy=discrepancy(record, game.result),
        verified=verdict.verified,
        verdict=verdict.reason,
        commitment=record.proof.commitment if record.proof else None,
        races=record.races,
        steps=steps,
    )
