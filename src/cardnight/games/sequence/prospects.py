"""What each play is worth: the fives that it builds, and those that it blocks."""

from collections import Counter
from math import prod

from cardnight.games.sequence.board import CORNERS, SPACES, Mask, Space, mask_of
from cardnight.games.sequence.cards import ONE_EYED_JACKS, TWO_EYED_JACKS
from cardnight.games.sequence.fives import THROUGH, Five
from cardnight.games.sequence.moves import Play
from cardnight.games.sequence.threats import Position
from cardnight.games.sequence.view import SequenceView

# How likely a team is to get a free space, by the copies of its card that are still unseen.
CHANCE_BY_COPIES = (0.15, 0.3, 0.38)
CHANCE_IN_HAND = 0.75
BLOCKING = 0.8  # what another team's five counts for, against one of our own
OVERLAPPING = 0.1  # a five that shares too much with a locked one only helps towards nine
TWO_EYED_PRICE = 0.6  # what a jack must gain to be worth spending
ONE_EYED_PRICE = 0.4


class Prospects:
    """A five is worth the chance that its team fills it, so a finished one is worth 1."""

    def __init__(self, view: SequenceView, position: Position) -> None:
        self._chips = position.chips
        self._locked = mask_of(view.locked)
        seen = Counter(view.hand + view.discards)
        theirs = {
            space: CHANCE_BY_COPIES[2 - seen[space.card]] for space in SPACES.values() if space.card
        }
        ours = {
            space: CHANCE_IN_HAND if space.card in view.hand else chance
            for space, chance in theirs.items()
        }
        self._chances = (ours, theirs, theirs)

    def worth(self, play: Play) -> float:
        space = play.space
        stakes = [self._stake(team, space) for team in range(len(self._chips))]
        ours, *theirs = stakes
        blocking = BLOCKING / len(theirs)
        our_chance, their_chance = self._chances[0][space], self._chances[1][space]
        if play.card in ONE_EYED_JACKS:
            owner = next(team for team, chips in enumerate(self._chips) if chips & space.bit)
            undone = stakes[owner] * blocking * (1 - their_chance)
            return undone + ours * our_chance - ONE_EYED_PRICE
        gain = ours * (1 - their_chance) + sum(theirs) * blocking * their_chance
        return gain - TWO_EYED_PRICE * (play.card in TWO_EYED_JACKS)

    def room_to_grow(self, play: Play) -> float:
        """For a choice of five: the worth of the fives that could still count as the second."""
        if play.ends is None:
            return 0
        chosen = next(five for five in THROUGH[play.space] if five.ends == play.ends)
        # Locking protects chips, so it is best spent on those that other lines run through.
        return sum(self._stake(0, space, play.space.bit) for space in chosen.spaces if space.card)

    def _stake(self, team: int, space: Space, extra: Mask = 0) -> float:
        """The worth of the team's open fives through `space`, were that space its own."""
        held = self._chips[team] | CORNERS | space.bit | extra
        blocked = sum(self._chips) & ~held
        return sum(self._five(team, f, held) for f in THROUGH[space] if not f.mask & blocked)

    def _five(self, team: int, five: Five, held: Mask) -> float:
        chances = self._chances[team]
        worth = prod(chances[space] for space in five.spaces if not space.bit & held)
        overlaps = (five.mask & self._locked & held).bit_count() > 1
        return worth * OVERLAPPING if overlaps else worth
