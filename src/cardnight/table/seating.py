"""Making a table, and filling its seats."""

from msgspec.structs import replace

from cardnight.bots.levels import read_level
from cardnight.core.game import Game
from cardnight.core.seats import with_item
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import kind_named
from cardnight.protocol.requests import NewTable
from cardnight.table.deal import Terms
from cardnight.table.errors import NotNow
from cardnight.table.names import read_name
from cardnight.table.table import Party, Player, Table
from cardnight.table.tokens import Key


def new_table(code: str, wanted: NewTable, maker: Key) -> Table:
    terms = checked_terms(wanted)
    return Table(code, Party(terms=terms, seats=(None,) * terms.players, maker=maker))


def checked_terms(wanted: NewTable) -> Terms:
    """A trial deal finds whatever the rules would object to."""
    kind, rules = kind_named(wanted.game), wanted.rules or {}
    trial = Game(kind, KeyedShuffler.from_seed(0), wanted.players, rules, wanted.setup)
    return Terms(kind.name, trial.players, rules, wanted.setup)


def free_seat(table: Table) -> int:
    if None not in table.party.seats:
        raise NotNow("table.refusal.table_full")
    return table.party.seats.index(None)


def with_person(table: Table, name: str | None, key: Key, asker: Key | None) -> Table:
    """Seat a person. The first one whom the host's token seats is the host."""
    table = _seated(table, Player(name=read_name(name), key=key))
    if asker == table.party.maker and table.party.host is None:
        return replace(table, party=replace(table.party, host=key))
    return table


def with_bot(table: Table, level: str, name: str | None, asker: Key | None) -> Table:
    table.require_host(asker)
    return _seated(table, Player(name=read_name(name), bot=read_level(level)))


def _seated(table: Table, player: Player) -> Table:
    seats = with_item(table.party.seats, free_seat(table), player)
    return replace(table, party=replace(table.party, seats=seats))
