"""Speed: everyone plays at once, and the first to run out of cards and call it wins."""

from typing import TYPE_CHECKING

from cardnight.core.contract import Drawing, Encoding, GameKind, Reasons, Simulation
from cardnight.games.speed import plays, rules, tactics
from cardnight.games.speed.deal import deal
from cardnight.games.speed.moves import SpeedMove
from cardnight.games.speed.narration import NARRATOR
from cardnight.games.speed.notation import read_move
from cardnight.games.speed.options import Rules
from cardnight.games.speed.state import SpeedState
from cardnight.games.speed.view import SpeedView, view_of

KIND: GameKind[SpeedState, SpeedMove, SpeedView] = GameKind(
    name="speed",
    player_counts=(2, 3, 4, 5, 6),
    default_players=2,
    real_time=True,
    misfits=plays.MISFITS,
    rules_type=Rules,
    move_type=SpeedMove,
    view_type=SpeedView,
    setup_keys=("hands", "draw", "centre", "side"),
    deal=deal,
    to_act=rules.to_act,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    view=view_of,
    read_move=read_move,
    narrator=NARRATOR,
    tactics={"easy": tactics.easy, "normal": tactics.normal, "strong": tactics.strong},
)

if TYPE_CHECKING:  # holds the modules that load on first use to their protocols
    from cardnight.games.speed import drawing, encoding, reasons, simulation

    _: tuple[Drawing, Encoding, Reasons, Simulation]
    _ = drawing, encoding, reasons, simulation
