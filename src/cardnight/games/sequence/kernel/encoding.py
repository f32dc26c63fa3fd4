"""From the library's views and moves to the kernel's integers."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.cards import Card, Cards
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.games.sequence.cards import pack
from cardnight.games.sequence.fives import FIVES
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.geometry import (
    CARD_NUMBERS,
    EMPTY_LINES,
    PLAIN,
    SPACE_NUMBERS,
    card_mask,
    words_of,
)
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.options import HAND_SIZES, Rules, resolved
from cardnight.games.sequence.state import COLOURS
from cardnight.games.sequence.view import SequenceView

_FIVE_NUMBERS = {five.ends: number for number, five in enumerate(FIVES)}


def undealt_game(players: int, rules: Rules) -> Ints:
    rules = resolved(rules, players)
    assert rules.teams is not None
    assert rules.sequences_to_win is not None
    game = np.zeros(at.GAME_SIZE, np.int64)
    game[at.PLAYERS], game[at.TEAMS], game[at.NEEDED] = players, rules.teams, rules.sequences_to_win
    game[at.OUTCOME] = at.PLAYING
    game[at.FREE : at.FREE + 2] = PLAIN
    game[at.UNDEALT : at.UNDEALT + players] = HAND_SIZES[players]
    game[at.LINES : at.DRAW] = np.tile(EMPTY_LINES, at.MOST_TEAMS)
    set_draw_pile(game, pack(rules))
    return game


def seen_game(view: SequenceView) -> tuple[Ints, Ints]:
    """The game with the unseen cards undealt, and the (team, space) of each chip to put on it."""
    assert view.seat is not None
    players = len(view.hand_sizes)
    game = undealt_game(players, view.rules)
    game[at.TURN], game[at.TEAM] = view.seat, COLOURS.index(view.teams[view.seat])
    game[at.EXCHANGED] = view.exchanged
    game[at.LOCKED : at.LOCKED + 2] = words_of(view.locked)
    game[at.UNDEALT : at.UNDEALT + players] = view.hand_sizes
    game[at.UNDEALT + view.seat] = 0
    set_pile(game, at.HANDS + 2 * view.seat, view.hand)
    set_pile(game, at.DISCARDS, view.discards)
    unseen = Counter(pack(view.rules)) - Counter(view.hand + view.discards)
    # Compiled code checks no index, and a view may have come from another program.
    if sum(map(abs, game[at.UNDEALT : at.LINES].tolist())) > unseen.total():
        raise BadArgument("core.refusal.not_a_view", given=quoted(view))
    set_draw_pile(game, list(unseen.elements()))
    chips = [(COLOURS.index(team), SPACE_NUMBERS[space]) for space, team in view.chips.items()]
    return game, np.array(chips, np.int64).reshape(-1, 2)


def set_pile(game: Ints, pile: int, cards: Cards) -> None:
    game[pile] = card_mask(cards)
    game[pile + 1] = card_mask(card for card, copies in Counter(cards).items() if copies > 1)


def set_draw_pile(game: Ints, top_first: Sequence[Card]) -> None:
    game[at.DRAW_SIZE] = len(top_first)
    game[at.DRAW : at.DRAW + len(top_first)] = [CARD_NUMBERS[card] for card in top_first[::-1]]


def move_number(move: SequenceMove) -> int:
    if isinstance(move, Play):
        choice = at.CHOICE * (_FIVE_NUMBERS[move.ends] + 1) if move.ends else 0
        return CARD_NUMBERS[move.card] | SPACE_NUMBERS[move.space] << 8 | choice
    return CARD_NUMBERS[move.card] | at.NOWHERE << 8 if isinstance(move, Exchange) else at.PASS
