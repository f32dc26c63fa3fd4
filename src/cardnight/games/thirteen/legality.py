"""Which moves a seat may make. `_fault` judges both the listed moves and the ones tried."""

from cardnight.core.cards import Cards
from cardnight.core.errors import IllegalMove
from cardnight.games.thirteen.beating import beats, can_be_bombed, may_follow_a_pass
from cardnight.games.thirteen.holdings import bombs_in, combinations_in, rivals_to
from cardnight.games.thirteen.moves import PASS, Play
from cardnight.games.thirteen.refusals import no_shape, refusal
from cardnight.games.thirteen.shapes import Combination, combination_of
from cardnight.games.thirteen.state import ThirteenState


def legal_moves(state: ThirteenState, seat: int) -> tuple[Play, ...]:
    if seat != state.turn:
        return ()
    candidates = _worth_trying(state.hands[seat], state.pile)
    plays = [Play(play.cards) for play in candidates if not _fault(state, play)]
    return (*plays, PASS) if state.pile else tuple(plays)


def is_allowed(state: ThirteenState, play: Combination) -> bool:
    """Whether the seat in turn may lay `play`, if it holds the cards."""
    return _fault(state, play) is None


def _worth_trying(hand: Cards, pile: Combination | None) -> list[Combination]:
    if pile is None:
        plays: list[Combination] = []
        for width in (1, 2, 3, 4):
            if not (found := combinations_in(hand, width)):
                break  # without a pair there are no threes
            plays += found
        return plays
    if not can_be_bombed(pile):
        return rivals_to(pile, hand)
    return bombs_in(hand) if pile.is_bomb else rivals_to(pile, hand) + bombs_in(hand)


def judged(state: ThirteenState, seat: int, move: Play) -> Combination | None:
    """The combination that a legal move lays, or None for a legal pass. Raises `IllegalMove`."""
    if seat != state.turn:
        if not state.hands[seat]:
            raise IllegalMove("thirteen.refusal.already_out")
        if seat in state.frozen:
            raise IllegalMove("thirteen.refusal.frozen")
        raise IllegalMove("core.refusal.not_your_turn")
    if not move.cards:
        if state.pile is None:
            raise IllegalMove("thirteen.refusal.leader_must_play")
        return None
    _check_held(move.cards, state.hands[seat])
    play = combination_of(move.cards)
    if play is None:
        raise no_shape(move.cards)
    if fault := _fault(state, play):
        raise refusal(fault, play, state)
    return play


def _check_held(cards: Cards, hand: Cards) -> None:
    for card in cards:
        if card not in hand:
            raise IllegalMove("core.refusal.card_not_held", card=card)
        if cards.count(card) > 1:
            raise IllegalMove("thirteen.refusal.card_twice", card=card)


def _fault(state: ThirteenState, play: Combination) -> str | None:
    """The rule that forbids `play` to the seat whose turn it is."""
    rules, pile = state.rules, state.pile
    if play.runs_to_two and not rules.twos_in_runs:
        return "two_in_run"
    if pile is None:
        required = state.opening_card
        return "must_include_lowest" if required and required not in play.cards else None
    if state.turn in state.passed and not may_follow_a_pass(play, rules):
        return "passed"
    return None if beats(play, pile, rules) else "does_not_beat"
