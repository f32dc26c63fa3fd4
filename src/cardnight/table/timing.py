"""How long things take at a table, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Timing:
    opening: float = 3.5  # of a turn game, for the screens to show the draw
    countdown: float = 3.0  # of a real-time game
    # The same for every move, so that a bot's pause says nothing about its hand.
    bot_turn: float = 1.1
    reaction_scale: float = 1.0  # of bots in a real-time game
    mind_after: float = 45.0  # away, before a bot minds the seat
    host_passes_after: float = 20.0
    idle_after: float = 60.0  # with nobody connected, before a table leaves memory
    lease: float = 5.0  # of a node on its tables
    between_reactions: float = 1.0
    clock_scale: float = 1.0  # of the turn clock

    # Real-time games
    longest_hold: float = 0.2
    lockout: float = 1.0  # the first of a deal
    nudge_after: float = 4.0
    show_after: float = 7.0
    play_for_after: float = 30.0
