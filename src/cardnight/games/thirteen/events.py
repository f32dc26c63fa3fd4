"""What the whole table sees happen."""

from cardnight.core.cards import Cards
from cardnight.core.contract import Event
from cardnight.core.phrases import Phrase


class Drew(Event, frozen=True, tag="drew"):
    """The draw for dealer, a card to each seat. The cards go back before the deal."""

    cards: Cards
    dealer: int


class Opened(Event, frozen=True, tag="opened"):
    seat: int
    holds_lowest: bool  # false when a setup named the seat


class WonAsDealt(Event, frozen=True, tag="won_as_dealt"):
    """An instant win. The hand is shown."""

    seat: int
    cards: Cards


class Played(Event, frozen=True, tag="played"):
    seat: int
    cards: Cards
    name: Phrase
    bomb: bool
    chopped: bool  # a bomb laid on 2s or on another bomb, rather than led
    worth: int = 0  # the whole stack that the chop has won, under southern scoring


class Passed(Event, frozen=True, tag="passed"):
    seat: int


class WentOut(Event, frozen=True, tag="went_out"):
    seat: int
    place: int  # from 1


class Froze(Event, frozen=True, tag="froze"):
    """Cóng: the seat had laid no card when the first seat went out."""

    seat: int


class Cleared(Event, frozen=True, tag="cleared"):
    leader: int
