"""What the contract suite needs to know of Sequence."""

from msgspec.structs import replace

from cardnight.core.cards import DECK
from cardnight.games.sequence.board import SPACES
from cardnight.games.sequence.cards import ONE_EYED_JACKS
from cardnight.games.sequence.fives import THROUGH


def all_cards(state):
    return [card for pile in (*state.hands, state.draw, state.discards) for card in pile]


def reshuffle_hidden(state, seat, rng):
    others = [other for other in range(len(state.hands)) if other != seat]
    hidden = [*state.draw, *(card for other in others for card in state.hands[other])]
    while True:
        rng.shuffle(hidden)
        cards = iter(hidden)
        hands = tuple(
            tuple(next(cards) for _ in hand) if other in others else hand
            for other, hand in enumerate(state.hands)
        )
        # On a full board, all can tell whether someone holds a one-eyed jack: the game goes on.
        if state.free or _jack_held(hands) == _jack_held(state.hands):
            return replace(state, hands=hands, draw=tuple(cards))


def _jack_held(hands):
    return any(card in ONE_EYED_JACKS for hand in hands for card in hand)


def candidate_moves(state, seat, rng):
    spaces = list(SPACES.values())
    moves = ["pass"]
    for card in (*state.hands[seat], rng.choice(DECK)):
        moves.append(f"dead {card}")
        showing = [space for space in spaces if space.card == card]
        for space in showing + rng.sample(spaces, 1 if showing else 6):
            moves.append(f"{card}@{space}")
            moves.append(f"{card}@{space} {'-'.join(rng.choice(THROUGH[space]).ends)}")
    return moves


def is_listed(text, legal):
    """A play without its choice of five stands for the first of the choices."""
    return any(text == str(move) or str(move).startswith(f"{text} ") for move in legal)
