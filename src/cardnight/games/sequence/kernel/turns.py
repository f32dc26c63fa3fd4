"""What a move does."""

from cardnight.core.bits import Dice, Ints, below, lowest_bit
from cardnight.core.compiling import compiled, inlined
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import lockable, put_chip, remove_chip, would_win
from cardnight.games.sequence.kernel.geometry import FIVE_WORDS, ONE_EYED, THROUGH
from cardnight.games.sequence.kernel.layout import card_of, has, space_of
from cardnight.games.sequence.kernel.piles import deal, discard, draw, reshuffle, shuffle


@compiled
def start(game: Ints, dice: Dice) -> None:
    """The cut favours no team, so who starts is simply drawn."""
    game[at.TURN] = game[at.TEAM] = below(dice, game[at.TEAMS])
    shuffle(game, dice)
    deal(game)


@compiled
def five_locked_by(game: Ints, move: int) -> int:
    """For a move that places a chip: the five's number, or -1."""
    if move >= at.CHOICE:
        return move // at.CHOICE - 1
    fives = lockable(game, space_of(move))
    return THROUGH[space_of(move), lowest_bit(fives)] & 255 if fives else -1


@compiled
def act(game: Ints, move: int) -> None:
    """The part of a play or an exchange that comes before the draw."""
    card, space, team = card_of(move), space_of(move), game[at.TEAM]
    discard(game, at.HANDS + 2 * game[at.TURN], card)
    if ONE_EYED >> card & 1:
        remove_chip(game, space)
    elif space != at.NOWHERE:
        if has(game, at.CLOSE + 2 * team, space):
            five = five_locked_by(game, move)
            if five >= 0:
                game[at.LOCKED] |= FIVE_WORDS[five, 0]
                game[at.LOCKED + 1] |= FIVE_WORDS[five, 1]
            elif would_win(game, space):
                game[at.OUTCOME] = team
        put_chip(game, team, space)


@compiled
def is_drawn(game: Ints) -> bool:
    if game[at.FREE] | game[at.FREE + 1]:
        return bool(game[at.IDLE_TURNS] == game[at.PLAYERS])
    held = 0
    for seat in range(game[at.PLAYERS]):
        held |= game[at.HANDS + 2 * seat]
    return not held & ONE_EYED or game[at.IDLE_TURNS] == game[at.PLAYERS]


@inlined
def play(game: Ints, move: int, dice: Dice) -> None:
    if move == at.PASS:
        game[at.IDLE_TURNS] = 0 if game[at.EXCHANGED] else game[at.IDLE_TURNS] + 1
    else:
        act(game, move)
        if game[at.DRAW_SIZE] == 0:
            reshuffle(game, dice)
        draw(game, at.HANDS + 2 * game[at.TURN])
        if space_of(move) == at.NOWHERE:
            game[at.EXCHANGED] = 1
            return
        game[at.IDLE_TURNS] = 0
    game[at.EXCHANGED] = 0
    game[at.TURN] = game[at.TURN] + 1 if game[at.TURN] + 1 < game[at.PLAYERS] else 0
    game[at.TEAM] = game[at.TEAM] + 1 if game[at.TEAM] + 1 < game[at.TEAMS] else 0
    if game[at.OUTCOME] == at.PLAYING and is_drawn(game):
        game[at.OUTCOME] = at.DRAWN
