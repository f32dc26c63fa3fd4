"""What a move leaves: the plan for the rest of the hand, and what is still out against it."""

from cardnight.core.cards import Cards
from cardnight.games.thirteen.beating import beats
from cardnight.games.thirteen.holdings import combinations_in
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.odds import rivals, unseen_cards
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import PACK, by_rank, less
from cardnight.games.thirteen.planning import Planner
from cardnight.games.thirteen.shapes import SINGLE, Combination, combination_of
from cardnight.games.thirteen.view import ThirteenView


class Outlook:
    def __init__(self, view: ThirteenView, move: Play) -> None:
        self.cards = move.cards
        self.play = combination_of(move.cards) if move.cards else None
        self.rest = less(view.hand, move.cards)
        self.plan = Planner(view.hand, view.rules, _cost).without(move.cards).plays
        self.turns = len(self.plan) + bool(move.cards)  # to go out, with this one
        self._rules, self._out = view.rules, _still_out(view)
        self.answers = self.answers_to(self.play) if self.play else []
        self.stands = bool(self.play) and not self.answers
        self.is_top = self.play is not None and self.is_highest(self.play)

    def answers_to(self, play: Combination) -> list[Combination]:
        return [each for each in self._out if beats(each, play, self._rules)]

    def is_highest(self, play: Combination) -> bool:
        """Whether it takes a bomb, at the least, to beat it."""
        return all(each.shape != play.shape for each in self.answers_to(play))

    def way_out(self) -> list[Combination]:
        """The plays that follow, if nobody can get in before the last of them."""
        plays = sorted(self.plan, key=lambda play: bool(self.answers_to(play)))
        return plays if self.stands and not any(map(self.answers_to, plays[:-1])) else []

    def breaks(self, held: Combination) -> bool:
        """Whether it takes a part of `held`, and leaves too few of some rank to make it."""
        left = [card.rank for card in self.rest]
        spent = [card.rank for card in self.cards]
        ranks, width = {card.rank for card in held.cards}, held.shape.width
        played_whole = all(spent.count(rank) >= width for rank in ranks)
        return not played_whole and any(left.count(rank) < width for rank in ranks)


def holdings(cards: Cards, rules: Rules) -> list[Combination]:
    """Each combination that the cards could make, in its highest suits."""
    ranks = by_rank(cards)
    return [
        held
        for width in (1, 2, 3, 4)
        for held in combinations_in(tuple(card for rank in ranks for card in rank[-width:]), width)
        if rules.twos_in_runs or not held.runs_to_two
    ]


def _still_out(view: ThirteenView) -> list[Combination]:
    most = max(rivals(view).values())
    return [held for held in holdings(unseen_cards(view), view.rules) if len(held.cards) <= most]


def _cost(play: Combination) -> float:
    """The fewest plays, and among those plans, the one without low singles."""
    return 1 + 0.05 * (play.shape == SINGLE) * (1 - play.highest / len(PACK))
