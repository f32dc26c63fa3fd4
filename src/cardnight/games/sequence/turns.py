"""What a move does: discard a card, act on it, draw, and see whether the game is over."""

from msgspec.structs import replace

from cardnight.core.cards import Card, without
from cardnight.core.contract import Result
from cardnight.core.seats import with_item
from cardnight.games.sequence.board import CORNERS
from cardnight.games.sequence.cards import ONE_EYED_JACKS
from cardnight.games.sequence.events import (
    Exchanged,
    Passed,
    Placed,
    Removed,
    Reshuffled,
    SequenceMade,
)
from cardnight.games.sequence.fives import Five, Fives, finished_through, winning_fives
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.rules import check
from cardnight.games.sequence.state import COLOURS, SequenceState


def apply(state: SequenceState, seat: int, move: SequenceMove) -> SequenceState:
    check(state, seat, move)
    if isinstance(move, Play):
        act = _remove_chip if move.card in ONE_EYED_JACKS else _place_chip
        state = _discard_and_draw(act(state, seat, move), seat, move.card)
        idle_turns = 0
    elif isinstance(move, Exchange):
        state = replace(state, exchanged=True, events=(Exchanged(seat, move.card),))
        return _discard_and_draw(state, seat, move.card)
    else:
        state = replace(state, events=(Passed(seat),))
        idle_turns = 0 if state.exchanged else state.idle_turns + 1
    next_seat = (seat + 1) % len(state.hands)
    state = replace(state, turn=next_seat, exchanged=False, idle_turns=idle_turns)
    drawn = None if state.result else drawn_game(state)
    return replace(state, result=drawn) if drawn else state


def drawn_game(state: SequenceState) -> Result | None:
    if not state.free and all(ONE_EYED_JACKS.isdisjoint(hand) for hand in state.hands):
        return Result((), "board_full")
    # Only the short hands of a setup can all be stuck, and then they would pass for ever.
    if state.idle_turns == len(state.hands):
        return Result((), "all_passed")
    return None


def _remove_chip(state: SequenceState, seat: int, play: Play) -> SequenceState:
    owner = next(team for team, chips in enumerate(state.chips) if chips & play.space.bit)
    chips = with_item(state.chips, owner, state.chips[owner] - play.space.bit)
    removed = Removed(seat, play.card, play.space, COLOURS[owner])
    return replace(state, chips=chips, last_move=removed, events=(removed,))


def _place_chip(state: SequenceState, seat: int, play: Play) -> SequenceState:
    team = state.team_of(seat)
    chips = state.chips[team] | play.space.bit
    placed = Placed(seat, play.card, play.space)
    state = replace(
        state, chips=with_item(state.chips, team, chips), last_move=placed, events=(placed,)
    )
    made = finished_through(chips | CORNERS, play.space)
    if not made:
        return state
    assert state.rules.sequences_to_win is not None
    if won := winning_fives(chips | CORNERS, state.rules.sequences_to_win, chips & state.locked):
        return _win(state, team, won)
    if chips & state.locked:
        return state  # the locked sequence has only grown longer
    return _lock(state, team, next(five for five in made if play.ends in (None, five.ends)))


def _lock(state: SequenceState, team: int, five: Five) -> SequenceState:
    made = SequenceMade(COLOURS[team], five.spaces)
    return replace(
        state,
        locked=state.locked | (five.mask & ~CORNERS),
        sequences=(*state.sequences, made),
        events=(*state.events, made),
    )


def _win(state: SequenceState, team: int, fives: Fives) -> SequenceState:
    """The winning fives stand in for the team's first, which nine in a row may have split."""
    winning = [SequenceMade(COLOURS[team], five.spaces) for five in fives]
    others = [made for made in state.sequences if made.team != COLOURS[team]]
    winners = tuple(seat for seat in range(len(state.hands)) if state.team_of(seat) == team)
    return replace(
        state,
        sequences=(*others, *winning),
        events=(*state.events, *(made for made in winning if made not in state.sequences)),
        result=Result(winners, "one_sequence" if len(fives) == 1 else "two_sequences"),
    )


def _discard_and_draw(state: SequenceState, seat: int, card: Card) -> SequenceState:
    draw, discards = state.draw, (*state.discards, card)
    if not draw:
        number = state.reshuffles + 1
        draw, discards = state.shuffler.shuffled(discards, f"reshuffle {number}"), ()
        state = replace(state, reshuffles=number, events=(*state.events, Reshuffled(len(draw))))
    hands = with_item(state.hands, seat, (*without(state.hands[seat], card), draw[0]))
    return replace(state, hands=hands, draw=draw[1:], discards=discards)
