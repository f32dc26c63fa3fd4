"""A contest is fixed cards that each player has one try at: a day's game, or a challenge."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from cardnight.protocol.requests import NewTable
from cardnight.protocol.table_settings import TableSettings
from cardnight.table.config import GameConfig, read_config
from cardnight.table.deal import Origin
from cardnight.table.fixtures import fixture_table
from cardnight.table.table import Fixture, Player, Shuffle, Table
from cardnight.table.tokens import Key, new_secret

OPPONENT = "normal"  # it does not search, so a busy server cannot change its replies
ID_CHARACTERS, TOKEN_CHARACTERS = 16, 32

_DEALS = {"thirteen": 5}
_RULES = {"thirteen": {"instant_wins": "off"}}  # a deal won as dealt tells nobody apart


class Contest(Struct, frozen=True, kw_only=True):
    id: str
    kind: Literal["daily", "challenge"]
    event: str  # the day, or the challenge's id
    config: GameConfig
    shuffles: tuple[Shuffle, ...]
    bots: tuple[str | None, ...]  # by seat; None is the player's
    reaction: int | None = None  # theirs, as in `TableSettings`
    secret: bytes  # never shown, as a shuffle's is at the end of its deal

    @property
    def seat(self) -> int:
        return self.bots.index(None)

    def token_for(self, player: str) -> str:
        """It is the same on each of their devices, so they can change over in mid-deal."""
        return hmac.new(self.secret, player.encode(), "sha256").hexdigest()[:TOKEN_CHARACTERS]

    def table_for(self, code: str, person: Player) -> Table:
        config, settings = self.config, TableSettings(reaction=self.reaction)
        wanted = NewTable(config.game, config.players, config.rules, settings=settings)
        seats = [Player(bot=level) if level else person for level in self.bots]
        fixture = Fixture(kind=self.kind, event=self.event, shuffles=self.shuffles)
        return fixture_table(code, wanted, seats, fixture).with_party(config=config)


def deals_a_day(game: str) -> int:
    return _DEALS.get(game, 1)


def new_daily(day: str, game: str) -> Contest:
    """Each shuffle is drawn afresh, so none follows from the date or from another."""
    config = read_config(NewTable(game, rules=_RULES.get(game)))
    return Contest(
        id=secrets.token_hex(ID_CHARACTERS // 2),
        kind="daily",
        event=day,
        config=config,
        shuffles=tuple(Shuffle(new_secret()) for _ in range(deals_a_day(game))),
        bots=(None, *[OPPONENT] * (config.players - 1)),
        secret=new_secret(),
    )


def new_challenge(
    origin: Origin, sender: Key, bots: Sequence[str | None], reaction: int | None
) -> Contest:
    """The same deal always has the same id, which cannot be guessed without the seat's key."""
    id = hashlib.sha256(f"{sender}:{origin.number}".encode()).hexdigest()[:ID_CHARACTERS]
    return Contest(
        id=id,
        kind="challenge",
        event=id,
        config=origin.config,
        shuffles=(Shuffle(origin.secret, origin.contributions),),
        bots=tuple(bots),
        reaction=reaction,
        secret=new_secret(),
    )
