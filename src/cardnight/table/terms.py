"""Making a table, and changing what it plays."""

import dataclasses

from msgspec.structs import replace

from cardnight.core.errors import BadArgument
from cardnight.core.game import Game
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import kind_named
from cardnight.protocol.actions import Configure
from cardnight.protocol.limits import PRELUDE_MOVES
from cardnight.protocol.requests import NewTable
from cardnight.records.record import Record, record_of
from cardnight.table.deal import Terms
from cardnight.table.errors import NotNow
from cardnight.table.scores import without_scores
from cardnight.table.seating import require_lobby
from cardnight.table.table import Party, Player, Table
from cardnight.table.tokens import Key, new_secret


def new_table(code: str, wanted: NewTable, maker: Key) -> Table:
    terms = _checked(wanted) if wanted.record is None else _continuing(wanted.record, wanted)
    seats = (None,) * terms.players
    party = Party(terms=terms, seats=seats, maker=maker, next_secret=new_secret())
    return Table(code, replace(party, house=wanted.house or party.house))


def configured(table: Table, wanted: Configure) -> Table:
    """Another game starts a new score, and drops the setup."""
    require_lobby(table)
    before = table.party.terms
    asked = NewTable(wanted.game, wanted.players, wanted.rules)
    if kind_named(wanted.game) is before.kind:
        terms = _checked(replace(asked, setup=before.setup))
    else:
        terms = _checked(asked)
        table = without_scores(table).with_party(house=replace(table.party.house, target=None))
    return table.with_party(terms=terms, seats=_fitted(table, terms.players))


def _checked(wanted: NewTable) -> Terms:
    """A trial deal finds whatever the rules would object to."""
    kind, rules = kind_named(wanted.game), wanted.rules or {}
    trial = Game(kind, KeyedShuffler.from_seed(0), wanted.players, rules, wanted.setup)
    return Terms(kind.name, trial.players, rules, wanted.setup)


def _continuing(text: str, wanted: NewTable) -> Terms:
    record = Record.parse(text)
    if record.game != kind_named(wanted.game).name:
        raise BadArgument("table.refusal.record_of_another_game", game=record.game.title())
    if (wanted.after or 0) > len(record.moves):
        raise BadArgument("table.refusal.past_the_record", moves=len(record.moves))
    moves = record.moves[: wanted.after]
    if len(moves) > PRELUDE_MOVES:
        raise BadArgument("limits.refusal.prelude_too_long", limit=PRELUDE_MOVES, moves=len(moves))
    game = dataclasses.replace(record, moves=moves).replay()
    if game.result:
        raise BadArgument("core.refusal.game_over")
    return Terms(record.game, game.players, record.rules, None, record_of(game).to_toml())


def _fitted(table: Table, players: int) -> tuple[Player | None, ...]:
    """To make a table smaller, free seats go first and then bots, each from the end."""
    if len(table.people) > players:
        raise NotNow("table.refusal.too_many_people", count=len(table.people))
    seats = table.party.seats
    by_claim = sorted(
        range(len(seats)), key=lambda seat: (seat not in table.people, seats[seat] is None)
    )
    kept = tuple(seats[seat] for seat in sorted(by_claim[:players]))
    return kept + (None,) * (players - len(kept))
