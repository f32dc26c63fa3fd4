"""Players' own randomness for the next deal."""

from msgspec.structs import replace

from cardnight.core.proof import commitment_to
from cardnight.protocol.requests import Contribute
from cardnight.table.errors import NotNow
from cardnight.table.seating import player_at
from cardnight.table.table import Table


def with_contribution(table: Table, seat: int, given: Contribute) -> Table:
    """It names the commitment that its giver saw, which shows that the secret came first."""
    if given.commitment.lower() != commitment_to(table.party.next_secret):
        raise NotNow("table.refusal.already_dealt")
    player, contribution = player_at(table, seat), given.contribution.lower()
    if player is None or player.contribution == contribution:
        return table
    if player.contribution:
        raise NotNow("table.refusal.already_contributed")
    return table.with_seat(seat, replace(player, contribution=contribution))
