"""Lets a node send an action again after a failure, without its being done twice.

A client's ids need not differ, so the node puts a receipt in place of the action's id. The receipt
is stored with the change, where any later owner of the table finds it.
"""

import secrets

from msgspec.structs import replace

from cardnight.protocol.from_client import Action
from cardnight.table.table import Table

PREFIX = "receipt:"
KEPT = 32


def new_receipt() -> str:
    return PREFIX + secrets.token_hex(8)


def was_done(table: Table, command: object) -> bool:
    return isinstance(command, Action) and command.id in table.party.receipts


def with_receipt(table: Table, command: object) -> Table:
    if not (isinstance(command, Action) and str(command.id).startswith(PREFIX)):
        return table
    receipts = (*table.party.receipts, str(command.id))[-KEPT:]
    return replace(table, party=replace(table.party, receipts=receipts))
