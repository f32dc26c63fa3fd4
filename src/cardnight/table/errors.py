"""Why a table turns a request down."""

from cardnight.core.errors import Refusal


class NoSuchTable(Refusal):
    """The code names no table."""


class NotAllowed(Refusal):
    """The asker's token does not give the right."""


class NotNow(Refusal):
    """The table is in no state for it."""


class Busy(Refusal):
    """A rate or a queue is at its limit. The detail `seconds` says how long to wait."""


class Unavailable(Refusal):
    """The fault is the server's, and asking again later may work."""
