"""What a seat may do: where cards go, which are dead, and when there is a five to choose."""

from cardnight.core.cards import DECK, Card
from cardnight.core.errors import IllegalMove
from cardnight.core.phrases import Detail, one_of
from cardnight.games.sequence.board import CARD_SPACES, CORNERS, SHOWING, Mask, Space, spaces_in
from cardnight.games.sequence.cards import JACKS, ONE_EYED_JACKS, TWO_EYED_JACKS
from cardnight.games.sequence.fives import (
    Fives,
    finished_through,
    gaps_in_long_lines,
    winning_fives,
)
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove
from cardnight.games.sequence.state import SequenceState

# Made once, as listing moves is most of the work of a fast game.
_PLAYS = {
    card: [(space.bit, Play(card, space)) for space in spaces_in(SHOWING[card] or CARD_SPACES)]
    for card in DECK
}
# For an ordinary card, by which of its two spaces are free.
_ORDINARY_PLAYS = {
    free: [play for bit, play in plays if bit & free]
    for card, plays in _PLAYS.items()
    if card not in JACKS
    for free in (SHOWING[card], *dict(plays))
}


def to_act(state: SequenceState) -> tuple[int, ...]:
    return (state.turn,)


def targets(state: SequenceState, seat: int, card: Card, free: Mask) -> Mask:
    """The spaces that `card` can be played on, given the state's `free` spaces."""
    if card not in JACKS:
        return SHOWING[card] & free
    if card in TWO_EYED_JACKS:
        return free
    return (sum(state.chips) - state.chips[state.team_of(seat)]) & ~state.locked


def is_dead(card: Card, free: Mask) -> bool:
    return card not in JACKS and not SHOWING[card] & free


def choice_of_fives(state: SequenceState, seat: int, space: Space) -> Fives:
    """The fives to choose from if a chip on `space` makes a first sequence of six to eight."""
    chips = state.chips[state.team_of(seat)]
    if not _has_five_to_lock(state, chips):
        return ()
    held = chips | CORNERS | space.bit
    fives = finished_through(held, space)
    return fives if len(fives) > 1 and not winning_fives(held, 2) else ()


def _has_five_to_lock(state: SequenceState, chips: Mask) -> bool:
    """Only the first of a team's two sequences is locked."""
    return state.rules.sequences_to_win != 1 and not chips & state.locked


def legal_moves(state: SequenceState, seat: int) -> tuple[SequenceMove, ...]:
    if seat != state.turn:
        return ()
    free = state.free
    chips = state.chips[state.team_of(seat)]
    # Only a chip that fills such a gap can make six in a row out of fewer than five.
    gaps = gaps_in_long_lines(chips | CORNERS) & free if _has_five_to_lock(state, chips) else 0
    moves: list[SequenceMove] = []
    for card in dict.fromkeys(state.hands[seat]):
        showing = SHOWING[card] & free
        if showing and not showing & gaps:  # the usual case
            moves += _ORDINARY_PLAYS[showing]
        elif spaces := targets(state, seat, card, free):
            moves += _plays_on(state, seat, card, spaces, gaps)
        elif not state.exchanged and is_dead(card, free):
            moves.append(Exchange(card))
    return tuple(moves) or (Pass(),)


def _plays_on(state: SequenceState, seat: int, card: Card, spaces: Mask, gaps: Mask) -> list[Play]:
    """The card's plays on `spaces`, with one for each five where there is a choice."""
    bare = [play for bit, play in _PLAYS[card] if bit & spaces]
    if not spaces & gaps:
        return bare
    plays: list[Play] = []
    for play in bare:
        if play.space.bit & gaps and (fives := choice_of_fives(state, seat, play.space)):
            plays += [Play(card, play.space, five.ends) for five in fives]
        else:
            plays.append(play)
    return plays


def check(state: SequenceState, seat: int, move: SequenceMove) -> None:
    """Raise `IllegalMove`, with the reason, unless `seat` may make `move`."""
    if seat != state.turn:
        raise IllegalMove("core.refusal.not_your_turn")
    if isinstance(move, (Play, Exchange)) and move.card not in state.hands[seat]:
        raise IllegalMove("core.refusal.card_not_held", card=move.card)
    if isinstance(move, Play):
        if not move.space.bit & targets(state, seat, move.card, state.free):
            raise _why_not_there(state, seat, move.card, move.space)
        if move.ends:
            _check_choice(state, seat, move)
    elif isinstance(move, Exchange):
        _check_exchange(state, move.card)
    elif move not in (legal := legal_moves(state, seat)):
        can_play = any(isinstance(other, Play) for other in legal)
        raise IllegalMove(f"sequence.refusal.{'must_play' if can_play else 'must_exchange'}")


def _why_not_there(state: SequenceState, seat: int, card: Card, space: Space) -> IllegalMove:
    if space.bit & CORNERS:
        code = "corner"
    elif card in ONE_EYED_JACKS:
        own = space.bit & state.chips[state.team_of(seat)]
        code = "no_chip" if space.bit & state.free else "own_chip" if own else "chip_locked"
    elif is_dead(card, state.free):
        code = "card_is_dead"
    elif card in TWO_EYED_JACKS or space.card == card:
        code = "space_taken"
    else:
        return IllegalMove("sequence.refusal.wrong_space", card=card, spaces=_free_for(card, state))
    return IllegalMove(f"sequence.refusal.{code}", card=card, space=str(space))


def _check_choice(state: SequenceState, seat: int, play: Play) -> None:
    places_chip = play.card not in ONE_EYED_JACKS
    choices = [five.ends for five in choice_of_fives(state, seat, play.space) if places_chip]
    if not choices:
        bare = Play(play.card, play.space)
        raise IllegalMove("sequence.refusal.no_choice_of_five", move=str(bare))
    if play.ends not in choices:
        raise IllegalMove("sequence.refusal.wrong_five", allowed=one_of(map("-".join, choices)))


def _check_exchange(state: SequenceState, card: Card) -> None:
    if card in JACKS:
        raise IllegalMove("sequence.refusal.jack_never_dead")
    if not is_dead(card, state.free):
        raise IllegalMove("sequence.refusal.not_dead", card=card, spaces=_free_for(card, state))
    if state.exchanged:
        raise IllegalMove("sequence.refusal.already_exchanged")


def _free_for(card: Card, state: SequenceState) -> Detail:
    return one_of(spaces_in(SHOWING[card] & state.free))
