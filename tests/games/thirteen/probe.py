"""What the contract suite needs to know about Thirteen."""

from msgspec.structs import replace

from cardnight.games.thirteen.order import HEIGHT, PACK, ascending, by_rank


def all_cards(state):
    turns = [turn for pile in (*state.cleared, state.turns) for turn in pile]
    piles = (*state.hands, state.undealt, *(turn.cards for turn in turns))
    return [card for pile in piles for card in pile]


def reshuffle_hidden(state, seat, rng):
    shown = {event.seat for event in state.events if event.kind == "won_as_dealt"}
    hidden = [other for other in range(len(state.hands)) if other != seat and other not in shown]
    pool = [*state.undealt, *(card for other in hidden for card in state.hands[other])]
    for _ in range(200):
        rng.shuffle(pool)
        cards = iter(pool)
        hands = tuple(
            ascending(next(cards) for _ in hand) if other in hidden else hand
            for other, hand in enumerate(state.hands)
        )
        if _leader_is_right(state, hands):
            return replace(state, hands=hands, undealt=tuple(cards))
    return state


def _leader_is_right(state, hands):
    """Before the first play, everyone knows who holds the lowest card."""
    if state.turns or state.cleared or state.result or not state.lowest_led:
        return True
    return HEIGHT[hands[state.turn][0]] == min(HEIGHT[hand[0]] for hand in hands)


def candidate_moves(state, seat, rng):
    hand = state.hands[seat]
    ranks = by_rank(hand)
    groups = [[card] for card in hand]
    groups += [rng.sample(cards, size) for cards in ranks for size in range(2, len(cards) + 1)]
    for width in (1, 2):
        for low in range(len(ranks)):
            chain = []
            for cards in (ranks + ranks)[low : low + len(ranks)]:  # wrapping runs too
                if len(cards) < width:
                    break
                chain = chain + rng.sample(cards, width)
                groups.append(chain)
    groups += [rng.sample(hand, rng.randint(1, len(hand))) for _ in range(4) if hand]
    groups += [[rng.choice(PACK)], [*hand[:1], rng.choice(PACK)], hand[:1] * 2]
    return list(dict.fromkeys(" ".join(ascending(group)) or "pass" for group in [*groups, []]))


def is_listed(text, legal):
    return text in map(str, legal)
