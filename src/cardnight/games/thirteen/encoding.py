"""Thirteen as numbers. An action has a bit for each card of the sorted hand, so 0 is a pass."""

from itertools import chain

from cardnight.core.cards import faces
from cardnight.core.contract import Feature
from cardnight.core.encoding import counts, starting_at
from cardnight.core.phrases import Detail, phrase
from cardnight.games.thirteen.instant_wins import HAND_SIZE
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.order import PACK
from cardnight.games.thirteen.scoring import ThirteenResult
from cardnight.games.thirteen.view import ThirteenView

DEAREST_STACK = len(PACK) + 2  # a point a card at most, and one more for each red 2


def action_count(view: ThirteenView) -> int:
    return 1 << HAND_SIZE


def action_of(view: ThirteenView, move: Play) -> int:
    return sum(1 << view.hand.index(card) for card in move.cards)


def features(view: ThirteenView) -> dict[str, Feature]:
    seats = starting_at(view.seat, range(len(view.cards_left)))
    laid = [(turn.seat, card) for turn in chain(*view.history) for card in turn.cards]
    places = [view.places.index(seat) + 1 if seat in view.places else 0 for seat in seats]
    parts = {
        "hand": Feature(counts(view.hand, PACK)),
        "pile": Feature(counts(view.pile, PACK)),
        "on_table": Feature(counts(chain(*(turn.cards for turn in view.plays)), PACK)),
        "played": Feature(counts(laid, ((seat, card) for seat in seats for card in PACK))),
        "cards_left": Feature(starting_at(view.seat, view.cards_left), HAND_SIZE),
        "turn": Feature(counts([view.turn], seats)),
        "pile_owner": Feature(counts((turn.seat for turn in view.plays[-1:]), seats)),
        "passed": Feature([seat in view.passed for seat in seats]),
        "places": Feature(places, len(seats)),
    }
    if view.rules.scores_southern:
        debt = view.debt
        owed = [debt.amount if debt and debt.payer == seat else 0 for seat in seats]
        parts["frozen"] = Feature([seat in view.frozen for seat in seats])
        parts["debt"] = Feature(owed, DEAREST_STACK * view.rules.penalty)
    return parts


def rewards(result: ThirteenResult, players: int) -> tuple[int, ...]:
    return result.points


def picture(view: ThirteenView) -> list[Detail]:
    return [
        phrase("envs.picture.pile", cards=faces(view.pile) or "-"),
        phrase("envs.picture.cards_left", counts=" ".join(map(str, view.cards_left))),
    ]
