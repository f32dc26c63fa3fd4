"""What the browser client asks for that needs no table, database or compiled search.

A server makes routes of these, and the offline app answers them in its worker.
"""

from cardnight.api import lessons, puzzles, replays, rules

ENDPOINTS = (*rules.ENDPOINTS, *lessons.ENDPOINTS, *puzzles.ENDPOINTS, *replays.ENDPOINTS)
