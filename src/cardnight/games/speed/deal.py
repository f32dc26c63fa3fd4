"""The opening position, from a shuffle or from a setup."""

from itertools import islice

from cardnight.core.cards import DECK, JOKER, Cards
from cardnight.core.errors import BadArgument
from cardnight.core.setups import Setup, unnamed_cards
from cardnight.core.shuffler import Shuffler
from cardnight.games.speed.events import Dealt
from cardnight.games.speed.options import Rules
from cardnight.games.speed.state import HAND_SIZE, SpeedState

SIDE_PILE_SIZE = 5

Piles = tuple[Cards, ...]


def pack_for(players: int, rules: Rules) -> Cards:
    """One deck for every two players, rounded up."""
    deck = (*DECK, JOKER, JOKER) if rules.jokers else DECK
    return deck * ((players + 1) // 2)


def draw_size(rules: Rules) -> int:
    return 16 if rules.jokers else 15


def deal(players: int, rules: Rules, shuffler: Shuffler, setup: Setup | None) -> SpeedState:
    pack = pack_for(players, rules)
    if setup is None:
        hands, draw, centre, side = _dealt(shuffler.shuffled(pack, "deal"), players, rules)
    else:
        hands, draw, centre, side = _laid_out(setup, players)
    return SpeedState(
        rules=rules,
        shuffler=shuffler,
        hands=hands,
        draw=draw,
        centre=centre,
        side=side,
        out_of_play=unnamed_cards(pack, hands + draw + centre + side),
        events=(Dealt(tuple(pile[0] for pile in centre)),),
    )


def _dealt(pack: Cards, players: int, rules: Rules) -> list[Piles]:
    """Whole piles off the top, in seat order: hands, draw piles, centre cards, side piles."""
    cards = iter(pack)
    sizes = (HAND_SIZE, draw_size(rules), 1, SIDE_PILE_SIZE)
    return [tuple(tuple(islice(cards, size)) for _ in range(players)) for size in sizes]


def _laid_out(setup: Setup, players: int) -> list[Piles]:
    setup.require("hands", "centre")
    hands, draw, centre, side = (
        setup.piles(key, players) for key in ("hands", "draw", "centre", "side")
    )
    for seat in range(players):
        if len(hands[seat]) > HAND_SIZE:
            raise BadArgument("speed.refusal.hand_too_large", seat=seat, limit=HAND_SIZE)
        if draw[seat] and not hands[seat]:
            raise BadArgument("speed.refusal.draw_without_hand", seat=seat)
        if not centre[seat]:
            raise BadArgument("speed.refusal.empty_centre_pile", pile=seat)
    return [hands, draw, centre, side]
