"""What the contract suite needs to know of Speed."""

from msgspec.structs import replace

from cardnight.core.cards import CARDS, JOKER
from cardnight.games.speed.rules import is_stuck


def all_cards(state):
    piles = (*state.hands, *state.draw, *state.centre, *state.side)
    return [card for pile in (*piles, state.buried, state.out_of_play) for card in pile]


def reshuffle_hidden(state, seat, rng):
    for _ in range(200):
        shuffled = _shuffled(state, seat, rng)
        if _tells(shuffled, seat) == _tells(state, seat):
            return shuffled
    return state


def _tells(state, seat):
    """All can tell that it is time to flip, and a seat that it has only jokers left to draw."""
    return is_stuck(state), seat is not None and all(card == JOKER for card in state.draw[seat])


def _shuffled(state, seat, rng):
    others = [hand for other, hand in enumerate(state.hands) if other != seat]
    unseen = [*others, *state.draw, state.out_of_play, *(() if state.reshuffles else state.side)]
    cards = _mixed(unseen, rng)
    # After a reshuffle, all have seen which cards lie face down in the middle, but not where.
    middle = _mixed([*state.side, state.buried], rng) if state.reshuffles else cards
    return replace(
        state,
        hands=tuple(
            hand if other == seat else _like(hand, cards) for other, hand in enumerate(state.hands)
        ),
        draw=tuple(_like(pile, cards) for pile in state.draw),
        out_of_play=_like(state.out_of_play, cards),
        side=tuple(_like(pile, middle) for pile in state.side),
        buried=_like(state.buried, middle),
        catchable=state.catchable and replace(state.catchable, foul=rng.random() < 0.5),
    )


def _mixed(piles, rng):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    return iter(cards)


def _like(pile, cards):
    return tuple(next(cards) for _ in pile)


def candidate_moves(state, seat, rng):
    hand, piles = state.hands[seat], len(state.centre)
    groups = [[card] for card in (*hand, rng.choice(list(CARDS.values())))]
    groups += [rng.sample(hand, rng.randint(2, len(hand))) for _ in range(6) if len(hand) > 1]
    groups += [hand[:1] * 2] if hand else []
    plays = [f"{' '.join(group)}@{pile}" for group in groups for pile in range(piles + 1)]
    return list(dict.fromkeys(["flip", "catch", "speed", *plays]))


def is_listed(text, legal):
    """A run may be given backwards, or in any order if it can be laid in only one."""
    listed = [str(move) for move in legal]
    if "@" not in text:
        return text in listed
    given, pile = text.split("@")
    cards = given.split()
    laid = [move.split("@")[0].split() for move in listed if move.endswith(f"@{pile}")]
    orders = [order for order in laid if sorted(order) == sorted(cards)]
    return cards in orders or cards[::-1] in orders or len(orders) == 1
