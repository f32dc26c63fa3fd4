"""The `easy` and `normal` bots, and `lowest`, the baseline that they are measured against."""

from random import Random

from cardnight.games.thirteen.moves import PASS, Play
from cardnight.games.thirteen.odds import Odds, rivals
from cardnight.games.thirteen.order import HEIGHT, PACK, RANK
from cardnight.games.thirteen.planning import Plan, Planner
from cardnight.games.thirteen.shapes import SINGLE, Combination, combination_of
from cardnight.games.thirteen.stakes import points_at_stake
from cardnight.games.thirteen.view import ThirteenView

# Costs are counted in leads: a low play that can only be led costs about one.
CONTROL = 1.3  # earned back by a play that wins the pile
SLIP_IN = 1.3  # earned back by the highest single, which goes on other players' piles
SET_SLIP_IN = 0.5
RUN_COST = 0.8
BOMB_COST = -1.2
CHOP = 1.0  # of using a bomb for what it was kept for
LEAD_WORTH = 0.6  # of winning this pile
PASS_COST = 0.3
HURRY = 1.0  # added to a pass as a rival nears the end
BLOCK = 2.0  # of letting a rival go out on this play
FINISH = 4.0  # of a sure way out
LEAD_LONG = 0.03  # for each card led, so that a tie goes to the longer play
SHED = 2.5  # of each card laid by a seat that is hopelessly behind
POINT = 0.6  # of a point under southern scoring


def lowest(view: ThirteenView, _: Random) -> Play:
    """Leads the longest play that holds its lowest card, and answers as cheaply as it can."""
    plays = [move for move in view.legal if move.cards]
    if view.pile:
        return min(plays, key=_cheapness, default=PASS)
    leads = [move for move in plays if view.hand[0] in move.cards]
    return min(leads, key=lambda move: (-len(move.cards), HEIGHT[move.cards[-1]]))


def easy(view: ThirteenView, _: Random) -> Play:
    """Gets rid of its lowest cards, with no thought for what that breaks up."""
    plays = [move for move in view.legal if move.cards]
    if view.pile:
        return min(plays, key=_cheapness, default=PASS)
    return min(plays, key=lambda move: (RANK[move.cards[0]], -len(move.cards)))


def normal(view: ThirteenView, _: Random) -> Play:
    """Makes the move that leaves the best hand, counting the cards that have gone."""
    if len(view.legal) == 1:
        return view.legal[0]
    worth = _Judgement(view).worth
    if not view.rules.scores_southern:
        return max(view.legal, key=worth)
    return max(view.legal, key=lambda move: worth(move) + POINT * points_at_stake(view, move.cards))


def _cheapness(move: Play) -> tuple[int, int]:
    return len(move.cards), HEIGHT[move.cards[-1]]


class _Judgement:
    def __init__(self, view: ThirteenView) -> None:
        self._view = view
        self._odds = Odds(view)
        self._planner = Planner(view.hand, view.rules, self._cost)
        self._rivals = rivals(view)

    def worth(self, move: Play) -> float:
        rest = self._planner.without(move.cards)
        play = combination_of(move.cards) if move.cards else None
        if play is None:
            return -rest.cost - self._cost_of_passing()
        if not rest.plays:
            return float("inf")
        stands = self._odds.unbeaten(play)
        worth = -rest.cost + FINISH * stands * self._runs_out(rest)
        worth += SHED * self._behind() * len(play.cards)
        if len(play.cards) in self._rivals.values():
            worth -= BLOCK * (1 - stands)
        if not self._view.pile:
            worth += LEAD_LONG * len(play.cards)
        elif play.is_bomb:
            worth += CHOP
        return worth + LEAD_WORTH * stands

    def _cost(self, play: Combination) -> float:
        """The trouble of still having `play` to get rid of."""
        if play.is_bomb:
            return BOMB_COST
        height = play.highest / len(PACK)
        control = CONTROL * self._odds.unbeaten(play)
        if play.shape == SINGLE:
            return 1 - SLIP_IN * height - control
        if play.shape.length == 1:
            return 1 - SET_SLIP_IN * height - control
        return RUN_COST - control

    def _behind(self) -> float:
        """The share of its hand that it would still hold if it kept pace with the leading rival."""
        return max(0.0, 1 - min(self._rivals.values()) / len(self._view.hand))

    def _cost_of_passing(self) -> float:
        return PASS_COST + HURRY / min(self._rivals.values())

    def _runs_out(self, plan: Plan) -> float:
        """The chance of leading play after play to the end, with the weakest kept for last."""
        chance = 1.0
        for stands in sorted(map(self._odds.unbeaten, plan.plays))[1:]:
            chance *= stands
        return chance
