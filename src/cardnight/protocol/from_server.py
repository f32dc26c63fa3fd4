"""What a server sends on a table's socket."""

from typing import Any, Literal, Self

from msgspec import UNSET, Struct, UnsetType, field

from cardnight.core.contract import Event, Result, View
from cardnight.core.errors import Refusal
from cardnight.core.narration import Narration, Sentence
from cardnight.core.phrases import Phrase
from cardnight.core.proof import Proof
from cardnight.protocol.from_client import MessageId, Reaction
from cardnight.protocol.table_settings import TableSettings

Phase = Literal["lobby", "playing", "finished"]
FixtureKind = Literal["tournament", "daily", "challenge"]

# Close codes
TRY_AGAIN = 1013
NO_SUCH_TABLE = 4404
NO_HELLO = 4408
TOO_SLOW = 4429
TOO_MANY = 4430


class SeatInfo(Struct, frozen=True):
    name: str | None
    bot: str | None
    score: int
    host: bool
    away: bool
    minded: bool  # by a bot, until its owner is back
    ready: bool  # for a rematch
    hints: int  # taken in this deal
    closed: bool  # to people, until this deal ends


class Departed(Struct, frozen=True):
    """Played the last deal in a seat that is now free, or somebody else's."""

    seat: int
    name: str | None
    bot: str | None


class SheetLine(Struct, frozen=True):
    deal: int  # its number at the table
    points: tuple[int, ...]  # by seat; a seat past the end had none


class MatchInfo(Struct, frozen=True):
    played: int  # deals
    ends_at: int | None  # in Unix time, once a timed match has begun
    sheet: tuple[SheetLine, ...]  # oldest first
    targets: tuple[int, ...]  # that suit the scoring


class ClaimInfo(Struct, frozen=True):
    id: int
    seat: int
    name: str | None


class FixtureInfo(Struct, frozen=True):
    kind: FixtureKind
    event: str  # the tournament's code, the day, or the challenge's code
    fixed_cards: bool  # so it takes no contributions
    sealed: bool  # it shows spectators no view, and nobody a deal's `ending`
    paused: bool
    over: bool  # there will be no more play here


class TableInfo(Struct, frozen=True, kw_only=True, tag="table"):
    code: str
    game: str
    players: int
    rules: dict[str, Any]  # every option
    from_setup: bool
    rated: bool
    fixture: FixtureInfo | None  # the event that the table is part of
    phase: Phase
    deal: int  # 0 in the lobby
    next_commitment: str
    seats: tuple[SeatInfo | None, ...]
    settings: TableSettings = field(name="house")
    scores: tuple[int, ...]  # of every seat, free or not
    champions: tuple[int, ...]  # the seats that have won the match
    match: MatchInfo
    departed: tuple[Departed, ...]
    host_present: bool
    watchers: int
    trouble: Phrase | None  # why nothing can be stored just now
    bot_notice: Phrase | None  # while a bot plays below its level

    # For the receiver alone
    seat: int | None
    hosting: bool
    claims: tuple[ClaimInfo, ...]  # for a host to answer
    claiming: int | None  # the seat asked for


class Ending(Struct, frozen=True, kw_only=True):
    """Each tuple has an entry for each seat."""

    proof: Proof
    first_moves: tuple[int | None, ...]  # the last `seq` at which it held the hand that was dealt
    milliseconds: int
    cards_played: tuple[int, ...]
    races_won: tuple[int, ...]


class ViewUpdate(Struct, frozen=True, kw_only=True, tag="view"):
    seq: int
    deal: int
    view: View
    result: Result | None
    commitment: str
    ending: Ending | None
    took_back: bool  # so the events of the view are not news
    starts_in: int  # milliseconds until the opening is over
    turn_ends_in: int | None  # milliseconds left on the turn clock
    paused: bool = False  # so the opening is not running out
    narration: Narration | UnsetType = UNSET  # only for a client that asked in its hello


class Accepted(Struct, frozen=True, tag="accepted"):
    id: MessageId


class Checked(Struct, frozen=True, tag="checked"):
    id: MessageId
    name: Phrase | None


class Choice(Struct, frozen=True):
    move: str
    chance: float | None  # of a win, unless that is out of reach
    points: float | None  # expected from the deal, at a table that plays for them
    certain: bool


class Hint(Struct, frozen=True, tag="hint"):
    id: MessageId
    seq: int  # of the view that it is for
    move: str
    name: Phrase | None
    reason: Phrase
    level: str  # of the bot that chose: normal while no search can be had
    choices: tuple[Choice, ...] = ()  # the best three, if there was a search
    verdict: Phrase | None = None


class Refused(Struct, frozen=True, tag="refused"):
    id: MessageId | None
    code: str
    message: str
    phrase: Phrase

    @classmethod
    def because(cls, refusal: Refusal, id: MessageId | None = None) -> Self:
        return cls(id, refusal.code, str(refusal), refusal.phrase)


class History(Struct, frozen=True, tag="history"):
    id: MessageId
    deal: int
    seq: int
    events: list[tuple[Event, ...]]  # of the opening, then of each move
    news: list[tuple[Sentence, ...]] | UnsetType = UNSET  # of those events, if the hello asked


class Reacted(Struct, frozen=True, tag="reaction"):
    seat: int
    reaction: Reaction


class TimedOut(Struct, frozen=True, tag="timed_out"):
    """Its time ran out, so a bot has made this seat's move."""

    seat: int


class Connections(Struct, frozen=True, tag="connections"):
    round_trips: tuple[int | None, ...]  # milliseconds, by seat
    beyond_cap: tuple[int, ...]  # the seats whose lag the hold cannot make up for
    cap: int


class Lockout(Struct, frozen=True, tag="lockout"):
    seat: int
    milliseconds: int


class Nudge(Struct, frozen=True, tag="nudge"):
    """The table is still, and you can move. The second nudge says how."""

    move: str | None
