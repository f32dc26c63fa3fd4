"""Thirteen (Tiến Lên): beat the pile or pass, and be the first with no cards."""

from typing import TYPE_CHECKING

from cardnight.core.contract import Drawing, Encoding, GameKind, Judge, Reasons, Search, Simulation
from cardnight.games.thirteen import (
    deal,
    legality,
    match,
    moves,
    names,
    options,
    rules,
    tactics,
    view,
)
from cardnight.games.thirteen.narration import NARRATOR
from cardnight.games.thirteen.scoring import ThirteenResult

KIND = GameKind(
    name="thirteen",
    aliases=("tien-len", "Tiến Lên"),
    player_counts=(2, 3, 4),
    default_players=4,
    winner_may_lead=True,
    winner_leads=match.winner_leads,
    targets=match.targets,
    rules_type=options.Rules,
    move_type=moves.Play,
    view_type=view.ThirteenView,
    result_type=ThirteenResult,
    setup_keys=("hands", "first"),
    deal=deal.deal,
    to_act=rules.to_act,
    legal_moves=legality.legal_moves,
    apply=rules.apply,
    view=view.view,
    read_move=moves.read_move,
    name_move=names.name_move,
    narrator=NARRATOR,
    tactics={"easy": tactics.easy, "normal": tactics.normal},
    plays_for_points=lambda chosen: chosen.scores_southern,
)

if TYPE_CHECKING:  # holds the modules that load on first use to their protocols
    from cardnight.games.thirteen import drawing, encoding, judge, reasons, search, simulation

    _: tuple[Drawing, Encoding, Judge, Reasons, Search, Simulation]
    _ = drawing, encoding, judge, reasons, search, simulation
