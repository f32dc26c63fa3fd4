"""Sequence: play cards to put chips on the board, and make lines of five with your team."""

from typing import TYPE_CHECKING

from cardnight.core.contract import Drawing, Encoding, GameKind, Reasons, Search, Simulation
from cardnight.games.sequence import deal, notation, rules, setups, tactics, turns, view
from cardnight.games.sequence.moves import SequenceMove
from cardnight.games.sequence.narration import NARRATOR
from cardnight.games.sequence.options import HAND_SIZES, Rules
from cardnight.games.sequence.static_data import STATIC_DATA

KIND = GameKind(
    name="sequence",
    player_counts=tuple(HAND_SIZES),
    default_players=2,
    rules_type=Rules,
    move_type=SequenceMove,
    view_type=view.SequenceView,
    setup_keys=setups.SETUP_KEYS,
    deal=deal.deal,
    to_act=rules.to_act,
    legal_moves=rules.legal_moves,
    apply=turns.apply,
    view=view.view,
    read_move=notation.read_move,
    narrator=NARRATOR,
    tactics={"easy": tactics.easy, "normal": tactics.normal},
    static_data=STATIC_DATA,
)

if TYPE_CHECKING:  # holds the modules that load on first use to their protocols
    from cardnight.games.sequence import drawing, encoding, reasons, search, simulation

    _: tuple[Drawing, Encoding, Reasons, Search, Simulation]
    _ = drawing, encoding, reasons, search, simulation
