"""Hands that win as they are dealt."""

from cardnight.core.cards import Cards
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import HEIGHT, TWO, by_rank

HAND_SIZE = 13

# The reasons that each choice of `instant_wins` allows, the strongest first.
_REASONS: dict[str, tuple[str, ...]] = {
    "off": (),
    "classic": ("dragon", "four_twos"),
    "southern": ("dragon", "four_twos", "five_pairs", "six_pairs"),
}


def instant_win(hands: tuple[Cards, ...], rules: Rules) -> tuple[int, str] | None:
    """The seat that wins as dealt, and the reason."""
    claims = {seat: _claims(hand) for seat, hand in enumerate(hands) if len(hand) == HAND_SIZE}
    for reason in _REASONS[rules.instant_wins]:
        if seats := [seat for seat in claims if claims[seat][reason]]:
            return max(seats, key=lambda seat: HEIGHT[hands[seat][-1]]), reason
    return None


def _claims(hand: Cards) -> dict[str, bool]:
    counts = [len(cards) for cards in by_rank(hand)]
    return {
        "dragon": all(counts[:TWO]),
        "four_twos": counts[TWO] == 4,
        "five_pairs": any(min(counts[low : low + 5]) >= 2 for low in range(TWO - 4)),
        "six_pairs": sum(count // 2 for count in counts) == 6,
    }
