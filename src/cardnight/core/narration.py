"""What a game says about itself, as data that any client can word in its own language.

Seats and cards stay as they are, since only the client knows the names at its table, which seat
is "you", and how its language writes a card or a list.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from cardnight.core.cards import Card, Cards, faces
from cardnight.core.phrases import Detail, Phrase, phrase


class SeatName(Struct, frozen=True):
    seat: int


class CardFaces(Struct, frozen=True):
    """Cards that go together, side by side: "8♥ 9♥"."""

    cards: Cards


# A tuple is worded as a list: "Ana, Bo and Cy".
Part: TypeAlias = "str | int | Phrase | Sentence | SeatName | CardFaces | tuple[Part, ...]"


class Sentence(Struct, frozen=True, omit_defaults=True):
    """A phrase whose details may be seats and cards.

    One that is `about` some seats has two forms: `KEY.you` for those seats, and `KEY.they` for
    everybody else. Their names are its detail `name`.
    """

    key: str
    details: dict[str, Part] = {}
    about: tuple[int, ...] = ()


class Prompt(Struct, frozen=True):
    """Whose turn it is, or what to do."""

    sentence: Sentence
    urgent: bool = False  # the table waits for this seat


class Standing(Struct, frozen=True, omit_defaults=True):
    seat: int
    notes: tuple[Sentence, ...]  # on how it did, a line each
    place: Sentence | None = None
    team: str | None = None  # its colour


class LedgerLine(Struct, frozen=True):
    """Who pays whom, how much and why."""

    sentence: Sentence
    cards: Cards  # that it is paid for, to show beside it


class Outcome(Struct, frozen=True):
    headline: Sentence
    reason: Sentence
    standings: tuple[Standing, ...]  # best first
    ledger: tuple[LedgerLine, ...] = ()


class Narration(Struct, frozen=True):
    """All that is said of one view."""

    news: tuple[Sentence, ...]  # of its events
    prompt: Prompt
    outcome: Outcome | None


def sentence(key: str, /, *about: int, **details: Part) -> Sentence:
    parts = {
        name: CardFaces((part,)) if isinstance(part, Card) else part
        for name, part in details.items()
    }
    return Sentence(key, parts, about)


def one_by_one(cards: Iterable[Card]) -> Part:
    """Cards that have nothing to do with each other: "8♥, 2♠ and K♦"."""
    return tuple(CardFaces((card,)) for card in cards)


def headline_for(winners: tuple[int, ...]) -> Sentence:
    if not winners:
        return sentence("core.ending.draw")
    return sentence("core.ending.wins", *winners, count=len(winners))


def in_english(part: Part, names: Sequence[str], you: int | None = None) -> str:
    """`names` are by seat, and `you` is the reader's seat."""
    match part:
        case Sentence(key, details, about):
            if about:
                key += ".you" if you in about else ".they"
                details = {"name": tuple(map(SeatName, about)), **details}
            worded: dict[str, Detail] = {
                name: each if isinstance(each, int) else in_english(each, names, you)
                for name, each in details.items()
            }
            return str(Phrase(key, worded))
        case SeatName(seat):
            return names[seat]
        case CardFaces(cards):
            return faces(cards)
        case tuple():
            *others, last = (in_english(each, names, you) for each in part)
            if not others:
                return last
            return str(phrase("core.all_of", others=", ".join(others), last=last))
    return str(part)
