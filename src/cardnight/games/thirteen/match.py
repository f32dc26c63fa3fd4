"""What a match of several deals takes from the rules: who leads, and what to play to."""

from cardnight.games.thirteen.options import Rules

_ROUND_SCORES = (3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000)
_CARDS_LEFT = 5  # in a loser's hand, roughly


def winner_leads(rules: Rules) -> bool:
    return rules.scoring == "southern"


def targets(rules: Rules, players: int) -> tuple[int, ...]:
    """Four round scores, the least of which takes more than one ordinary win."""
    price, losers = rules.penalty if rules.scoring == "southern" else 0, players - 1
    win = losers + price if rules.play_out else losers * (_CARDS_LEFT + 2 * price)
    return tuple(score for score in _ROUND_SCORES if score >= 1.5 * win)[:4]
