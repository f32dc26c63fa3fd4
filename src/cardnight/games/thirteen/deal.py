"""The draw for dealer, the deal, and who leads."""

from msgspec.structs import replace

from cardnight.core.cards import Cards
from cardnight.core.contract import Event
from cardnight.core.errors import BadArgument
from cardnight.core.setups import Setup, unnamed_cards
from cardnight.core.shuffler import Shuffler
from cardnight.games.thirteen.events import Drew, Opened, WonAsDealt
from cardnight.games.thirteen.instant_wins import HAND_SIZE, instant_win
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import HEIGHT, PACK, ascending
from cardnight.games.thirteen.scoring import for_an_instant_win, result_of
from cardnight.games.thirteen.state import ThirteenState


def deal(players: int, rules: Rules, shuffler: Shuffler, setup: Setup | None) -> ThirteenState:
    events: tuple[Event, ...] = ()
    if setup and "hands" in setup:
        dealer = None
        hands, undealt = _given_hands(setup, players)
    else:
        drawn = shuffler.shuffled(PACK, "cut 1")[:players]
        dealer = _seat_with_lowest(drawn)
        hands, undealt = _dealt_hands(shuffler.shuffled(PACK, "deal"), players, dealer)
        events = (Drew(drawn, dealer),)

    first = setup.seat("first", players) if setup else None
    leader = _seat_with_lowest(tuple(hand[0] for hand in hands)) if first is None else first
    state = ThirteenState(
        rules=rules,
        shuffler=shuffler,
        hands=hands,
        undealt=undealt,
        dealer=dealer,
        lowest_led=first is None,
        turn=leader,
        events=(*events, Opened(leader, holds_lowest=first is None)),
    )
    if win := instant_win(hands, rules):
        winner, reason = win
        return replace(
            state,
            places=(winner,),
            events=(*events, WonAsDealt(winner, hands[winner])),
            result=result_of(reason, (winner,), players, for_an_instant_win(winner, hands, rules)),
        )
    return state


def _seat_with_lowest(cards: Cards) -> int:
    return cards.index(min(cards, key=HEIGHT.__getitem__))


def _dealt_hands(pack: Cards, players: int, dealer: int) -> tuple[tuple[Cards, ...], Cards]:
    """A card at a time from the top, clockwise, starting with the seat after the dealer."""
    dealt = HAND_SIZE * players
    starts = ((seat - dealer - 1) % players for seat in range(players))
    return tuple(ascending(pack[start:dealt:players]) for start in starts), pack[dealt:]


def _given_hands(setup: Setup, players: int) -> tuple[tuple[Cards, ...], Cards]:
    hands = setup.piles("hands", players)
    undealt = unnamed_cards(PACK, hands)
    for seat, hand in enumerate(hands):
        if not 1 <= len(hand) <= HAND_SIZE:
            raise BadArgument("thirteen.refusal.bad_hand_size", seat=seat, given=len(hand))
    return tuple(map(ascending, hands)), undealt
