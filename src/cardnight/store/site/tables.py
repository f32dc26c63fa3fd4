"""Making a table in the same transaction as whatever it is for."""

from msgspec.structs import replace

from cardnight.protocol.codec import encode
from cardnight.store.database import Run, first, insert
from cardnight.store.rows import now_stamp
from cardnight.table.table import Table
from cardnight.table.tokens import new_code


def add_table(run: Run, table: Table) -> Table:
    """One that is not yet dealt. It gets another code if its own is taken."""
    while first(run, "SELECT 1 FROM tables WHERE code = ?", [table.code]):
        table = replace(table, code=new_code())
    row = table.code, encode(table.party), now_stamp() // 1000
    insert(run, "tables (code, party, touched)", [row])
    return table
